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
import { allFindings, fixedFiles, partsOf, projectResults, type ToolChecks, toolChecks } from './check-results.js'
import { projectsOf, type TaskContext } from './context.js'
import { openCopies } from './copies/copies.js'
import { openGuard } from './guard/guard.js'
import type { TreeLock } from './guard/tree-lock.js'
import { failedInstallOf, type InstallFailure, runInstalls } from './install.js'
import { runTask } from './run-task.js'
import { runInOrder } from './task-order.js'
import { hasFailed, incompleteResult, STOPPED, type TaskResult } from './task-result.js'
import { type TestAccess, testAccess } from './test-access.js'
import { uncheckedFiles } from './unchecked.js'

export interface ToolsInput extends Pick<TaskContext, 'change' | 'settings' | 'signal' | 'plan' | 'repository'> {
  cache: Cache
  lock: TreeLock | undefined
  /** Nobody else writes in a CI job's work tree. */
  inCi: boolean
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

export interface ToolRun extends Pick<Report, 'projects' | 'unchecked' | 'fixed' | 'patch' | 'notes'> {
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
  const cached = resultCache(context, input.cache, holdsSecret)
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
    const result = failure ? incompleteResult(task, failure.reason, failure.tail) : await runTask(context, task, cached)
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

  await input.afterTasks?.(testAccess(context, results, began))
  const hasFixes = [...results.values()].some(({ rewrites }) => rewrites.length > 0)
  return {
    checks: toolChecks((check) => partsOf(context, results, check, spans[check])),
    findings: allFindings(context.repository.graph, results),
    projects: projectResults(context, results),
    fixed: fixedFiles(results),
    unchecked: uncheckedFiles(context, results),
    ...(hasFixes
      ? await (await import('./fixes/patch.js')).offeredPatch(context, results, holdsSecret)
      : { notes: [] }),
  }
}

const artifactsOf = ({ plan, repository, toolOf }: TaskContext): string[] =>
  plan.tasks.flatMap((task) => [
    ...(toolOf(task).artifacts ?? []),
    ...projectsOf(repository, task).flatMap(({ language }) => language?.artifacts ?? []),
  ])

/** Installs, runs every task of the plan, and leaves the work tree as it was but for the fixes that were asked for. */
export async function runTools(input: ToolsInput): Promise<ToolRun> {
  const { change, settings, signal, mask } = input
  let shown: Promise<void> = Promise.resolve()
  const progress = (event: Progress): void => {
    if (event.type !== 'command' || !input.progress) return
    shown = shown.then(async () =>
      input.progress?.({ ...event, command: await mask(event.command), text: await mask(event.text) }),
    )
  }
  const guard = openGuard(change.root, change.checkout, input.lock)
  const { withCopy, remove } = openCopies(change)
  const notes: string[] = []
  let artifacts: string[] = []
  try {
    const installs = settings.install ? input.plan.installs : []
    if (installs.length > 0) guard.begin()
    const refusal = installs.length > 0 ? await input.beforeInstall?.() : undefined
    const failedInstalls = refusal
      ? installs.map((step) => ({ step, reason: refusal, tail: '' }))
      : await runInstalls({ change, settings, signal, progress }, installs)
    const { plan, repository } = installs.length > 0 ? await input.replan() : input
    const context = {
      change,
      settings,
      signal,
      plan,
      repository,
      guard,
      withCopy,
      progress,
      toolOf: await toolFinder(plan),
    }
    artifacts = artifactsOf(context)
    const run = await runPlan(input, context, failedInstalls)
    notes.push(...run.notes)
    return { ...run, notes }
  } finally {
    notes.push(...(await guard.close({ artifacts: new Set(artifacts), attended: input.onFailure !== undefined })))
    remove()
    await shown
  }
}
