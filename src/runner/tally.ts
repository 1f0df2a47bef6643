import { switchedOff } from '../discover/choose.js'
import { jobsOf, type Plan } from '../discover/plan.js'
import { elapsedSince, type Run } from '../gate/run.js'
import { languageOf } from '../projects/find-projects.js'
import { TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { combinedOutcome, combinedTests, combinedTool } from '../types/combine-results.js'
import type { RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import { folderOf } from '../types/paths.js'
import type { Checks, ProjectResult, Status, TestsResult } from '../types/report.js'
import { skippedTests } from '../types/skipped.js'
import type { Job } from './job.js'
import { hasFailed, type TaskResult } from './task-result.js'

export type ToolChecks = Pick<Checks, ToolCheck>

export const toolChecks = (resultFor: (check: ToolCheck) => readonly TestsResult[]): ToolChecks => ({
  formatter: combinedTool(resultFor('formatter')),
  linter: combinedTool(resultFor('linter')),
  build: combinedTool(resultFor('build')),
  tests: combinedTests(resultFor('tests')),
})

function asCheckResult(result: TaskResult, stopReason: string, execution_time_ms: number): TestsResult {
  const { tests, incomplete, skipped, stopped, cached } = result
  if (stopped) return { ...skippedTests(stopReason), stopped: true }
  return {
    // A skip stays one under a finding, so that waiving the finding does not make it a pass.
    status: skipped ? 'skipped' : hasFailed(result) ? 'fail' : 'pass',
    reason: incomplete ?? skipped,
    incomplete: incomplete ? true : undefined,
    cached: cached || undefined,
    command: result.command,
    retry_count: result.retries,
    execution_time_ms,
    failing_count: Math.max(tests?.failed ?? 0, new Set(result.findings.flatMap(({ test }) => test ?? [])).size),
    flaky: result.flaky ?? [],
    passing_count: tests?.passed,
    skipped_count: tests?.skipped,
    coverage: tests?.coverage,
  }
}

/** Follows the jobs of a plan as they start and end, and sums them up by check and by project. */
export function tallyFor({ settings, host, stop }: Run, plan: Plan) {
  const results = new Map<Job, TaskResult>()
  const starts = new Map<ToolCheck, number>()
  const spans = new Map<ToolCheck, number>()
  const jobsFor = (check: ToolCheck): Job[] => plan.jobs.filter((job) => job.check === check)
  const resultOf = (job: Job): TestsResult[] => {
    const result = results.get(job)
    return result ? [asCheckResult(result, String(stop.signal.reason), spans.get(job.check) ?? 0)] : []
  }

  function partsOf(check: ToolCheck): TestsResult[] {
    const ran = jobsFor(check).flatMap(resultOf)
    if (ran.length > 0) return ran
    const reasons = plan.projects.flatMap(({ work }) => ('skip' in work[check] ? [work[check].skip] : []))
    const general =
      switchedOff(check, settings) ??
      (reasons.length === 0 ? `No project ${settings.shard ? 'of this shard ' : ''}is affected.` : undefined)
    return (general ? [general] : reasons).map(skippedTests)
  }

  const ownerOf = (job: Job, { path }: RawFinding): string =>
    ((path && plan.graph.nearest(folderOf(path))[0]) || job.projects[0])?.path ?? job.folder

  return {
    started({ check }: Job): void {
      if (starts.has(check)) return
      starts.set(check, performance.now())
      host.progress?.({ type: 'started', check })
    },
    finished(job: Job, result: TaskResult): void {
      const { check } = job
      const ms = elapsedSince(starts.get(check) ?? 0)
      results.set(job, result)
      spans.set(check, ms)
      if (jobsFor(check).every((one) => results.has(one)))
        host.progress?.({ type: 'finished', check, status: combinedOutcome(partsOf(check)).status, ms })
    },
    hasPending: (): boolean => results.size < plan.jobs.length,
    checks: (): ToolChecks => toolChecks(partsOf),
    // A compiler builds what a project needs too, so each dependent repeats the errors of a broken one.
    drafts: (): RawFinding[] =>
      distinct(
        plan.jobs.flatMap(
          (job) => results.get(job)?.findings.map((draft) => ({ ...draft, project: ownerOf(job, draft) })) ?? [],
        ),
      ),
    projects: (): ProjectResult[] =>
      plan.projects.map(({ project, work }) => {
        const statusOf = (check: ToolCheck): Status => combinedOutcome(jobsOf(work[check]).flatMap(resultOf)).status
        const checks = Object.fromEntries(TOOL_CHECKS.map((check) => [check, statusOf(check)]))
        return { path: project.path, language: languageOf(project), checks }
      }),
  }
}
