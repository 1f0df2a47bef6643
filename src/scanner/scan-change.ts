import { collectSooner } from '../system/v8.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import { isInside } from '../types/paths.js'
import { existingFlaws } from './baseline.js'
import { isSample } from './file-roles.js'
import { hasFlowRules, isTemplate } from './flow/languages.js'
import { removedProtection } from './protection/removed.js'
import type { ScanFinding, Scanned, ScanResult } from './result.js'
import { resultOf } from './scan-files.js'
import { flowEngine, scanFlows } from './scan-flows.js'
import { scanTexts } from './scan-texts.js'
import { removedCredentials } from './secrets/history.js'

const filesOf = (flaw: ScanFinding): string[] => [flaw.path, ...(flaw.trace ?? []).map(({ path }) => path)]

/** A controller, a service and a repository are two imports apart, and an index file adds a third. */
const MAX_DISTANCE = 3
/** Direct callers are always followed. Theirs are followed only while they are this few, which keeps a small change quick. */
const MAX_DISTANT_CALLERS = 50
const MANY_FILES = 1000

/** Untouched files that call into the changed ones, and so may hold the input for a changed sink or guard. */
async function callersOf(change: Change, paths: readonly string[]): Promise<string[]> {
  const known = new Set(change.files.map(({ path }) => path))
  const callers: string[] = []
  let called = change.whole ? [] : paths.filter((path) => hasFlowRules(path) || isTemplate(path))
  for (
    let distance = 1;
    distance <= MAX_DISTANCE && called.length > 0 && callers.length < MAX_DISTANT_CALLERS;
    distance++
  ) {
    const importers = await (await flowEngine()).importersOf(change.head, called)
    // A test that the change did not touch can bring no finding that blocks.
    called = importers.filter((path) => !known.has(path) && !isSample(path))
    if (distance > 1 && callers.length + called.length > MAX_DISTANT_CALLERS) break
    callers.push(...called)
    for (const path of called) known.add(path)
  }
  // In a library no caller brings input, and analysing them all would cost more than the change itself.
  return callers.length > 0 && (await (await flowEngine()).anyReadsInput(change.head, [...paths, ...callers]))
    ? callers
    : []
}

/** The security rules on what `files` bring in. With `baseline`, flaws that the base has too are marked as existing. */
export async function scanChange(
  change: Change,
  files: readonly ChangedFile[],
  { baseline }: { baseline: boolean },
): Promise<ScanResult> {
  if (files.length >= MANY_FILES) await collectSooner()
  const { base, head } = change
  const paths = files.filter(isPresent).map(({ path }) => path)
  const oldPaths = files.flatMap(({ oldPath }) => oldPath ?? [])
  const [texts, callers] = await Promise.all([scanTexts(head, paths), callersOf(change, paths)])
  const [flows, removed] = await Promise.all([
    // Short of a whole repository, the cores and the memory are left to the project's tools.
    scanFlows(head, [...paths, ...callers], { workers: change.whole }),
    removedCredentials(change, files, texts.findings),
  ])
  const asked = new Set(paths)
  const isTouched = (flaw: ScanFinding): boolean => filesOf(flaw).some((path) => asked.has(path))

  const before: ScanFinding[][] = []
  if (base && baseline && texts.findings.length > 0) before.push((await scanTexts(base, oldPaths)).findings)
  if (base && flows.findings.some((flaw) => baseline || !isTouched(flaw))) {
    const changed = new Set(change.files.map(({ path }) => path))
    const untouched = [...callers, ...flows.findings.flatMap(filesOf).filter((path) => !changed.has(path))]
    before.push((await scanFlows(base, [...new Set([...oldPaths, ...untouched])])).findings)
  }
  const existing = base && (await existingFlaws(change, base, before.flat(), [...flows.findings, ...texts.findings]))

  // Away from the changed files, only a flaw that the base provably lacks is the change's doing.
  const belongs = (flaw: ScanFinding): boolean =>
    isTouched(flaw) || (existing?.has(flaw) === false && filesOf(flaw).some((path) => isInside(path, change.folder)))
  const judged = ({ findings, notScanned }: Scanned): Scanned => ({
    findings: findings
      .filter(belongs)
      .map((flaw) => (baseline && existing?.has(flaw) ? { ...flaw, origin: 'existing' } : flaw)),
    notScanned: notScanned.filter(({ path }) => asked.has(path)),
  })
  const scans = [
    judged(flows),
    judged(texts),
    {
      findings: [
        ...removed.findings,
        ...(await removedProtection(change, files)).filter(({ path }) => !isSample(path)),
      ],
      notScanned: [],
    },
  ]
  return resultOf(paths, scans, [...texts.secrets, ...removed.secrets])
}
