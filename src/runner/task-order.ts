import { availableParallelism } from 'node:os'
import { weightOf } from '../discover/shards.js'
import { isFileCheck, type ToolCheck } from '../types/check-names.js'
import type { Task } from '../types/task.js'
import type { TaskContext } from './context.js'
import { type Scheduled, schedule } from './scheduler.js'
import type { TaskResult } from './task-result.js'

const RELATIVE_COST: Record<ToolCheck, number> = { formatter: 1, linter: 2, build: 3, tests: 4 }

/** These tasks and all that they wait for, in the plan's order. */
export function withEarlier(all: readonly Task[], tasks: readonly Task[]): Task[] {
  const ids = new Set(tasks.map(({ id }) => id))
  for (const { id, after } of all.toReversed()) if (ids.has(id)) for (const earlier of after) ids.add(earlier)
  return all.filter(({ id }) => ids.has(id))
}

/**
 * Runs every task of the plan. Those that may rewrite files go first, so that the rest see the tree at rest. `run` is
 * called a second time for a task whose files another has fixed since.
 */
export async function runInOrder(
  { plan, settings, repository }: TaskContext,
  run: (task: Task) => Promise<TaskResult>,
): Promise<void> {
  const results = new Map<Task, TaskResult>()
  const mayRewrite = ({ check, rewrites, canFix, generates }: Task): boolean =>
    generates || (isFileCheck(check) && (rewrites || (settings.fix === 'apply' && canFix)))

  async function runAll(tasks: readonly Task[]): Promise<void> {
    const scheduled = new Map<string, Scheduled>()
    for (const task of tasks)
      scheduled.set(task.id, {
        after: task.after.flatMap((id) => scheduled.get(id) ?? []),
        weight: RELATIVE_COST[task.check] * weightOf(task.folder, repository.tree),
        lock: task.lock,
        rewrites: task.generates ? '.' : mayRewrite(task) ? task.folder : undefined,
        run: async () => void results.set(task, await run(task)),
      })
    await schedule([...scheduled.values()], Math.max(2, availableParallelism()))
  }

  const rewriters = plan.tasks.filter(mayRewrite)
  const [formatters, linters] = (['formatter', 'linter'] as const).map((check) =>
    rewriters.filter((task) => task.check === check && !task.generates),
  ) as [Task[], Task[]]
  const runFirstTime = (tasks: readonly Task[]): Promise<void> =>
    runAll(withEarlier(plan.tasks, tasks).filter((task) => !results.has(task)))
  await runFirstTime(rewriters.filter(({ generates }) => generates))
  await runFirstTime(formatters)
  await runFirstTime(rewriters)

  // A linter's fix may need formatting in turn, and that moves the lines of what the linter still finds.
  const fixedBy = (tasks: readonly Task[]): Set<string | undefined> =>
    new Set(tasks.flatMap((task) => results.get(task)?.fixed ?? []))
  const linted = fixedBy(linters)
  const again = formatters.filter(({ files }) => files.some((path) => linted.has(path)))
  await runAll(again)
  const formatted = fixedBy(again)
  await runAll(linters.filter((task) => results.get(task)?.findings.some(({ path }) => formatted.has(path))))

  await runFirstTime(plan.tasks)
}
