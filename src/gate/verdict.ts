import { type CheckName, REVIEW_CHECKS, TOOL_CHECKS } from '../types/check-names.js'
import { type Finding, isFlaw, type Severity, severityRank, worstFirst } from '../types/finding.js'
import { sum } from '../types/lists.js'
import { nameList } from '../types/name-list.js'
import type { Checks, Report, ReviewResult, Status } from '../types/report.js'

export type Undecided = Omit<Report, 'status' | 'total_retries' | 'critical_security_issue'>

const counts = (finding: Finding): boolean => finding.origin === 'new' && !finding.waiver && isFlaw(finding)

export const isCritical = (finding: Finding): boolean =>
  finding.check === 'security_review' && finding.severity === 'critical' && counts(finding)

/** A check with nothing left that blocks has passed only if it was complete. */
function statusOf({ status, incomplete }: { status: Status; incomplete?: true }, findings: readonly Finding[]): Status {
  if (findings.some((finding) => finding.blocking)) return 'fail'
  return incomplete ? 'skipped' : status === 'fail' ? 'pass' : status
}

function severityOf(findings: readonly Finding[]): Severity | 'none' {
  const severities = findings.filter(counts).map((finding) => finding.severity)
  return severities.reduce<Severity | 'none'>(
    (worst, one) => (severityRank(one) > severityRank(worst) ? one : worst),
    'none',
  )
}

export function decidedChecks(checks: Checks, findings: readonly Finding[]): Checks {
  const of = (check: CheckName): Finding[] => findings.filter((finding) => finding.check === check)
  const decided = structuredClone(checks)
  for (const check of [...TOOL_CHECKS, ...REVIEW_CHECKS]) decided[check].status = statusOf(checks[check], of(check))
  // In a merge, a check that ran nothing may arrive failed by a finding that has been waived since.
  for (const check of TOOL_CHECKS)
    if (decided[check].status === 'pass' && checks[check].status === 'fail' && checks[check].command === '')
      Object.assign(decided[check], { status: 'skipped', reason: 'Nothing ran, and its findings are waived.' })
  for (const check of REVIEW_CHECKS) decided[check].severity = severityOf(of(check))

  const code: ReviewResult = decided.code_review
  if (severityRank(code.severity) >= severityRank('medium') || code.incomplete) code.status = 'fail'
  if (decided.research?.status === 'fail' && of('research').length > 0 && of('research').every(({ waiver }) => waiver))
    Object.assign(decided.research, { status: 'skipped', reason: 'Its failures are waived.' })
  return decided
}

export const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.'

/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
export function caveatsOf(checks: Checks): string[] {
  const ranTool = TOOL_CHECKS.some((check) => checks[check].command !== '')
  const searchedOnly = checks.security_review.credentials_only ?? []
  const unscanned = checks.security_review.not_scanned ?? []
  return [
    ...(ranTool ? [] : [NO_TOOL_RAN]),
    ...(searchedOnly.length > 0
      ? [`The scanner searched these for credentials only: ${nameList(searchedOnly, 20)}.`]
      : []),
    ...(unscanned.length > 0
      ? [
          `Not scanned for flaws: ${nameList(unscanned.map(({ path, reason }) => `${path} (${reason.replace(/\.$/, '')})`))}.`,
        ]
      : []),
  ]
}

/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
export function decide(undecided: Undecided): Report {
  const findings = undecided.findings.toSorted(worstFirst)
  const checks = decidedChecks(undecided.checks, findings)
  const unfinished = [...TOOL_CHECKS, 'security_review' as const].some((check) => checks[check].stopped)
  const fails = findings.some((finding) => finding.blocking) || unfinished || checks.research?.status === 'fail'
  const { execution_time_ms, checks: _, ...rest } = undecided
  return {
    status: fails ? 'fail' : 'pass',
    execution_time_ms,
    total_retries: sum(TOOL_CHECKS.map((check) => checks[check].retry_count)),
    ...(findings.some(isCritical) && { critical_security_issue: true }),
    checks,
    ...rest,
    findings,
    notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
  }
}
