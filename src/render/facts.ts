// What every rendering says of a report, in plain words that are all vetgate's own.
import { CHECK_TITLES, type CheckName, CORE_CHECKS } from '../types/check-names.js'
import type { Report, Status, TestsResult, Usage } from '../types/report.js'

export const number = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`

/** Why a check has no whole result, if it was meant to have one. */
export function shortfallOf({ checks }: Report, name: CheckName): 'incomplete' | 'stopped' | undefined {
  const check = checks[name]
  if (!check || !('execution_time_ms' in check)) return undefined
  return check.incomplete ? 'incomplete' : check.stopped ? 'stopped' : undefined
}

/** `advisory`: it failed, and the verdict ignores that. */
export type Standing = Status | 'incomplete' | 'stopped' | 'advisory'

export function standingOf(report: Report, name: CheckName): Standing {
  const { status = 'skipped' } = report.checks[name] ?? {}
  const shortfall = shortfallOf(report, name)
  if (shortfall === 'incomplete' || (shortfall && status !== 'fail')) return shortfall
  const blocks = report.findings.some((finding) => finding.check === name && finding.blocking)
  const informs = name === 'code_review' || (name === 'claims' && !blocks)
  return status === 'fail' && informs ? 'advisory' : status
}

/** Such as `build, tests stopped early`; empty when every check finished. */
export const shortfalls = (report: Report): string[] =>
  Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = CORE_CHECKS.filter((name) => shortfallOf(report, name) === kind)
    return names.length > 0 ? `${names.map((name) => CHECK_TITLES[name].toLowerCase()).join(', ')} ${words}` : []
  })

export const testFacts = ({ failing_count, passing_count, skipped_count, flaky, coverage }: TestsResult): string[] => [
  ...Object.entries({
    failed: failing_count,
    passed: passing_count,
    skipped: skipped_count,
    flaky: flaky.length,
  }).flatMap(([word, count]) => (count ? `${number(count)} ${word}` : [])),
  ...(coverage === undefined ? [] : [`${coverage}% of lines covered`]),
]

export const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }: Usage): string =>
  `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`
