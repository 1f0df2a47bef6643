import { memoize } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import { lowered, sourceOf, undeployedLines } from './deployed.js'
import { isSample } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import type { FlowOptions } from './flow/threads.js'
import type { ScanFinding, Scanned, Unscanned } from './result.js'
import { isExcusable } from './scan-texts.js'

/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
export async function scanFlows(
  snapshot: Snapshot,
  paths: readonly string[],
  options: FlowOptions = {},
): Promise<Scanned> {
  const code = paths.filter(hasFlowRules)
  if (code.length === 0) return { findings: [], notScanned: [] }
  const { analyseFlow } = await import('./flow/analyse.js')
  const { findings, notScanned } = await analyseFlow(snapshot, code, options)

  // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
  const shadowed = (flaw: ScanFinding): boolean => isSample(sourceOf(flaw).path) && !isSample(flaw.path)
  const deployed = findings.some(shadowed)
    ? (
        await analyseFlow(
          snapshot,
          code.filter((path) => !isSample(path)),
          options,
        )
      ).findings
    : []
  const placeOf = ({ rule, path, line, anchor }: ScanFinding): string => JSON.stringify([rule, path, line, anchor])
  const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]))

  const samplesOf = memoize(async (path: string) => undeployedLines(path, (await snapshot.text(path)) ?? ''))
  const capped = async (found: ScanFinding): Promise<ScanFinding> => {
    const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found
    const { path, line = 0 } = sourceOf(flaw)
    return (await samplesOf(path))(line) ? lowered(flaw) : flaw
  }
  const excused = async (file: Unscanned): Promise<Unscanned> => ({
    ...file,
    isExcusable: await isExcusable(snapshot, file.path),
  })
  return { findings: await Promise.all(findings.map(capped)), notScanned: await Promise.all(notScanned.map(excused)) }
}
