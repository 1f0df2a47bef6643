// The few findings that do not block and that a person should still see. It is read only while it is short.
import { countsAsFlaw, type Finding, isOfReview, REMOVED_PROTECTION } from '../types/finding.js'
import { inTurns } from '../types/in-turns.js'

const MAX_LINES = 10

/** The built-in notes on tests. They guess from the look of a diff, so they get no thread. */
const TEST_NOTES = ['focused-test', 'skipped-test', 'deleted-test', 'removed-assertion']
const PROOF_RULES = ['changed-expectation', 'edited-to-pass', 'silenced-test', 'weakened-test']

const isTestNote = ({ rule, source }: Finding): boolean => source === 'builtin' && TEST_NOTES.includes(rule)

/** A new finding of either review, from medium up. */
export const isLikelyBug = (finding: Finding): boolean =>
  isOfReview(finding) && countsAsFlaw(finding) && finding.severity !== 'low' && !isTestNote(finding)

/** A finding takes the first label that fits. */
const KINDS: Record<string, (finding: Finding) => boolean> = {
  'Removed protection': (finding) =>
    [REMOVED_PROTECTION, 'hidden-by-config'].includes(finding.rule) ||
    (isTestNote(finding) && finding.severity !== 'low'),
  'Security risk': (finding) => isLikelyBug(finding) && finding.check === 'security_review',
  'Likely bug': isLikelyBug,
  'Changed test': ({ rule }) => PROOF_RULES.includes(rule),
  'Contradicted claim': ({ rule }) => rule === 'contradicted-claim',
  Impact: ({ check }) => check === 'impact',
}

export interface ReviewerList {
  items: { label: string; finding: Finding }[]
  /** Including those that did not fit. A last line counts them. */
  total: number
}

export function reviewerList({ findings }: { findings: readonly Finding[] }): ReviewerList {
  const all = findings.flatMap((finding) => {
    const isOpen = !finding.blocking && !finding.waiver && finding.origin === 'new'
    const label = isOpen && Object.keys(KINDS).find((kind) => KINDS[kind]?.(finding))
    return label ? { label, finding } : []
  })
  // Each kind gets a turn, so that a flood of one hides no other.
  const byKind = Object.keys(KINDS).map((kind) => all.filter(({ label }) => label === kind))
  const chosen = new Set(inTurns(byKind).slice(0, all.length > MAX_LINES ? MAX_LINES - 1 : MAX_LINES))
  return { items: byKind.flat().filter((item) => chosen.has(item)), total: all.length }
}
