import { type RawFinding, severityRank } from '../types/finding.js'
import type { StoredFinding } from '../types/stored-reviews.js'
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

type Located = Pick<RawFinding, 'path' | 'line' | 'end_line'>
type Flaw = Located & Pick<RawFinding, 'rule' | 'severity' | 'cwe'>

const overlap = (a: Located, b: Located): boolean =>
  a.path === b.path && (a.line ?? 0) <= (b.end_line ?? b.line ?? 0) && (b.line ?? 0) <= (a.end_line ?? a.line ?? 0)

export const sameFlaw = (a: StoredFinding, b: StoredFinding): boolean =>
  overlap(a, b) &&
  (a.line !== undefined || a.quote === b.quote) &&
  (a.cwe && b.cwe ? sameKind(a.cwe, b.cwe) : a.rule === b.rule)

const isNamedAlike = (finding: Flaw, scanned: RawFinding): boolean =>
  finding.cwe !== undefined && scanned.cwe !== undefined && sameKind(finding.cwe, scanned.cwe)

/** A security finding with no CWE is taken for whatever the scanner saw at its place. */
const repeats = (finding: Flaw, scanned: RawFinding): boolean =>
  [scanned, ...(scanned.trace ?? [])].some((step) => overlap(step, finding)) &&
  (finding.cwe === undefined
    ? SECURITY_CATEGORIES.some((category) => category === finding.rule)
    : isNamedAlike(finding, scanned))

/** Whether the scanner has reported this flaw. A finding that would block never gives way to one that would not. */
export function scannerHas(session: Session, finding: Flaw): boolean {
  return session.scanned.some((scanned) => {
    if (!repeats(finding, scanned)) return false
    if (!wouldBlock(session, finding)) return true
    if (scanned.origin === 'new') return wouldBlock(session, scanned)
    return isNamedAlike(finding, scanned) && severityRank(scanned.severity) >= severityRank(finding.severity)
  })
}

/**
 * Where only Claude's finding of a flaw blocks, it takes in the scanner's: its words, its trace and its CWE.
 * `absorbed` are the scanner's findings that the report then leaves out.
 */
export function absorbing(
  session: Session,
  drafts: readonly RawFinding[],
): { findings: RawFinding[]; absorbed: RawFinding[] } {
  const lesser = new Set(session.scanned.filter((one) => one.origin === 'existing' || !wouldBlock(session, one)))
  const absorbed: RawFinding[] = []
  const findings = drafts.map((draft) => {
    const scanned = draft.blocking ? [...lesser].find((one) => repeats(draft, one)) : undefined
    if (!scanned) return draft
    lesser.delete(scanned)
    absorbed.push(scanned)
    const also = `The scanner reports it too, as ${scanned.severity}: ${scanned.message}`
    const detail = draft.detail ? `${draft.detail}\n${also}` : also
    return { ...draft, cwe: draft.cwe ?? scanned.cwe, trace: scanned.trace, detail }
  })
  return { findings, absorbed }
}

/** The most severe finding of each flaw. */
export function distinctFlaws(findings: readonly StoredFinding[]): StoredFinding[] {
  const distinct: StoredFinding[] = []
  for (const finding of findings.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity)))
    if (!distinct.some((other) => sameFlaw(other, finding))) distinct.push(finding)
  return distinct
}
