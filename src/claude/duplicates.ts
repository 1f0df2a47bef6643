import { type Draft, severityRank } from '../model/finding.js'
import type { KeptFinding } from '../model/review-memory.js'
import { SECURITY_CATEGORIES } from './replies.js'
import { type Session, wouldBlock } from './session.js'

/** CWEs that reviewers use for the same flaw. */
const FAMILIES = [
  [74, 89, 564, 943],
  [74, 77, 78, 88],
  [74, 94, 95, 1336],
  [79, 80, 116],
  [22, 23, 36, 73],
  [259, 321, 798],
  [326, 327, 328, 916],
  [330, 338],
  [284, 285, 306, 639, 862, 863],
]

const sameKind = (a: number, b: number): boolean =>
  a === b || FAMILIES.some((family) => family.includes(a) && family.includes(b))

type Located = Pick<Draft, 'path' | 'line' | 'end_line'>

const overlap = (a: Located, b: Located): boolean =>
  a.path === b.path && (a.line ?? 0) <= (b.end_line ?? b.line ?? 0) && (b.line ?? 0) <= (a.end_line ?? a.line ?? 0)

export const sameFlaw = (a: KeptFinding, b: KeptFinding): boolean =>
  overlap(a, b) &&
  (a.line !== undefined || a.quote === b.quote) &&
  (a.cwe && b.cwe ? sameKind(a.cwe, b.cwe) : a.rule === b.rule)

/** Whether the scanner has reported this flaw. A finding that would block never gives way to one that would not. */
export function scannerHas(session: Session, finding: KeptFinding): boolean {
  return session.scanned.some((scanned) => {
    if (![scanned, ...(scanned.trace ?? [])].some((step) => overlap(step, finding))) return false
    const named = finding.cwe !== undefined && scanned.cwe !== undefined && sameKind(finding.cwe, scanned.cwe)
    const likely = finding.cwe === undefined && SECURITY_CATEGORIES.some((category) => category === finding.rule)
    if (!wouldBlock(session, finding)) return named || likely
    if (scanned.origin === 'existing') return named && severityRank(scanned.severity) >= severityRank(finding.severity)
    return (named || likely) && wouldBlock(session, scanned)
  })
}

/** The most severe finding of each flaw. */
export function distinctFlaws(findings: readonly KeptFinding[]): KeptFinding[] {
  const distinct: KeptFinding[] = []
  for (const finding of findings.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity)))
    if (!distinct.some((other) => sameFlaw(other, finding))) distinct.push(finding)
  return distinct
}
