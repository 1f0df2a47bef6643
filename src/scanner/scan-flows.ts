import type { Snapshot } from '../model/change.js'
import { severityRank } from '../model/finding.js'
import { isSample } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import type { Flaw, Scanned } from './result.js'

/** Loaded only when a file has a grammar. */
export const flowEngine = (): Promise<typeof import('./flow/analyse.js')> => import('./flow/analyse.js')

/** The file where the flaw starts. A test that feeds a library is a test's flaw; a route that calls an example is not. */
export const startOf = (flaw: Flaw): string => flaw.trace?.[0]?.path ?? flaw.path

const capped = (flaw: Flaw): Flaw =>
  isSample(startOf(flaw)) && severityRank(flaw.severity) > severityRank('medium')
    ? { ...flaw, severity: 'medium' }
    : flaw

/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
export async function scanFlows(snapshot: Snapshot, paths: readonly string[]): Promise<Scanned> {
  const code = paths.filter(hasFlowRules)
  if (code.length === 0) return { findings: [], notScanned: [] }
  const { analyseFlow } = await flowEngine()
  const placed = async (entries: readonly string[]): Promise<Scanned> => {
    const { findings, notScanned } = await analyseFlow(snapshot, entries)
    return { findings: findings.map((finding) => ({ ...finding, path: finding.path ?? '' })), notScanned }
  }
  const { findings, notScanned } = await placed(code)

  // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
  const shadowed = (flaw: Flaw): boolean => isSample(startOf(flaw)) && !isSample(flaw.path)
  const deployed = findings.some(shadowed) ? (await placed(code.filter((path) => !isSample(path)))).findings : []
  const placeOf = ({ rule, path, line, anchor }: Flaw): string => JSON.stringify([rule, path, line, anchor])
  const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]))
  return {
    findings: findings.map((flaw) => capped((shadowed(flaw) && byPlace.get(placeOf(flaw))) || flaw)),
    notScanned,
  }
}
