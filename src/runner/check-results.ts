// From TaskResults to what the report holds: a result for each check and each project, and the findings.
import type { Graph } from '../projects/graph.js'
import { TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { combinedOutcome, combinedTests, combinedTool } from '../types/combine-results.js'
import type { RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import { folderOf } from '../types/paths.js'
import type { Checks, ProjectResult, Report, Status, TestsResult } from '../types/report.js'
import { skippedTests } from '../types/skipped.js'
import type { NotCovered, Task } from '../types/task.js'
import type { TaskContext } from './context.js'
import { hasFailed, type TaskResult } from './task-result.js'

export type ToolChecks = Pick<Checks, ToolCheck>
type Results = ReadonlyMap<Task, TaskResult>

export const toolChecks = (resultFor: (check: ToolCheck) => readonly TestsResult[]): ToolChecks => ({
  formatter: combinedTool(resultFor('formatter')),
  linter: combinedTool(resultFor('linter')),
  build: combinedTool(resultFor('build')),
  tests: combinedTests(resultFor('tests')),
})

function asCheckResult(result: TaskResult, signal: AbortSignal, execution_time_ms = 0): TestsResult {
  const { outcome, tests } = result
  if (outcome.type === 'stopped') return { ...skippedTests(String(signal.reason)), stopped: true }
  return {
    // A skip stays one under a finding, so that waiving the finding does not make it a pass.
    status:
      outcome.type === 'skipped' || outcome.type === 'unavailable' ? 'skipped' : hasFailed(result) ? 'fail' : 'pass',
    reason: 'reason' in outcome ? outcome.reason : undefined,
    incomplete: outcome.type === 'incomplete' || outcome.type === 'not-installed' || undefined,
    cached: outcome.type === 'cached' || undefined,
    command: result.command,
    retry_count: result.retries,
    execution_time_ms,
    failing_count: Math.max(tests?.failed ?? 0, new Set(result.findings.flatMap(({ test }) => test ?? [])).size),
    flaky: result.flaky,
    scope: result.scope,
    passing_count: tests?.passed,
    skipped_count: tests?.skipped,
    coverage: tests?.coverage,
  }
}

/** A result for each task of the check, or else for each reason why it has none. */
export function partsOf({ plan, signal }: TaskContext, results: Results, check: ToolCheck, ms = 0): TestsResult[] {
  const ran = [...results].flatMap(([task, result]) => (task.check === check ? asCheckResult(result, signal, ms) : []))
  if (ran.length > 0) return ran
  const reasons = plan.projects.flatMap(({ checks }) => ('skip' in checks[check] ? checks[check].skip : []))
  const general = plan.skipped[check] ?? (reasons.length === 0 ? 'No project is affected.' : undefined)
  return (general ? [general] : reasons).map(skippedTests)
}

export function projectResults({ plan, signal }: TaskContext, results: Results): ProjectResult[] {
  const byId = new Map([...results].map(([{ id }, result]) => [id, asCheckResult(result, signal)]))
  return plan.projects.map(({ path, language = 'unknown', checks }) => {
    const statusOf = (work: (typeof checks)[ToolCheck]): Status =>
      combinedOutcome('skip' in work ? [] : work.tasks.flatMap((id) => byId.get(id) ?? [])).status
    return { path, language, checks: Object.fromEntries(TOOL_CHECKS.map((check) => [check, statusOf(checks[check])])) }
  })
}

/** Each once: a compiler builds what a project needs too, so every dependent repeats the errors of a broken one. */
export function allFindings(graph: Graph, results: Results): RawFinding[] {
  const ownerOf = (task: Task, { path }: RawFinding): string =>
    ((path && graph.nearest(folderOf(path))[0]) || task.projects[0])?.path ?? task.folder
  return distinct(
    [...results].flatMap(([task, { findings }]) => findings.map((one) => ({ ...one, project: ownerOf(task, one) }))),
  )
}

export const fixedFiles = (results: Results): Report['fixed'] =>
  (['formatter', 'linter'] as const).flatMap((check) => {
    // The report names two kinds of fixer, and a generator counts as a linter.
    const own = [...results].filter(([task]) => (task.check === 'formatter') === (check === 'formatter'))
    return [...new Set(own.flatMap(([, { fixed }]) => fixed))].sort().map((path) => ({ path, check }))
  })

export const notCovered = (results: Results): NotCovered[] =>
  [...results].flatMap(([{ ifUnavailable }, { outcome }]) =>
    ifUnavailable && outcome.type === 'unavailable' ? { ...ifUnavailable, reason: outcome.reason } : [],
  )
