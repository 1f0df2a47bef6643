import { memoize } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import { severityRank } from '../types/finding.js'
import { isSample } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import type { ScanFinding, Scanned } from './result.js'
import { sampleLines } from './sample-lines.js'

/** Loaded only when a file has a grammar. */
export const flowEngine = (): Promise<typeof import('./flow/analyse.js')> => import('./flow/analyse.js')

/** Where the flaw starts. A test that feeds a library is a test's flaw; a route that calls an example is not. */
export const sourceOf = (flaw: ScanFinding): Pick<ScanFinding, 'path' | 'line'> => flaw.trace?.[0] ?? flaw

/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
export async function scanFlows(
  snapshot: Snapshot,
  paths: readonly string[],
  { workers = false } = {},
): Promise<Scanned> {
  const code = paths.filter(hasFlowRules)
  if (code.length === 0) return { findings: [], notScanned: [] }
  const { analyseFlow } = await flowEngine()
  const placed = async (entries: readonly string[]): Promise<Scanned> => {
    const { findings, notScanned } = await analyseFlow(snapshot, entries, { workers })
    return { findings: findings.map((finding) => ({ ...finding, path: finding.path ?? '' })), notScanned }
  }
  const { findings, notScanned } = await placed(code)

  // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
  const shadowed = (flaw: ScanFinding): boolean => isSample(sourceOf(flaw).path) && !isSample(flaw.path)
  const deployed = findings.some(shadowed) ? (await placed(code.filter((path) => !isSample(path)))).findings : []
  const placeOf = ({ rule, path, line, anchor }: ScanFinding): string => JSON.stringify([rule, path, line, anchor])
  const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]))

  const samplesOf = memoize(async (path: string) => sampleLines(path, (await snapshot.text(path)) ?? ''))
  const capped = async (found: ScanFinding): Promise<ScanFinding> => {
    const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found
    const { path, line = 0 } = sourceOf(flaw)
    const lowered = severityRank(flaw.severity) > severityRank('medium') && (await samplesOf(path))(line)
    return lowered ? { ...flaw, severity: 'medium' } : flaw
  }
  return { findings: await Promise.all(findings.map(capped)), notScanned }
}
