// The recognised protection that an edit takes away, and how much that matters.

import { FLAWS } from '../flow/flaws.js'
import { isTemplate } from '../flow/languages.js'
import { blockEnd, declaredName } from '../function-outline.js'
import { pairUp } from '../pairing.js'
import { callsIn, type Edit, type FileVersion, linesAt } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, MISSING_VALIDATION, type Protection, protectionOn } from './recognise.js'
import { exposureOf } from './remains.js'
import { type Loss, rawMarks } from './rewrites.js'
import { FRONT_END, PROTECTIVE_WORDS, THREATS, wordsOf } from './vocabulary.js'
import { cweNamedIn, isInRemainingCode, warningsIn } from './warnings.js'

/** A protection on one side of an edit that the edit's other side lacks. */
export interface Difference extends Protection {
  edit: Edit
}

const NEARBY_LINES = 40
const keyOf = ({ form, name, subjects }: Protection): string =>
  `${form} ${form === 'check' ? wordsOf(name) : `${name} ${subjects}`}`

export function differences(edit: Edit): { lost: Difference[]; gained: Difference[] } {
  // A condition that was only wrapped differently is still there.
  const now = wordsOf(linesAt(edit.after, edit.added).join(' '))
  const had = edit.removed.flatMap((line) => protectionOn(edit.before, line))
  const has = edit.added.flatMap((line) => protectionOn(edit.after, line))
  const pairs = pairUp(had, has, [
    { key: keyOf },
    { key: ({ form, name }) => (form === 'guard' ? undefined : `${form} ${name}`) },
  ])
  const kept = new Set([...pairs].flat())
  const others = (all: Protection[]): Difference[] =>
    all.filter((one) => !kept.has(one)).map((one) => ({ ...one, edit }))
  return {
    lost: others(had).filter(
      ({ form, name }) => form !== 'check' || !name.includes('(') || !now.includes(wordsOf(name)),
    ),
    gained: others(has),
  }
}

/** Whether the new protection is the old one in another place, or stands where the old one stood. */
function replaces(gained: Difference, lost: Difference): boolean {
  const sameFile = gained.edit.after === lost.edit.after
  const distance = sameFile ? Math.abs(gained.line - lost.edit.at) : Infinity
  const isGeneral = ({ cwe = MISSING_VALIDATION }: Protection): boolean => cwe === MISSING_VALIDATION
  const isAlike =
    gained.cwe === lost.cwe ||
    (lost.cwe !== MISSING_AUTHORISATION &&
      gained.cwe !== MISSING_AUTHORISATION &&
      (isGeneral(gained) || isGeneral(lost)))
  if (!isAlike) return false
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
export const OPEN_REDIRECT = 601
const FORM_NAMES = { sanitiser: 'the sanitiser', check: 'the check', guard: 'the guard', option: 'the option' }

/** The protected value cannot be found again, but its function remains, and no sink went with the protection. */
function unplacedLoss({ edit, form, name, cwe, isVague }: Difference): Loss | undefined {
  const hadSink = THREATS.some(({ sink }) => linesAt(edit.before, edit.removed).some((line) => sink.test(line)))
  if (hadSink || form === 'guard' || (isVague && form !== 'check') || !isInRemainingCode(edit)) return undefined
  const what = `removes ${FORM_NAMES[form]} \`${name.slice(0, 80)}\` from a function that remains`
  return { line: edit.at, cwe: cwe ?? (form === 'sanitiser' ? 79 : MISSING_VALIDATION), what, isSure: false }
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
  if (dropsRawOutput(edit)) return undefined
  const exposure = exposureOf(lost, edit, edits)
  if (!exposure) return onlyRemoves ? unplacedLoss(lost) : undefined
  const { line, threat, isSameCall, isHandedOn } = exposure
  if (lost.isVague && (form === 'sanitiser' ? !/sql|command/.test(threat?.flaw ?? '') : !threat && !isNarrow))
    return undefined

  const title = FLAWS.find(({ name }) => name === threat?.flaw)?.title
  const remains = title
    ? `, and the value still goes where it can cause ${title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
    : ' from code that remains'
  // Protection of the same kind that the change adds somewhere else may cover this place too.
  const mayHaveMoved = gains.some((gained) => gained.cwe === cwe && !gained.isVague && gained.form !== 'guard')
  const isSerious = threat
    ? threat.flaw !== 'open-redirect'
    : form === 'guard' ||
      lost.isStrong === true ||
      (isSameCall === true && SERIOUS_WITHOUT_OPTION.includes(cwe ?? 0)) ||
      (onlyRemoves && !lost.isVague && cwe !== OPEN_REDIRECT && (isHandedOn === true || cwe === MISSING_AUTHORISATION))
  return {
    line,
    cwe: threat ? cweOf(threat) : (cwe ?? (form === 'sanitiser' ? 79 : MISSING_VALIDATION)),
    what: `removes ${FORM_NAMES[form]} \`${lost.name.slice(0, 80)}\`${remains}`,
    isSure: isSerious && !mayHaveMoved,
  }
}

const MAX_HELPER_LINES = 50

/** A short function that holds protection is protection under any name. Only those that `other` lacks are noted. */
export function noteHelpers(file: FileVersion, edited: readonly number[], other: FileVersion): void {
  for (const start of edited) {
    const name = declaredName(file.lines[start] ?? '')
    const end = name ? blockEnd(file.lines, start) : start
    if (!name || name.length < 3 || end - start > MAX_HELPER_LINES || other.lines.some((line) => line.includes(name)))
      continue
    const inside = file.lines.slice(start + 1, end).flatMap((_, at) => protectionOn(file, start + 1 + at))
    const check = inside.find(({ form, isVague, cwe }) => form === 'check' && !isVague && cwe !== MISSING_AUTHORISATION)
    const [warning] = warningsIn(file, start - 6, end)
    if (check || warning || PROTECTIVE_WORDS.test(wordsOf(name)))
      file.helpers.set(name, check?.cwe ?? cweNamedIn(warning ?? '') ?? MISSING_VALIDATION)
  }
}
