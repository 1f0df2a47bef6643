// Protection that the base has and the head does not, while what it protected is still there.

import { type Change, type ChangedFile, isPresent } from '../../types/change.js'
import { isMinified, isSample, isSource } from '../file-roles.js'
import { FLAWS } from '../flow/flaws.js'
import { isTemplate } from '../flow/languages.js'
import { functionAround } from '../function-outline.js'
import { pairUp } from '../pairing.js'
import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import { callsIn, type Edit, editsOf, type FileVersion, linesAt } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, type Protection, protectionOn } from './recognise.js'
import { exposureOf } from './remains.js'
import { type Loss, rawMarks, rewritesIn } from './rewrites.js'
import { wordsOf } from './vocabulary.js'

/** A protection on one side of an edit that the edit's other side lacks. */
interface Difference extends Protection {
  edit: Edit
}

/** A larger file is generated or data. */
const MAX_CHARACTERS = 500_000
/** Past this many changed lines a file was rewritten, and which line took which one's place cannot be told. */
const MAX_EDITED_LINES = 3000
const MAX_FINDINGS_IN_FILE = 5
const NEARBY_LINES = 40
/** A browser's own checks of who may do what only hide buttons. */
const FRONT_END = /\.(?:[jt]sx|vue|svelte)$|(?:^|\/)(?:static|public|assets|client|frontend|ui|www)\/.*\.[jt]s$/

const keyOf = ({ form, name, subjects }: Protection): string =>
  `${form} ${form === 'sanitiser' ? `${name} ${subjects}` : wordsOf(name)}`

function differences(edit: Edit): { lost: Difference[]; gained: Difference[] } {
  const had = edit.removed.flatMap((line) => protectionOn(edit.before, line))
  const has = edit.added.flatMap((line) => protectionOn(edit.after, line))
  const pairs = pairUp(had, has, [{ key: keyOf }, { key: ({ form, name }) => `${form} ${name}` }])
  const kept = new Set([...pairs].flat())
  const others = (all: Protection[]): Difference[] =>
    all.filter((one) => !kept.has(one)).map((one) => ({ ...one, edit }))
  return { lost: others(had), gained: others(has) }
}

/** Whether the new protection is the old one in another place, or stands where the old one stood. */
function replaces(gained: Difference, lost: Difference): boolean {
  const sameFile = gained.edit.after === lost.edit.after
  const distance = sameFile ? Math.abs(gained.line - lost.edit.at) : Infinity
  const isAlike =
    gained.cwe === lost.cwe ||
    (lost.cwe !== MISSING_AUTHORISATION && gained.cwe !== MISSING_AUTHORISATION && !(gained.cwe && lost.cwe))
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

const FORM_NAMES = { sanitiser: 'the sanitiser', check: 'the check', guard: 'the guard', option: 'the option' }

function lossOf(lost: Difference, edits: readonly Edit[], gains: readonly Difference[]): Loss | undefined {
  const { edit, form, cwe } = lost
  const { path } = edit.after
  const isAccess = cwe === MISSING_AUTHORISATION
  if (gains.some((gained) => replaces(gained, lost)) || (isAccess && (FRONT_END.test(path) || isTemplate(path))))
    return undefined
  // Escaping is rightly dropped together with the raw output that needed it.
  const marks = (lines: string[]): number => rawMarks(path, lines.join('\n')).length
  if (marks(linesAt(edit.after, edit.added)) < marks(linesAt(edit.before, edit.removed))) return undefined
  const exposure = exposureOf(lost, edit, edits)
  if (!exposure) return undefined
  const { line, threat } = exposure
  if (lost.isVague && (!threat || (form === 'sanitiser' && !/sql|command/.test(threat.flaw)))) return undefined

  const title = FLAWS.find(({ name }) => name === threat?.flaw)?.title
  const remains = title
    ? `, and the value still goes where it can cause ${title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
    : ' from code that remains'
  // Protection of the same kind that the change adds somewhere else may cover this place too.
  const mayHaveMoved = gains.some((gained) => gained.cwe === cwe && !gained.isVague && gained.form !== 'guard')
  const isSerious = threat ? threat.flaw !== 'open-redirect' : form === 'guard' || lost.isStrong === true
  return {
    line,
    cwe: threat ? cweOf(threat) : (cwe ?? 116),
    what: `removes ${FORM_NAMES[form]} \`${lost.name.slice(0, 80)}\`${remains}`,
    isSure: isSerious && !mayHaveMoved,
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
  return [...findings.values()].slice(0, MAX_FINDINGS_IN_FILE)
}

export async function removedProtection({ base, head }: Change, files: readonly ChangedFile[]): Promise<ScanFinding[]> {
  const code = files.filter((file) => isPresent(file) && (isSource(file.path) || isTemplate(file.path)))
  if (!base || !code.some(({ oldPath }) => oldPath)) return []
  const editsIn = async ({ path, oldPath }: ChangedFile): Promise<Edit[]> => {
    const [before = '', after = ''] = await Promise.all([oldPath && base.text(oldPath), head.text(path)])
    if (Math.max(before.length, after.length) > MAX_CHARACTERS || isMinified(path, after)) return []
    const edits = editsOf(path, before, after)
    return edits.flatMap(({ added, removed }) => [...added, ...removed]).length > MAX_EDITED_LINES ? [] : edits
  }
  const changed: Edit[][] = []
  for (const file of code.filter(({ oldPath }) => oldPath)) changed.push(await editsIn(file))
  const all = new Map(changed.flat().map((edit) => [edit, differences(edit)]))
  const gains = [...all.values()].flatMap(({ gained }) => gained)
  // A new file matters only as a place that protection may have moved to.
  if ([...all.values()].some(({ lost }) => lost.length > 0))
    for (const file of code.filter(({ oldPath }) => !oldPath))
      gains.push(...(await editsIn(file)).flatMap((edit) => differences(edit).gained))
  const deployedGains = gains.filter(({ edit }) => !isSample(edit.after.path))

  return changed.flatMap((edits) => {
    const losses = edits.flatMap((edit) => [
      ...rewritesIn(edit),
      ...(all.get(edit)?.lost ?? []).flatMap((lost) => lossOf(lost, edits, deployedGains) ?? []),
    ])
    return edits[0] ? findingsOf(edits[0].after, losses) : []
  })
}
