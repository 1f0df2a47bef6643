import { availableParallelism } from 'node:os'
import type { Plan } from '../discover/plan.js'
import { weightOf } from '../discover/shards.js'
import { withDependencies } from '../projects/graph.js'
import { isFileCheck, type ToolCheck } from '../types/check-names.js'
import type { RawFinding } from '../types/finding.js'
import { messageOf } from '../types/input-error.js'
import { groupBy } from '../types/lists.js'
import { unreachable } from './absent.js'
import { runBuild } from './build-check.js'
import { runFileCheck } from './file-check.js'
import { type InstallFailure, projectKey } from './install.js'
import { type Job, type JobContext, notInstalled } from './job.js'
import type { ResultCache } from './result-cache.js'
import { schedule, type Task } from './scheduler.js'
import { incompleteResult, STOPPED, type TaskResult } from './task-result.js'
import { runTests } from './test-check.js'

export interface Runner {
  context: JobContext
  plan: Plan
  cache: ResultCache
  notInstallable?: ReadonlyMap<string, InstallFailure>
  started(job: Job): void
  finished(job: Job, result: TaskResult): Promise<void>
}

const RELATIVE_COST: Record<ToolCheck, number> = { formatter: 1, linter: 2, build: 3, tests: 4 }
/** A job stands after those that it may wait for. */
const rankOf = ({ check, step }: Job): number =>
  check === 'linter' && step.tool.readsBuilds ? RELATIVE_COST.tests : RELATIVE_COST[check]
const byCheck = (a: Job, b: Job): number => rankOf(a) - rankOf(b)

/** The builds that come before a job: those of all that its projects need, and for tests their own. */
function buildFinder({ jobs, graph }: Plan): (job: Job) => Job[] {
  const builds = jobs.filter((job) => job.check === 'build')
  const order = new Map(builds.map((job, index) => [job, index]))
  const byProject = groupBy(
    builds.flatMap((job) => job.projects.map((project) => ({ job, project }))),
    ({ project }) => project,
  )
  return (job) => {
    if (isFileCheck(job.check) && !job.step.tool.readsBuilds) return []
    const projects = isFileCheck(job.check) ? job.projects.flatMap(graph.dependenciesOf) : job.projects
    const needed = withDependencies(graph, projects).flatMap(
      (project) => byProject.get(project)?.map((one) => one.job) ?? [],
    )
    // Jobs that several projects share could otherwise wait for each other.
    const earlier = [...new Set(needed)].filter((build) => (order.get(build) ?? 0) < (order.get(job) ?? Infinity))
    return [...earlier, ...(job.follows ?? [])]
  }
}

async function execute(
  { context, cache, notInstallable }: Runner,
  job: Job,
  builds: readonly Job[],
): Promise<TaskResult> {
  if (context.signal.aborted) return STOPPED
  const failure = job.projects.map((project) => notInstallable?.get(projectKey(project))).find(Boolean)
  if (failure) return incompleteResult(job, failure.reason, failure)
  const obstacle = unreachable(context, job)
  if (obstacle) return incompleteResult(job, obstacle)
  if (!job.step.program) return incompleteResult(job, notInstalled(job))
  try {
    return await cache.through(job, () => {
      context.guard.begin()
      if (isFileCheck(job.check)) return runFileCheck(context, job)
      return job.check === 'build' ? runBuild(context, job) : runTests(context, job, builds)
    })
  } catch (error) {
    return incompleteResult(job, `${job.step.tool.name} could not be run: ${messageOf(error)}`)
  }
}

/** A job's result, with the retries and fixes of its earlier turn if it had one. */
function afterEarlier(earlier: TaskResult | undefined, result: TaskResult, maxRetries: number): TaskResult {
  if (!earlier?.fixed) return result
  const fixed = [...new Set([...earlier.fixed, ...(result.fixed ?? [])])]
  return { ...result, retries: Math.min(maxRetries, earlier.retries + result.retries), fixed }
}

/** Runs every job of the plan. Those that may rewrite files go first, so that the rest see the tree at rest. */
export async function runJobs(runner: Runner): Promise<Map<Job, TaskResult>> {
  const { context, plan } = runner
  const results = new Map(plan.jobs.map((job) => [job, STOPPED]))
  const buildsFor = buildFinder(plan)
  const mayRewrite = (job: Job): boolean =>
    job.step.tool.rewrites === true || (context.settings.fix === 'apply' && job.step.tool.fix !== undefined)

  async function runAll(jobs: readonly Job[]): Promise<void> {
    const tasks = new Map<Job, Task>()
    const lastRewriter = new Map<string, Job>()
    for (const job of jobs.toSorted(byCheck)) {
      const builds = buildsFor(job)
      const rewrites = isFileCheck(job.check) && mayRewrite(job) ? job.folder : undefined
      // A folder's rewriters take turns in order: the formatter, then the linter.
      const previous = (rewrites && lastRewriter.get(rewrites)) || []
      if (rewrites) lastRewriter.set(rewrites, job)
      tasks.set(job, {
        after: builds.concat(previous).flatMap((earlier) => tasks.get(earlier) ?? []),
        weight: RELATIVE_COST[job.check] * weightOf(job.folder, plan.tree),
        lock: job.step.lock,
        rewrites,
        async run() {
          runner.started(job)
          const result = afterEarlier(
            results.get(job),
            await execute(runner, job, builds),
            context.settings.max_retries,
          )
          results.set(job, result)
          await runner.finished(job, result)
        },
      })
    }
    await schedule([...tasks.values()], Math.max(2, availableParallelism()))
  }

  const first = new Set(plan.jobs.filter((job) => isFileCheck(job.check) && mayRewrite(job)))
  await runAll([...first])

  // A linter's fix may need formatting in turn, and that moves the lines of what the linter still finds.
  const fixedBy = (check: ToolCheck): Set<string> =>
    new Set([...results].flatMap(([job, { fixed = [] }]) => (job.check === check ? fixed : [])))
  const relinted = fixedBy('linter')
  await runAll([...first].filter((job) => job.check === 'formatter' && job.files.some((path) => relinted.has(path))))
  const formatted = fixedBy('formatter')
  const isStale = ({ path = '' }: RawFinding): boolean => relinted.has(path) && formatted.has(path)
  await runAll([...first].filter((job) => job.check === 'linter' && results.get(job)?.findings.some(isStale)))

  await runAll(plan.jobs.filter((job) => !first.has(job)))
  return results
}
