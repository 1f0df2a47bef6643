// The recognised protection that an edit takes away, and how much that matters.

import { FLAWS } from '../flow/flaws.js'
import { isTemplate } from '../flow/languages.js'
import { pairUp } from '../pairing.js'
import { callsIn, type Edit, linesAt } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, MISSING_VALIDATION, type Protection, protectionOn } from './recognise.js'
import { callsSomethingNew, exposureOf, mayEscapeTwice, refusesMore } from './remains.js'
import { bindsMore, type Loss, rawMarks } from './rewrites.js'
import { FRONT_END, PROTECTIVE_CALL_WORDS, REQUEST_CODE, THREATS, wordsOf } from './vocabulary.js'
import { isInRemainingCode } from './warnings.js'

/** A protection on one side of an edit that the edit's other side lacks. */
export interface Difference extends Protection {
  edit: Edit
}

const NEARBY_LINES = 40
const keyOf = ({ form, name, subjects }: Protection): string =>
  `${form} ${form === 'check' ? wordsOf(name) : `${name} ${subjects}`}`

/** A check, or a guard of no one route, that was only laid out anew, or given other arguments, is named as often as before. */
function isStillThere({ form, name, subjects }: Protection, old: string, now: string): boolean {
  if (form !== 'check' && (form !== 'guard' || subjects.length > 0)) return false
  const calls = callsIn(name)
  const count = (code: string, one: string): number => code.split(/\W+/).filter((word) => word === one).length
  const bare = (code: string): string => code.replace(/[\s()"',]/g, '')
  // `contains(a, "..")` is known by its text, and `canEdit(a)` by its call.
  if (form === 'check' && /["']/.test(name)) return name.includes('(') && bare(now).includes(bare(name))
  const names = calls.length > 0 ? calls : (name.match(/\w+/g) ?? [])
  return names.every((one) => count(now, one) >= count(old, one))
}

export function differences(edit: Edit): { lost: Difference[]; gained: Difference[] } {
  const [old, now] = [linesAt(edit.before, edit.removed).join('\n'), linesAt(edit.after, edit.added).join('\n')]
  const had = edit.removed.flatMap((line) => protectionOn(edit.before, line))
  const has = edit.added.flatMap((line) => protectionOn(edit.after, line))
  const pairs = pairUp(had, has, [
    { key: keyOf },
    { key: ({ form, name }) => (form === 'guard' ? undefined : `${form} ${name}`) },
  ])
  const kept = new Set([...pairs].flat())
  const others = (all: Protection[]): Difference[] =>
    all.filter((one) => !kept.has(one)).map((one) => ({ ...one, edit }))
  return { lost: others(had).filter((one) => !isStillThere(one, old, now)), gained: others(has) }
}

/** Whether the new protection is the old one in another place, or stands where the old one stood. */
function replaces(gained: Difference, lost: Difference): boolean {
  const sameFile = gained.edit.after === lost.edit.after
  const distance = sameFile ? Math.abs(gained.line - lost.edit.at) : Infinity
  const isGeneral = ({ cwe = MISSING_VALIDATION }: Protection): boolean => cwe === MISSING_VALIDATION
  const isAlike =
    gained.cwe === lost.cwe || isGeneral(lost) || (isGeneral(gained) && lost.cwe !== MISSING_AUTHORISATION)
  if (!isAlike || (gained.cwe === MISSING_AUTHORISATION && lost.form === 'sanitiser')) return false
  // A guard that a new route brings with it does nothing for an old route.
  if (gained.form === 'guard')
    return (
      gained.isStrong === true ||
      distance <= 3 ||
      lost.isStrong === true ||
      (lost.form !== 'guard' && gained.edit.added.length <= 3)
    )
  const shape = ({ name }: Protection): string => callsIn(name).join() || wordsOf(name)
  return distance <= NEARBY_LINES || shape(gained) === shape(lost)
}

/** External entities, deserialisation and option injection. */
const SERIOUS_WITHOUT_OPTION = [611, 502, 88]
/** Flaws that block. */
const SERIOUS = [...SERIOUS_WITHOUT_OPTION, 22, 78, 79, 89, 90, 94, 639, 918, MISSING_AUTHORISATION]
export const OPEN_REDIRECT = 601
const FORM_NAMES = { sanitiser: 'the sanitiser', check: 'the check', guard: 'the guard', option: 'the option' }

/** With no sink in sight, whether it is known to have stood against a serious flaw, or between the request and the code. */
function isPlainlyNeeded({ edit, form, name, line, cwe, isVague }: Difference): boolean {
  const code = edit.before.lines[line] ?? ''
  // A redirect, and a header that is a second line of defence, only inform.
  if (cwe === OPEN_REDIRECT || /redirect|next|return/i.test(name)) return false
  if (form === 'option') return SERIOUS.includes(cwe ?? 0) && !/Policy|Options/i.test(name)
  if (form === 'sanitiser' && (cwe ?? 79) === 79 && mayEscapeTwice(edit.after, edit.at)) return false
  return (
    !isVague ||
    cwe === MISSING_AUTHORISATION ||
    (form === 'check' && REQUEST_CODE.test(code) && PROTECTIVE_CALL_WORDS.test(wordsOf(name)))
  )
}

/** The protected value cannot be found again, but its function remains, and no sink went with the protection. */
function isUnplaced({ edit, form, isVague }: Difference, edits: readonly Edit[]): boolean {
  const hadSink = THREATS.some(({ sink }) => linesAt(edit.before, edit.removed).some((line) => sink.test(line)))
  const isReplaced = callsSomethingNew(linesAt(edit.after, edit.added), edits)
  return !hadSink && !isReplaced && form !== 'guard' && (!isVague || form === 'check') && isInRemainingCode(edit)
}

export function dropsRawOutput({ before, after, removed, added }: Edit): boolean {
  const marks = (lines: string[]): number => rawMarks(after.path, lines.join('\n')).length
  return marks(linesAt(after, added)) < marks(linesAt(before, removed))
}

/** How much room the whole change leaves for something else to have taken a protection's place. */
export interface Extent {
  /** It adds little code. */
  isNarrow: boolean
  /** What it adds calls nothing new, and turns no escaping on. */
  onlyRemoves: boolean
}

export function lossOf(
  lost: Difference,
  edits: readonly Edit[],
  gains: readonly Difference[],
  { isNarrow, onlyRemoves }: Extent,
): Loss | undefined {
  const { edit, form, cwe } = lost
  const { path } = edit.after
  if (
    gains.some((gained) => replaces(gained, lost)) ||
    (cwe !== undefined && cwe !== 79 && cwe !== OPEN_REDIRECT && (FRONT_END.test(path) || isTemplate(path)))
  )
    return undefined
  // Escaping is rightly dropped together with the raw output that needed it.
  if (dropsRawOutput(edit) || refusesMore(lost, edit)) return undefined
  const exposure = exposureOf(lost, edit, edits)
  if (!exposure && !(onlyRemoves && isUnplaced(lost, edits))) return undefined
  const { line = edit.at, threat, isSameCall } = exposure ?? {}
  const convertsRequest = onlyRemoves && !threat && REQUEST_CODE.test(lost.value ?? '')
  const matters = form === 'sanitiser' ? convertsRequest || /sql|command/.test(threat?.flaw ?? '') : threat || isNarrow
  const lostCwe = threat ? cweOf(threat) : (cwe ?? (form === 'sanitiser' && !lost.isVague ? 79 : MISSING_VALIDATION))
  // A file that binds more of its values than before needs less escaping for its queries.
  if ((lost.isVague && !matters) || (lostCwe === 89 && bindsMore(edits))) return undefined

  const title = FLAWS.find(({ name }) => name === threat?.flaw)?.title
  const remains = title
    ? `, and the value still goes where it can cause ${title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
    : ' from code that remains'
  const isSerious = threat
    ? threat.flaw !== 'open-redirect'
    : form === 'guard' ||
      lost.isStrong === true ||
      (isSameCall === true && SERIOUS_WITHOUT_OPTION.includes(cwe ?? 0)) ||
      (onlyRemoves && isPlainlyNeeded(lost))
  const mayRemain =
    !exposure && (cwe === MISSING_AUTHORISATION || edit.after.lines.some((code) => code.includes(lost.name)))
  const what = `removes ${FORM_NAMES[form]} \`${lost.name.slice(0, 80)}\`${remains}`
  return { line, cwe: lostCwe, what, isSure: isSerious && !mayRemain }
}
