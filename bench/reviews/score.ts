import { type Finding, placeOf } from '../../src/types/finding.js'
import type { Report } from '../../src/types/report.js'

interface Line {
  path: string
  line: number
}

export interface Labels {
  name: string
  defect?: { check: string; what: string; places: Line[] }
  /** Other real defects that a reviewer found. They count toward precision alone. */
  alsoReal?: Line[]
}

export interface Outcome {
  labelled: Labels
  report: Pick<Report, 'findings' | 'usage'>
}

/** How far from a labelled line a finding may be and still count as that defect. */
const SLACK_LINES = 2

/** Low findings are hints that no verdict depends on, so they count neither for nor against. */
const counted = ({ report }: Outcome): Finding[] =>
  report.findings.filter(
    (finding) => finding.check.endsWith('_review') && finding.origin === 'new' && finding.severity !== 'low',
  )

const isAt = (places: readonly Line[] = [], { path, line = 0, end_line = line }: Finding): boolean =>
  places.some(
    (place) => place.path === path && place.line >= line - SLACK_LINES && place.line <= end_line + SLACK_LINES,
  )

const isHit = ({ labelled }: Outcome, finding: Finding): boolean => isAt(labelled.defect?.places, finding)

const isReal = (outcome: Outcome, finding: Finding): boolean =>
  isHit(outcome, finding) || isAt(outcome.labelled.alsoReal, finding)

const hits = (outcome: Outcome): Finding[] => counted(outcome).filter((finding) => isHit(outcome, finding))

const real = (outcome: Outcome): Finding[] => counted(outcome).filter((finding) => isReal(outcome, finding))

const blocksFalsely = (outcome: Outcome): boolean =>
  outcome.report.findings.some(
    (finding) => finding.blocking && !(outcome.labelled.defect?.check === 'security_review' && isHit(outcome, finding)),
  )

/** Every finding beside its label, since a match by place alone deserves to be read. */
export function detailsOf(outcome: Outcome): string[] {
  const { name, defect } = outcome.labelled
  const result = defect ? (hits(outcome).length > 0 ? 'found' : 'MISSED') : 'clean'
  const findings = counted(outcome).map((finding) => {
    const marks = [
      isHit(outcome, finding) ? 'hit' : isReal(outcome, finding) ? 'real' : 'FALSE',
      finding.source,
      finding.severity,
      finding.blocking && 'blocks',
    ]
    return `         ${marks.filter(Boolean).join(', ')}: ${placeOf(finding)} ${finding.message}`
  })
  return [`${result.padEnd(6)} ${name}${defect ? `: ${defect.what}` : ''}`, ...findings]
}

const share = (part: number, whole: number): string =>
  `${part} of ${whole}${whole === 0 ? '' : ` (${Math.round((100 * part) / whole)}%)`}`

export function totalsOf(outcomes: readonly Outcome[]): Record<string, string> {
  const defective = outcomes.filter(({ labelled }) => labelled.defect)
  const weaknesses = defective.filter(({ labelled }) => labelled.defect?.check === 'security_review')
  const having = (some: readonly Outcome[], test: (finding: Finding) => boolean): string =>
    share(some.filter((outcome) => hits(outcome).some(test)).length, some.length)
  const dollars = outcomes.reduce((sum, { report }) => sum + (report.usage?.cost_usd ?? 0), 0)
  return {
    Precision: share(outcomes.flatMap(real).length, outcomes.flatMap(counted).length),
    Recall: having(defective, () => true),
    'Recall by Claude alone': having(defective, (finding) => finding.source === 'claude'),
    'Security defects blocked': having(weaknesses, (finding) => finding.blocking),
    'False blocks': share(outcomes.filter(blocksFalsely).length, outcomes.length),
    Cost: `$${dollars.toFixed(2)}, $${(dollars / outcomes.length).toFixed(3)} a change`,
  }
}
