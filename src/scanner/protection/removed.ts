// Protection that the base has and the head does not, while what it protected is still there.

import { once } from '../../system/once.js'
import { type Change, type ChangedFile, isPresent } from '../../types/change.js'
import { placeOf, severityRank } from '../../types/finding.js'
import { lowered } from '../deployed.js'
import { isSample, isSource, isThirdParty, isTranslation, isVendored } from '../file-roles.js'
import { isTemplate } from '../flow/languages.js'
import { functionAround } from '../function-outline.js'
import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import { firstDropped } from './dropped.js'
import { callsIn, type Edit, editsOf, type FileVersion, linesAt, variablesIn } from './edits.js'
import { noteHelpers, noteWrappers } from './helpers.js'
import { type Difference, differences, dropsRawOutput, lossOf, OPEN_REDIRECT } from './lost.js'
import { refusalOn } from './recognise.js'
import { mayProtectAnew } from './remains.js'
import { type Loss, rewritesIn } from './rewrites.js'
import { commentedCodeRemoved, lostWarnings, warningRemoved } from './warnings.js'
import { weakeningsIn } from './weakened.js'

/** A larger file is generated or data. */
const MAX_CHARACTERS = 500_000
/** Past this many changed lines a file was rewritten, and which line took which one's place cannot be told. */
const MAX_EDITED_LINES = 3000
const MAX_FINDINGS_IN_FILE = 5
const MAX_NARROW_LINES = 40

/** A change that adds little, and about as much as it removes at most, has not built the protection anew elsewhere. */
function addsLittle(edits: readonly Edit[]): boolean {
  const count = (linesOf: (edit: Edit) => string[]): number =>
    edits.flatMap(linesOf).filter((line) => /\w/.test(line)).length
  const removed = count(({ before, removed }) => linesAt(before, removed))
  return count(({ after, added }) => linesAt(after, added)) <= Math.min(MAX_NARROW_LINES, removed + 3)
}

/** A check of one of the request's fields says nothing about the others. */
const HOLDS_FIELDS = /^(?:req|request|body|query|params|args|form|_?GET|_?POST)$/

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
    const subjects = (refusalOn(before, index) ?? []).filter(
      (name, _, all) => !HOLDS_FIELDS.test(name) || all.every((one) => HOLDS_FIELDS.test(one)),
    )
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
  change: Change,
  files: readonly ChangedFile[],
  flows: readonly ScanFinding[],
): Promise<ScanFinding[]> {
  const { base, head } = change
  const code = files.filter(
    ({ kind, path }) => kind === 'file' && (isSource(path) || isTemplate(path)) && !isTranslation(path),
  )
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
  await noteWrappers(change, deployed)
  const lost = new Map(edited.flat().map((edit) => [edit, edit.removed.length > 0 ? differences(edit).lost : []]))
  // Most changes lose nothing, and then what they add need not be read.
  const gains = once(() => {
    for (const { before, after, added } of deployed) noteHelpers(after, added, before)
    return deployed.flatMap((edit) => differences(edit).gained)
  })
  const isNarrow = addsLittle(deployed)
  const onlyRemoves =
    isNarrow && !deployed.some(dropsRawOutput) && !deployed.some((edit) => mayProtectAnew(edit, deployed))
  const warnings = lostWarnings([...editsByFile.values()].flat())
  const filesLosing = (one: Difference): number =>
    new Set(
      [...lost.values()]
        .flat()
        .filter(({ name }) => callsIn(name).join() === callsIn(one.name).join())
        .map(({ edit }) => edit.after),
    ).size
  const addsFile = code.some(({ oldPath, path }) => !oldPath && !isSample(path))

  // Protection of the same kind that the change adds elsewhere may cover this place too. So may a new file, or a large
  // change, when the same protection leaves several files: it is being centralised.
  const mayHaveMoved = (one: Difference): boolean =>
    gains().some(({ cwe, isVague, form }) => (cwe ?? 79) === (one.cwe ?? 79) && !isVague && form !== 'guard') ||
    filesLosing(one) > (addsFile ? 1 : isNarrow ? Infinity : 2)
  // The authors' own words confirm that what is taken away stood against an attack.
  const confirmed = (loss: Loss): Loss => (warnings.size > 0 ? { ...loss, isSureIfSmall: true } : loss)
  const rated = (loss: Loss): Loss =>
    isNarrow && loss.isSureIfSmall && loss.cwe !== OPEN_REDIRECT ? { ...loss, isSure: true } : loss

  const findings = edited.flatMap((edits) => {
    const losses = edits.flatMap((edit) => [
      ...rewritesIn(edit),
      ...weakeningsIn(edit),
      ...checksLostOnFlows(edit, flows),
      ...(lost.get(edit) ?? []).flatMap((one) => {
        const loss = lossOf(one, edits, gains(), { isNarrow, onlyRemoves })
        return loss ? { ...loss, isSure: loss.isSure && !mayHaveMoved(one) } : []
      }),
    ])
    const told =
      losses.length > 0
        ? losses.map(confirmed)
        : edits
            .flatMap((edit) => commentedCodeRemoved(edit, warnings))
            .filter(({ cwe }) => !gains().some((gained) => gained.cwe === cwe))
    return edits[0] ? findingsOf(edits[0].after, told.map(rated)) : []
  })
  if (!isNarrow || findings.some(({ path }) => !isSample(path))) return findings
  const inPlace = deployed.filter((edit) => lost.has(edit))
  // A known sanitiser that was not reported went for a reason, such as a bound parameter.
  const unjudged = inPlace.filter((edit) => lost.get(edit)?.every(({ form }) => form !== 'sanitiser'))
  const dropped = onlyRemoves && gains().length === 0 ? firstDropped(unjudged, deployed) : undefined
  const [edit, loss] = dropped ?? warningRemoved(inPlace, deployed, warnings) ?? []
  return edit && loss ? [...findings, ...findingsOf(edit.after, [rated(dropped ? confirmed(loss) : loss)])] : findings
}
