import { largest, sum } from './lists.js'
import type { TestsResult, ToolResult } from './report.js'

const MAX_JOINED = 5

/** The distinct texts, joined, and cut short when a large workspace has many. */
export function joined(texts: readonly (string | undefined)[], separator: string): string {
  const distinct = [...new Set(texts.filter(Boolean))]
  const rest = distinct.length - MAX_JOINED
  return [...distinct.slice(0, MAX_JOINED), ...(rest > 0 ? [`(and ${rest} more)`] : [])].join(separator)
}

type Outcome = Pick<ToolResult, 'status' | 'reason' | 'incomplete' | 'stopped' | 'cached' | 'execution_time_ms'>

/** Several results of one check as one: those of a run's jobs, or of a matrix's shards. */
export function combinedOutcome(parts: readonly Outcome[]): Outcome {
  const incomplete = parts.filter((one) => one.incomplete)
  const stopped = parts.filter((one) => one.stopped)
  const ran = parts.filter((one) => one.status !== 'skipped')
  const unlessFailed = ran.length === 0 || stopped.length > 0 ? 'skipped' : 'pass'
  const status = ran.some((one) => one.status === 'fail') ? 'fail' : unlessFailed
  const explaining = [incomplete, stopped, status === 'skipped' ? parts : []].find((some) => some.length > 0)
  const reasons = explaining?.map((one) => one.reason)
  return {
    status,
    ...(reasons && { reason: joined(reasons, ' ') }),
    ...(incomplete.length > 0 && { incomplete: true }),
    ...(stopped.length > 0 && { stopped: true }),
    ...(ran.length > 0 && ran.every((one) => one.cached) && { cached: true }),
    execution_time_ms: largest(parts.map((one) => one.execution_time_ms)),
  }
}

export const combinedTool = (parts: readonly ToolResult[]): ToolResult => ({
  ...combinedOutcome(parts),
  retry_count: largest(parts.map((one) => one.retry_count)),
  command: joined(
    parts.map((one) => one.command),
    '; ',
  ),
})

export function combinedTests(parts: readonly TestsResult[]): TestsResult {
  const ran = parts.filter((one) => one.status !== 'skipped')
  const counted = ran.length > 0 && ran.every((one) => one.passing_count !== undefined)
  return {
    ...combinedTool(parts),
    failing_count: sum(parts.map((one) => one.failing_count)),
    flaky: parts.flatMap((one) => one.flaky),
    ...(parts.some(({ scope }) => scope) && {
      scope: parts.some(({ scope }) => scope === 'affected') ? 'affected' : 'all',
    }),
    ...(counted && {
      passing_count: sum(ran.map((one) => one.passing_count ?? 0)),
      skipped_count: sum(ran.map((one) => one.skipped_count ?? 0)),
    }),
    // Percentages of different projects cannot be added.
    ...(ran.length === 1 && ran[0]?.coverage !== undefined && { coverage: ran[0].coverage }),
  }
}
