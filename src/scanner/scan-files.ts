import type { Snapshot } from '../types/change.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import { isSource } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import type { Scanned, ScanResult, Unscanned } from './result.js'
import { scanFlows } from './scan-flows.js'
import { scanTexts } from './scan-texts.js'

const incomplete = ({ path, reason }: Unscanned): RawFinding => ({
  check: 'security_review',
  rule: INCOMPLETE,
  severity: 'high',
  path,
  message: `Security review incomplete: ${reason}`,
  advice: 'This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.',
  blocking: true,
  origin: 'new',
  source: 'vetgate',
  anchor: path,
})

/** What a caller gets: the scans of `paths` together, with each unscanned file named once. */
export function resultOf(paths: readonly string[], scans: readonly Scanned[], secrets: readonly string[]): ScanResult {
  const reasons = new Map(scans.flatMap(({ notScanned }) => notScanned.map(({ path, reason }) => [path, reason])))
  return {
    findings: scans.flatMap(({ findings, notScanned }) => [
      ...findings.map(({ sources: _, ...draft }) => draft),
      ...notScanned.filter(({ crashed }) => crashed).map(incomplete),
    ]),
    notScanned: [...reasons].map(([path, reason]) => ({ path, reason })),
    credentialsOnly: paths.filter((path) => isSource(path) && !hasFlowRules(path) && !reasons.has(path)),
    secrets: [...new Set(secrets)],
  }
}

/** Every security rule, on whole files. */
export async function scanFiles(snapshot: Snapshot, paths: readonly string[]): Promise<ScanResult> {
  const [flows, texts] = await Promise.all([scanFlows(snapshot, paths, { workers: true }), scanTexts(snapshot, paths)])
  return resultOf(paths, [flows, texts], texts.secrets)
}
