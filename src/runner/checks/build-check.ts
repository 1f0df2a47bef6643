import type { Problem } from '../../tools/parsed-output.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { hasBaseline, isChanged, isSyntaxCheck } from '../baseline/base-side.js'
import { hiddenByConfig } from '../baseline/hidden-by-config.js'
import type { TaskContext } from '../context.js'
import { emptyResult, findingOf, resultOf, type TaskResult } from '../task-result.js'
import { withRetry } from './retry.js'

/** Runs a build, and once more if it fails. */
export async function runBuild(context: TaskContext, task: Task): Promise<TaskResult> {
  const { change } = context
  // What a syntax check says of an untouched file, it would say on the base.
  const onlyChanged = hasBaseline(context) && isSyntaxCheck(task)
  const narrows = onlyChanged && change.files.length > 0
  const files = narrows ? task.files.filter((path) => isChanged(change, path)) : task.files
  if (narrows && files.length === 0)
    return emptyResult({ type: 'skipped', reason: `No changed file for ${task.name}.` })

  const counts = ({ path, warning }: Problem): boolean =>
    path === undefined || isChanged(change, path) || !(onlyChanged || warning)
  const { first, second } = await withRetry(context, async () => {
    const tried = await attempt(context, task, { files })
    return { ...tried, problems: tried.problems.filter(counts) }
  })
  const last = second && second.outcome.type !== 'aborted' ? second : first
  const findings = last.problems.map((problem) => findingOf(task, problem))
  const hidden = task.kind === 'type-checker' ? await hiddenByConfig(context, task, last) : []
  return resultOf(task, last, [...findings, ...hidden], second ? 1 : 0)
}
