import { join } from 'node:path'
import { statOf } from '../system/files.js'
import { isFileCheck } from '../types/check-names.js'
import { messageOf } from '../types/input-error.js'
import type { Task } from '../types/task.js'
import { isChanged, isSyntaxCheck } from './baseline/base-side.js'
import type { ResultCache } from './cache/result-cache.js'
import { runBuild } from './checks/build-check.js'
import { runFileCheck } from './checks/file-check.js'
import { runGenerator } from './checks/generator-check.js'
import { runTests } from './checks/test-check.js'
import type { TaskContext } from './context.js'
import { notInstalled } from './parse-output.js'
import { environmentOf, programOf } from './task-environment.js'
import { emptyResult, incompleteResult, STOPPED, type TaskResult } from './task-result.js'

/** Why a task cannot start. Some tools would pass over a file that git knows and they cannot open. */
function obstacleTo({ change }: TaskContext, task: Task): string | undefined {
  const given = task.scope === 'project' ? [] : task.files.filter((path) => isChanged(change, path))
  const absent = [task.folder, ...given].find((path) => !statOf(join(change.root, path)))
  if (absent?.includes('\uFFFD'))
    return `${absent} cannot be handed to ${task.name}, since its name is not UTF-8. Rename it.`
  if (absent)
    return `${absent} is not in the work tree. If the checkout is sparse, add it with \`git sparse-checkout add\`.`
  return undefined
}

function withoutProgram({ toolOf, failedOwnInstalls }: TaskContext, task: Task): TaskResult {
  const cause = failedOwnInstalls.get(task.ownInstall?.binFolder ?? '')
  if (task.ifUnavailable)
    return emptyResult({ type: 'unavailable', reason: cause ?? `${task.program[0]} is not installed.` })
  return incompleteResult(task, [notInstalled(task, toolOf(task)), ...(cause ? [cause] : [])].join(' '))
}

/** Never throws: a task that cannot be run is incomplete. */
export async function runTask(context: TaskContext, task: Task, cache: ResultCache): Promise<TaskResult> {
  if (context.signal.aborted) return STOPPED
  try {
    const obstacle = obstacleTo(context, task)
    if (obstacle) return incompleteResult(task, obstacle)
    if (!programOf(task, environmentOf(context.repository, task))) return withoutProgram(context, task)
    const result = await cache.through(task, async () => {
      await context.guard.begin()
      if (isFileCheck(task.check) && !task.generates) return runFileCheck(context, task)
      const run = task.generates ? runGenerator : task.check === 'build' ? runBuild : runTests
      const started = performance.now()
      const ran = await run(context, task)
      if (task.generates || (task.check === 'build' && !isSyntaxCheck(task))) context.treeWasBuilt()
      return { ...ran, ms: Math.round(performance.now() - started) }
    })
    // A shell line shows only by running that it lacks a program.
    const cause = task.line !== undefined && context.failedOwnInstalls.get(task.ownInstall?.binFolder ?? '')
    return cause && result.outcome.type === 'incomplete'
      ? incompleteResult(task, `${result.outcome.reason} ${cause}`)
      : result
  } catch (error) {
    return incompleteResult(task, `${task.name} could not be run: ${messageOf(error)}`)
  }
}
