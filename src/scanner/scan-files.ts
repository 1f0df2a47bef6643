import type { Snapshot } from '../types/change.js'
import { INCOMPLETE, placeOf, type RawFinding, severityRank } from '../types/finding.js'
import { groupBy } from '../types/lists.js'
import { withDeployed } from './deployed.js'
import { isSource } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import { isFromInput, type ScanFinding, type Scanned, type ScanResult, type Unscanned } from './result.js'
import { scanFlows } from './scan-flows.js'
import { scanTexts } from './scan-texts.js'
import { searchByReading } from './search.js'

const incomplete = ({ path, reason, crashed }: Unscanned): RawFinding => ({
  check: 'security_review',
  rule: INCOMPLETE,
  severity: 'high',
  path,
  message: `Security review incomplete: ${reason}`,
  advice: crashed
    ? 'This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.'
    : 'Split or simplify the file, or have the finding waived once a person has read it. If it is generated, mark it `linguist-generated` in `.gitattributes` on the base branch.',
  blocking: true,
  origin: 'new',
  source: 'vetgate',
  anchor: path,
})

const MAX_PLACES = 5

/** One input that reaches several sinks of a kind needs one check, and a value that a file repeats is revoked once. */
function causeOf(finding: ScanFinding): unknown {
  const { rule, severity, origin, path, anchor, sources, trace } = finding
  if (rule === 'generic-secret') return JSON.stringify([severity, origin, path, anchor])
  return isFromInput(finding) && severity !== 'critical'
    ? JSON.stringify([rule, severity, origin, sources, trace?.[0]])
    : finding
}

function onePerCause(findings: readonly ScanFinding[]): ScanFinding[] {
  return [...groupBy(findings, causeOf).values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? []
    const more = others.length > MAX_PLACES ? ` and ${others.length - MAX_PLACES} more` : ''
    const places = others.slice(0, MAX_PLACES).map(placeOf).join(', ')
    return { ...first, message: `${first.message.replace(/\.$/, '')}; also at ${places}${more}` }
  })
}

/** What a caller gets for `paths`, with each unscanned file named once. */
export function resultOf(
  paths: readonly string[],
  { findings, notScanned }: Scanned,
  secrets: readonly string[],
): ScanResult {
  const unscanned = new Map(notScanned.map((file) => [file.path, file]))
  return {
    findings: [
      // A commit's message has no path.
      ...onePerCause(findings).map(({ sources: _, entries: __, severityIfDeployed: ___, path, ...finding }) => ({
        ...finding,
        ...(path && { path }),
      })),
      ...[...unscanned.values()].filter(({ crashed, isExcusable }) => crashed || !isExcusable).map(incomplete),
    ],
    notScanned: [...unscanned.values()].map(({ path, reason }) => ({ path, reason })),
    credentialsOnly: paths.filter((path) => isSource(path) && !hasFlowRules(path) && !unscanned.has(path)),
    secrets: [...new Set(secrets)],
  }
}

/** Every security rule, on whole files. `root` is the work tree's folder, where the content of Git LFS files is. */
export async function scanFiles(snapshot: Snapshot, paths: readonly string[], root?: string): Promise<ScanResult> {
  const [flows, texts] = await Promise.all([
    scanFlows(snapshot, paths, { workers: true }),
    scanTexts(snapshot, paths, root),
  ])
  const findings = await withDeployed(snapshot, searchByReading(snapshot), eachOnce(flows.findings, texts.findings))
  return resultOf(paths, { findings, notScanned: [...flows.notScanned, ...texts.notScanned] }, texts.secrets)
}

/** Findings of several rules for one flaw on one line become the first of the most severe. */
export function eachOnce(first: readonly ScanFinding[], others: readonly ScanFinding[]): ScanFinding[] {
  const keyOf = ({ path, line, cwe }: ScanFinding): string => `${path}:${line}:${cwe}`
  const weightOf = ({ origin, severity }: ScanFinding): number => (origin === 'new' ? severityRank(severity) : 0)
  const weights = (some: readonly ScanFinding[]): Map<string, number> =>
    new Map(some.toSorted((a, b) => weightOf(a) - weightOf(b)).map((one) => [keyOf(one), weightOf(one)]))
  const [ofFirst, ofOthers] = [weights(first), weights(others)]
  return [
    ...first.filter((one) => weightOf(one) >= (ofOthers.get(keyOf(one)) ?? 0)),
    ...others.filter((one) => weightOf(one) > (ofFirst.get(keyOf(one)) ?? -1)),
  ]
}
