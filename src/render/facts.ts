// What every rendering says of a report, in plain words that are all vetgate's own.
import { CHECKS, type CheckName } from '../types/check-names.js'
import type { CheckResult, Listing } from '../types/checks/check.js'
import { checkOf, resultsIn } from '../types/checks/table.js'
import { counted, number } from '../types/counts.js'
import type { Checks, Report, Status, Usage } from '../types/report.js'

/** Why a check has no whole result, if it was meant to have one. */
export function shortfallOf({ checks }: Report, name: CheckName): 'incomplete' | 'stopped' | undefined {
  const result: CheckResult | undefined = checks[name]
  return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined
}

/** `advisory`: it failed, and the verdict ignores that. */
export type Standing = Status | 'incomplete' | 'stopped' | 'advisory'

export function standingOf(report: Report, name: CheckName): Standing {
  const { status = 'skipped' } = report.checks[name] ?? {}
  const shortfall = shortfallOf(report, name)
  if (shortfall === 'incomplete' || (shortfall && status !== 'fail')) return shortfall
  const blocks = report.findings.some((finding) => finding.check === name && finding.blocking)
  const result = report.checks[name]
  const informs = !blocks && result && !(checkOf(name).failsAlone?.(result) ?? shortfall)
  return status === 'fail' && informs ? 'advisory' : status
}

/** Such as `build, tests stopped early`; empty when every check finished. */
export const shortfalls = (report: Report): string[] =>
  Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = CHECKS.filter((name) => shortfallOf(report, name) === kind)
    return names.length > 0 ? `${names.map((name) => checkOf(name).title.toLowerCase()).join(', ')} ${words}` : []
  })

export const listingsOf = ({ checks }: { checks: Partial<Checks> }): Listing[] =>
  resultsIn(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0)

export const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }: Usage): string =>
  `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`
