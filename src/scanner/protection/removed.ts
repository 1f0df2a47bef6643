// Protection that the base has and the head does not, while what it protected is still there.

import { once } from '../../system/once.js'
import { type Change, type ChangedFile, isPresent } from '../../types/change.js'
import { placeOf, severityRank } from '../../types/finding.js'
import { lowered } from '../deployed.js'
import { isSample, isSource, isThirdParty, isVendored } from '../file-roles.js'
import { FLAWS } from '../flow/flaws.js'
import { isTemplate } from '../flow/languages.js'
import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { pairUp } from '../pairing.js'
import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import { callsIn, type Edit, editsOf, type FileVersion, linesAt, variablesIn } from './edits.js'
import {
  cweOf,
  MISSING_AUTHORISATION,
  MISSING_VALIDATION,
  type Protection,
  protectionOn,
  refusalOn,
} from './recognise.js'
import { exposureOf } from './remains.js'
import { type Loss, rawMarks, rewritesIn } from './rewrites.js'
import { PROTECTIVE_WORDS, wordsOf } from './vocabulary.js'
import { commentedCodeRemoved, cweNamedIn, lostWarnings, warningRemoved, warningsIn } from './warnings.js'
import { weakeningsIn } from './weakened.js'

/** A protection on one side of an edit that the edit's other side lacks. */
interface Difference extends Protection {
  edit: Edit
}

/** A larger file is generated or data. */
const MAX_CHARACTERS = 500_000
/** Past this many changed lines a file was rewritten, and which line took which one's place cannot be told. */
const MAX_EDITED_LINES = 3000
const MAX_FINDINGS_IN_FILE = 5
/** A change that adds no more lines of code than this has not built the protection anew somewhere else. */
const MAX_NARROW_LINES = 40
const NEARBY_LINES = 40
/** In a browser only markup and redirects need protection; a check of who may do what only hides a button. */
const FRONT_END = /\.(?:[jt]sx|vue|svelte)$|(?:^|\/)(?:static|public|assets|client|frontend|ui|www)\/.*\.[jt]s$/

const keyOf = ({ form, name, subjects }: Protection): string =>
  `${form} ${form === 'check' ? wordsOf(name) : `${name} ${subjects}`}`

function differences(edit: Edit): { lost: Difference[]; gained: Difference[] } {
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
const OPEN_REDIRECT = 601
const FORM_NAMES = { sanitiser: 'the sanitiser', check: 'the check', guard: 'the guard', option: 'the option' }

function lossOf(
  lost: Difference,
  edits: readonly Edit[],
  gains: readonly Difference[],
  isNarrow: boolean,
): Loss | undefined {
  const { edit, form, cwe } = lost
  const { path } = edit.after
  if (
    gains.some((gained) => replaces(gained, lost)) ||
    (cwe !== undefined && cwe !== 79 && cwe !== OPEN_REDIRECT && (FRONT_END.test(path) || isTemplate(path)))
  )
    return undefined
  // Escaping is rightly dropped together with the raw output that needed it.
  const marks = (lines: string[]): number => rawMarks(path, lines.join('\n')).length
  if (marks(linesAt(edit.after, edit.added)) < marks(linesAt(edit.before, edit.removed))) return undefined
  const exposure = exposureOf(lost, edit, edits)
  if (!exposure) return undefined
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
      (isNarrow && !lost.isVague && cwe !== OPEN_REDIRECT && (isHandedOn === true || cwe === MISSING_AUTHORISATION))
  return {
    line,
    cwe: threat ? cweOf(threat) : (cwe ?? (form === 'sanitiser' ? 79 : MISSING_VALIDATION)),
    what: `removes ${FORM_NAMES[form]} \`${lost.name.slice(0, 80)}\`${remains}`,
    isSure: isSerious && !mayHaveMoved,
  }
}

/** A check that the data-flow rules do not understand leaves a flaw on the base too, which would pass as an old one. */
function checksLostOnFlows(edit: Edit, flows: readonly ScanFinding[]): Loss[] {
  const { before, after, at } = edit
  const steps = flows.flatMap((flaw) =>
    (flaw.trace ?? []).flatMap(({ path, line }) =>
      path === after.path && flaw.origin === 'existing' ? { flaw, line: line - 1 } : [],
    ),
  )
  if (steps.length === 0 || linesAt(after, edit.added).some((line) => /\w/.test(line))) return []
  const { end } = functionAround(after.lines, at)
  return edit.removed.flatMap((index) => {
    const code = before.lines[index]?.trim() ?? ''
    const subjects = refusalOn(before, index) ?? []
    const step = steps.find(
      ({ line }) =>
        line >= at && line < end && variablesIn(after.lines[line] ?? '').some((name) => subjects.includes(name)),
    )
    if (!step?.flaw.cwe || after.lines.some((line) => line.trim() === code)) return []
    const what = `removes the check \`${code.slice(0, 80)}\`, and input still reaches the sink at ${placeOf(step.flaw)}`
    return {
      line: step.line,
      cwe: step.flaw.cwe,
      what,
      isSure: severityRank(step.flaw.severity) >= severityRank('high'),
    }
  })
}

const MAX_HELPER_LINES = 50

/** A short function that holds protection is protection under any name. Only those that `other` lacks are noted. */
function noteHelpers(file: FileVersion, edited: readonly number[], other: FileVersion): void {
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

function findingsOf({ path, lines }: FileVersion, losses: readonly Loss[]): ScanFinding[] {
  const findings = new Map<string, ScanFinding>()
  for (const { line, cwe, what, isSure } of losses.toSorted((a, b) => Number(b.isSure) - Number(a.isSure))) {
    const anchor = `${cwe} ${functionAround(lines, line).name || lines[line]?.trim()}`
    const place = { path, line: Math.min(line + 1, lines.length) }
    if (!findings.has(anchor))
      findings.set(
        anchor,
        textFinding('removed-protection', {
          ...place,
          cwe,
          anchor,
          severity: isSure ? 'high' : 'medium',
          message: `The change ${what}.`,
        }),
      )
  }
  const all = [...findings.values()].slice(0, MAX_FINDINGS_IN_FILE)
  return isSample(path) || isVendored(path) ? all.map(lowered) : all
}

/** `flows` are the head's data flows. An old one that lost a check is the change's doing, whatever the check is called. */
export async function removedProtection(
  { base, head }: Change,
  files: readonly ChangedFile[],
  flows: readonly ScanFinding[],
): Promise<ScanFinding[]> {
  const code = files.filter(({ kind, path }) => kind === 'file' && (isSource(path) || isTemplate(path)))
  const helpers = { before: new Map(), after: new Map() }
  const editsByFile = new Map<ChangedFile, Edit[]>()
  for (const file of code) {
    const { path, oldPath } = file
    const [before = '', after = ''] = await Promise.all([oldPath && base?.text(oldPath), head.text(path)])
    if (
      Math.max(before.length, after.length) > MAX_CHARACTERS ||
      (isThirdParty(path, after || before) && !isVendored(path))
    )
      continue
    const edits = editsOf(path, before, after, helpers)
    if (edits.flatMap(({ added, removed }) => [...added, ...removed]).length <= MAX_EDITED_LINES)
      editsByFile.set(file, edits)
  }
  const edited = [...editsByFile].flatMap(([file, edits]) =>
    file.oldPath && isPresent(file) && edits.length > 0 ? [edits] : [],
  )
  const deployed = [...editsByFile].flatMap(([{ path }, edits]) => (isSample(path) ? [] : edits))
  for (const { before, after, removed } of deployed) noteHelpers(before, removed, after)
  const lost = new Map(edited.flat().map((edit) => [edit, edit.removed.length > 0 ? differences(edit).lost : []]))
  // Most changes lose nothing, and then what they add need not be read.
  const gains = once(() => {
    for (const { before, after, added } of deployed) noteHelpers(after, added, before)
    return deployed.flatMap((edit) => differences(edit).gained)
  })
  const codeLines = (linesOf: (edit: Edit) => string[]): number =>
    deployed.flatMap(linesOf).filter((line) => /\w/.test(line)).length
  const isNarrow =
    codeLines(({ after, added }) => linesAt(after, added)) <=
    Math.min(MAX_NARROW_LINES, codeLines(({ before, removed }) => linesAt(before, removed)) + 3)
  const warnings = lostWarnings([...editsByFile.values()].flat())
  // The same check leaving several files while a new one appears is being centralised.
  const filesLosing = (one: Difference): number =>
    new Set(
      [...lost.values()]
        .flat()
        .filter(({ name }) => callsIn(name).join() === callsIn(one.name).join())
        .map(({ edit }) => edit.after),
    ).size
  const addsFile = code.some(({ oldPath, path }) => !oldPath && !isSample(path))

  const findings = edited.flatMap((edits) => {
    const losses = edits.flatMap((edit) => [
      ...rewritesIn(edit),
      ...weakeningsIn(edit),
      ...checksLostOnFlows(edit, flows),
      ...(lost.get(edit) ?? []).flatMap((one) => {
        const loss = lossOf(one, edits, gains(), isNarrow)
        return loss ? { ...loss, isSure: loss.isSure && !(addsFile && filesLosing(one) > 1) } : []
      }),
    ])
    // The authors' own words confirm that what is taken away stood against an attack.
    const isConfirmed = isNarrow && warnings.size > 0
    const told =
      losses.length > 0
        ? losses.map((loss) => ({ ...loss, isSure: loss.isSure || (isConfirmed && loss.cwe !== OPEN_REDIRECT) }))
        : edits
            .flatMap((edit) => commentedCodeRemoved(edit, warnings))
            .filter(({ cwe }) => !gains().some((gained) => gained.cwe === cwe))
    return edits[0] ? findingsOf(edits[0].after, told) : []
  })
  const isTold = findings.some(({ path }) => !isSample(path))
  const last =
    isTold || !isNarrow
      ? undefined
      : warningRemoved(
          deployed.filter((edit) => lost.has(edit)),
          warnings,
        )
  return last ? [...findings, ...findingsOf(last[0].after, [last[1]])] : findings
}
