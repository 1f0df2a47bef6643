import type { CheckName } from '../types/check-names.js'
import { settledStatus } from '../types/checks/check.js'
import { checksFrom, resultsIn } from '../types/checks/table.js'
import { type Finding, isCritical, worstFirst } from '../types/finding.js'
import { sum } from '../types/lists.js'
import type { Checks, Report } from '../types/report.js'

export type Undecided = Omit<Report, 'status' | 'total_retries' | 'critical_security_issue'>

function settledChecks(checks: Checks, findings: readonly Finding[]): Checks {
  const of = (name: CheckName): Finding[] => findings.filter((finding) => finding.check === name)
  return checksFrom((check, name) => {
    const result = checks[name]
    return (
      result && (check.settle?.(result, of(name), findings) ?? { ...result, status: settledStatus(result, of(name)) })
    )
  })
}

export const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.'

/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
export function caveatsOf(checks: Checks): string[] {
  const results = resultsIn(checks)
  return [
    ...(results.some(({ result }) => result.command) ? [] : [NO_TOOL_RAN]),
    ...results.flatMap(({ check, result }) => check.caveats?.(result) ?? []),
  ]
}

/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
export function decide(undecided: Undecided): Report {
  const findings = undecided.findings.toSorted(worstFirst)
  const checks = settledChecks(undecided.checks, findings)
  const fails =
    findings.some((finding) => finding.blocking) ||
    resultsIn(checks).some(({ check, result }) => check.failsAlone?.(result) ?? result.stopped)
  const { execution_time_ms, checks: _, ...rest } = undecided
  return {
    status: fails ? 'fail' : 'pass',
    execution_time_ms,
    total_retries: sum(resultsIn(checks).map(({ result }) => result.retry_count ?? 0)),
    ...(findings.some(isCritical) && { critical_security_issue: true }),
    checks,
    ...rest,
    findings,
    notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
  }
}
