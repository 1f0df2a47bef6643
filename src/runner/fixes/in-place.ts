import { messageOf } from '../../types/input-error.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import type { TaskContext } from '../context.js'
import { type Attempt, hasEnded, notStarted } from '../parse-output.js'
import type { Rewrite } from '../task-result.js'
import { type RewritingAttempt, watchFiles } from './rewrites.js'

/** With `fix: apply` its `rewrites` stay; otherwise they are undone. */
export interface InPlaceRun extends RewritingAttempt {
  /** Files that it rewrote and was not given. They are always put back. */
  strays: string[]
}

/** Runs a task's check or fixer in the work tree, under the guard if it may rewrite. */
export async function runInPlace(context: TaskContext, task: Task, fix = false): Promise<InPlaceRun> {
  const { root } = context.change
  const applies = context.settings.fix === 'apply'
  let started = false
  const start = (): Promise<Attempt> => {
    started = true
    return attempt(context, task, { root, fix })
  }
  if (!fix && !task.rewrites) return { ...(await start()), rewrites: [], strays: [] }

  const changes = watchFiles(root, task.files)
  // A fixer that was cut short may have left half a file, or an empty one, and none has a reason to remove one.
  const isLost = ({ after }: Rewrite, { outcome }: Attempt): boolean =>
    after === null || (after === '' && outcome.type === 'failed')
  try {
    return await context.guard.rewriting(task, start, (tried, rewritten) => {
      const rewrites = hasEnded(tried) ? changes().filter((one) => !applies || !isLost(one, tried)) : []
      const strays = rewritten.filter((path) => !task.files.includes(path))
      return { result: { ...tried, rewrites, strays }, keep: applies ? rewrites.map(({ path }) => path) : [] }
    })
  } catch (error) {
    if (started) throw error
    const reason = `${task.name} may rewrite files, and their originals could not be saved first: ${messageOf(error)}.`
    return { ...notStarted(reason), rewrites: [], strays: [] }
  }
}
