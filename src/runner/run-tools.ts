import type { Repository } from '../projects/repository.js'
import type { Cache } from '../system/cache.js'
import { toolFor } from '../tools/table.js'
import type { Tool } from '../tools/tool.js'
import type { ToolCheck } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { combinedOutcome } from '../types/combine-results.js'
import type { RawFinding } from '../types/finding.js'
import type { Progress } from '../types/progress.js'
import type { Report } from '../types/report.js'
import type { Task } from '../types/task.js'
import type { Plan } from '../types/task-plan.js'
import { resultCache } from './cache/result-cache.js'
import {
  allFindings,
  fixedFiles,
  notCovered,
  partsOf,
  projectResults,
  type ToolChecks,
  toolChecks,
} from './check-results.js'
import { artifactsOf, type TaskContext } from './context.js'
import { openCopies } from './copies/copies.js'
import { headCodeTest, reachTest } from './copies/head-code.js'
import { openGuard } from './guard/guard.js'
import type { TreeLock } from './guard/tree-lock.js'
import {
  failedInstallOf,
  type InstallFailure,
  installFindings,
  NOT_INSTALLED,
  runInstalls,
  runOwnInstalls,
} from './install.js'
import { runTask } from './run-task.js'
import { runInOrder } from './task-order.js'
import { hasFailed, STOPPED, type TaskResult } from './task-result.js'
import { type TestAccess, testAccess } from './test-access.js'
import { uncheckedFiles } from './unchecked.js'

export interface ToolsInput
  extends Pick<TaskContext, 'change' | 'settings' | 'signal' | 'inCi' | 'plan' | 'repository'> {
  cache: Cache
  lock: TreeLock | undefined
  mask(text: string): Promise<string>
  progress?(event: Progress): void
  /** A check still fails after its retries, and other tasks are pending. It is called once for each check. */
  onFailure?(message: string): Promise<void>
  /** A reason not to install, such as a malicious package. */
  beforeInstall?(): Promise<string | undefined>
  /** Awaited after the last task, while the copies still exist. */
  afterTasks?(tests: TestAccess): Promise<void>
  /** Plans again, since what is installed decides which tools run by default. */
  replan(): Promise<{ plan: Plan; repository: Repository }>
}

export interface ToolRun extends Pick<Report, 'projects' | 'unchecked' | 'not_covered' | 'fixed' | 'patch' | 'notes'> {
  checks: ToolChecks
  findings: RawFinding[]
}

async function toolFinder({ tasks }: Plan): Promise<TaskContext['toolOf']> {
  const tools = new Map(await Promise.all(tasks.map(async (task) => [task.id, await toolFor(task)] as const)))
  return ({ id }) => tools.get(id) as Tool
}

/** Runs the plan's tasks, and tells the front door as each check starts and ends. */
async function runPlan(
  input: ToolsInput,
  context: TaskContext,
  failedInstalls: readonly InstallFailure[],
): Promise<ToolRun> {
  const { plan, settings, signal } = context
  const holdsSecret = async (text: string): Promise<boolean> => (await input.mask(text)) !== text
  const cache = resultCache(context, input.cache, holdsSecret)
  const results = new Map<Task, TaskResult>(plan.tasks.map((task) => [task, STOPPED]))
  const pending = new Set(plan.tasks)
  const starts: Partial<Record<ToolCheck, number>> = {}
  const spans: Partial<Record<ToolCheck, number>> = {}
  const began = Date.now()
  const asked = new Set<ToolCheck>()

  await runInOrder(context, async (task) => {
    const { check } = task
    if (starts[check] === undefined) input.progress?.({ type: 'started', check })
    starts[check] ??= performance.now()
    const failure = signal.aborted ? undefined : failedInstallOf(task, failedInstalls)
    const result = failure ? NOT_INSTALLED : await runTask(context, task, cache)
    const earlier = results.get(task) ?? STOPPED
    const retries = Math.min(settings.max_retries, earlier.retries + result.retries)
    results.set(task, { ...result, retries, fixed: [...earlier.fixed, ...result.fixed] })
    pending.delete(task)

    const ms = Math.round(performance.now() - starts[check])
    spans[check] = ms
    if (input.progress && ![...pending].some((one) => one.check === check))
      input.progress({ type: 'finished', check, status: combinedOutcome(partsOf(context, results, check)).status, ms })
    if (hasFailed(result) && retries > 0 && pending.size > 0 && !asked.has(check) && !signal.aborted) {
      asked.add(check)
      await input.onFailure?.(
        `${checkOf(check).title} still fails after ${retries} ${retries === 1 ? 'retry' : 'retries'}.`,
      )
    }
    return result
  })

  await cache.save()
  await input.afterTasks?.(testAccess(context, results, began))
  const hasFixes = [...results.values()].some(({ rewrites }) => rewrites.length > 0)
  return {
    checks: toolChecks((check) => partsOf(context, results, check, spans[check])),
    findings: [
      ...(signal.aborted ? [] : installFindings(context, failedInstalls)),
      ...allFindings(context.repository.graph, results),
    ],
    projects: projectResults(context, results),
    fixed: fixedFiles(results),
    not_covered: notCovered(results),
    unchecked: uncheckedFiles(context, results),
    ...(hasFixes
      ? await (await import('./fixes/patch.js')).offeredPatch(context, results, holdsSecret)
      : { notes: [] }),
  }
}

/** Installs, and runs every task of the plan. */
export async function runTools(input: ToolsInput): Promise<ToolRun> {
  const { change, settings, signal, inCi, mask } = input
  let shown: Promise<void> = Promise.resolve()
  const progress = (event: Progress): void => {
    if (event.type !== 'command' || !input.progress) return
    shown = shown.then(async () =>
      input.progress?.({ ...event, command: await mask(event.command), text: await mask(event.text) }),
    )
  }
  const guard = openGuard(change, input.lock, inCi)
  const installs = settings.install ? input.plan.installs : []
  if (installs.length > 0) await guard.begin()
  const refusal = installs.length > 0 ? await input.beforeInstall?.() : undefined
  const failedInstalls = await runInstalls({ change, settings, signal, progress }, installs, refusal)

  const { plan, repository } = installs.length > 0 ? await input.replan() : input
  const installsOwn = settings.install && !refusal
  const failedOwnInstalls = await runOwnInstalls({ change, settings, signal, progress }, installsOwn ? plan.tasks : [])
  const isReached = reachTest(change, repository, plan)
  const toolOf = await toolFinder(plan)
  const { remove, ...copies } = openCopies(change, headCodeTest(change, isReached))
  const context = {
    change,
    settings,
    signal,
    inCi,
    plan,
    repository,
    guard,
    progress,
    toolOf,
    isReached,
    failedOwnInstalls,
    ...copies,
  }
  try {
    const run = await runPlan(input, context, failedInstalls)
    const artifacts = new Set(plan.tasks.flatMap((task) => artifactsOf(context, task)))
    return { ...run, notes: [...run.notes, ...(await guard.close(artifacts))] }
  } finally {
    await remove()
    await shown
  }
}
