import { isFlaw, type RawFinding, severityRank } from '../../../types/finding.js'
import type { StoredFinding } from '../../../types/stored-reviews.js'
import { type ReviewRun, wouldBlock } from '../run.js'
import { SECURITY_CATEGORIES } from './replies.js'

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

type LineRange = Pick<RawFinding, 'path' | 'line' | 'end_line'>
type Flaw = LineRange & Pick<RawFinding, 'rule' | 'severity' | 'cwe'>

const overlap = (a: LineRange, b: LineRange): boolean =>
  a.path === b.path && (a.line ?? 0) <= (b.end_line ?? b.line ?? 0) && (b.line ?? 0) <= (a.end_line ?? a.line ?? 0)

export const sameFlaw = (a: StoredFinding, b: StoredFinding): boolean =>
  overlap(a, b) &&
  (a.line !== undefined || a.quote === b.quote) &&
  (a.cwe && b.cwe ? sameKind(a.cwe, b.cwe) : a.rule === b.rule)

const hasSameCwe = (finding: Flaw, scanned: RawFinding): boolean =>
  finding.cwe !== undefined && scanned.cwe !== undefined && sameKind(finding.cwe, scanned.cwe)

/** A security finding with no CWE is taken for whatever the scanner saw at its place. */
const repeats = (finding: Flaw, scanned: RawFinding): boolean =>
  [scanned, ...(scanned.trace ?? [])].some((step) => overlap(step, finding)) &&
  (finding.cwe === undefined
    ? SECURITY_CATEGORIES.some((category) => category === finding.rule)
    : hasSameCwe(finding, scanned))

/** Whether the scanner has reported this flaw. A finding that would block never gives way to one that would not. */
export function scannerHas(run: ReviewRun, finding: Flaw): boolean {
  return run.scannerFindings.some((scanned) => {
    if (!repeats(finding, scanned)) return false
    if (!wouldBlock(run, finding)) return true
    if (scanned.origin === 'new') return wouldBlock(run, scanned)
    return hasSameCwe(finding, scanned) && severityRank(scanned.severity) >= severityRank(finding.severity)
  })
}

/**
 * When both report a flaw and only Claude's finding blocks, it takes over the scanner's message, trace and CWE.
 * `absorbed` are the scanner's findings that the report then leaves out.
 */
export function mergeScannerFindings(
  run: ReviewRun,
  reported: readonly RawFinding[],
): { findings: RawFinding[]; absorbed: RawFinding[] } {
  const nonBlocking = new Set(run.scannerFindings.filter((one) => one.origin === 'existing' || !wouldBlock(run, one)))
  const absorbed: RawFinding[] = []
  const findings = reported.map((finding) => {
    const scanned = finding.blocking ? [...nonBlocking].find((one) => repeats(finding, one)) : undefined
    if (!scanned) return finding
    nonBlocking.delete(scanned)
    absorbed.push(scanned)
    const also = `The scanner reports it too, as ${scanned.severity}: ${scanned.message}`
    const detail = finding.detail ? `${finding.detail}\n${also}` : also
    return { ...finding, cwe: finding.cwe ?? scanned.cwe, trace: scanned.trace, detail }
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

const wordsOf = ({ message }: RawFinding): Set<string> =>
  new Set(
    message
      .toLowerCase()
      .match(/[\p{L}\p{N}_]{4,}/gu)
      ?.map((word) => word.slice(0, 6)),
  )

/** From 0 to 1: the share of the shorter message's words that the longer has too. */
function similarity(a: RawFinding, b: RawFinding): number {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)]
  return [...ours].filter((word) => theirs.has(word)).length / Math.max(1, Math.min(ours.size, theirs.size))
}

const SIMILAR_AT_ONE_PLACE = 0.25
const SIMILAR_IN_ONE_FILE = 0.6
const SIMILAR_ANYWHERE = 0.9

const placesOf = (finding: RawFinding): LineRange[] => [
  finding,
  ...(finding.other_places ?? []),
  ...(finding.trace ?? []),
]

function isSameDefect(code: RawFinding, security: RawFinding): boolean {
  const together = placesOf(code).some((place) => placesOf(security).some((other) => overlap(place, other)))
  if (together && SECURITY_CATEGORIES.some((category) => category === code.rule)) return true
  const least = together ? SIMILAR_AT_ONE_PLACE : code.path === security.path ? SIMILAR_IN_ONE_FILE : SIMILAR_ANYWHERE
  return similarity(code, security) >= least
}

/** The code review's findings without those that the security review has too. A low one hides no graver one. */
export const notRepeatedIn = (code: readonly RawFinding[], security: readonly RawFinding[]): RawFinding[] =>
  code.filter(
    (finding) =>
      finding.source !== 'claude' ||
      !security.some(
        (other) =>
          other.origin === 'new' &&
          isFlaw(other) &&
          (other.severity !== 'low' || finding.severity === 'low') &&
          isSameDefect(finding, other),
      ),
  )

/**
 * Makes one finding of those that say the same of several files, as separate requests do. Blockers stay apart, since
 * each has its own verdict and its own waiver.
 */
export function joinedAcrossFiles(findings: readonly RawFinding[]): RawFinding[] {
  const joined: RawFinding[] = []
  for (const finding of findings) {
    const { path = '', line = 1, rule, blocking } = finding
    const isListed = (other: RawFinding): boolean => (other.other_places ?? []).some((place) => overlap(place, finding))
    const first = joined.find(
      (other) =>
        !blocking &&
        other.rule === rule &&
        (isListed(other) || (!other.blocking && other.path !== path && similarity(other, finding) >= SIMILAR_ANYWHERE)),
    )
    if (!first) joined.push({ ...finding })
    else if (!isListed(first)) first.other_places = [...(first.other_places ?? []), { path, line }]
  }
  return joined
}
