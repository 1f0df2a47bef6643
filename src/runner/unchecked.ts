import { isPresent } from '../types/change.js'
import { extensionOf } from '../types/paths.js'
import type { Report } from '../types/report.js'
import type { Task } from '../types/task.js'
import { projectsOf, type TaskContext } from './context.js'
import { hasFailed, type TaskResult } from './task-result.js'

const NOT_COMPILED = 'No build compiles it: it is behind a feature, a build tag or a platform, or nothing includes it.'

/** Changed source files that the plan gave to tools, and that those say they left out. */
export function uncheckedFiles(
  { change, repository }: TaskContext,
  results: ReadonlyMap<Task, TaskResult>,
): Report['unchecked'] {
  const tasks = [...results].map(([task, result]) => ({
    task,
    isFailedBuild: task.check === 'build' && hasFailed(result),
    projects: projectsOf(repository, task),
    given: new Set(task.files),
    compiled: result.compiled && new Set(result.compiled),
    ignored: new Set(result.outcome.type === 'skipped' ? task.files : result.ignored),
  }))
  return change.files.flatMap((file) => {
    const { path, excluded } = file
    const owner = repository.graph
      .ownersOf(path)
      .find(({ language }) => language?.extensions.includes(extensionOf(path)))
    if (!isPresent(file) || excluded || !owner) return []
    const own = tasks.filter(({ projects }) => projects.includes(owner))
    // A build that fails does not say what it compiled.
    if (own.some(({ compiled, isFailedBuild }) => isFailedBuild || compiled?.has(path))) return []
    if (own.some(({ compiled }) => compiled)) return { path, reason: NOT_COMPILED }

    const takers = tasks.filter(({ task, given }) => given.has(path) && task.check !== 'tests')
    const isBuilt = own.some(({ task }) => task.check === 'build' && task.scope === 'project')
    if (isBuilt || takers.length === 0 || takers.some(({ ignored }) => !ignored.has(path))) return []
    return { path, reason: `It is ignored by ${[...new Set(takers.map(({ task }) => task.name))].join(' and ')}.` }
  })
}
