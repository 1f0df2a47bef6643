// A linter that cannot read the base would make every old problem new. What the base lacks is borrowed from the head.
import { toolConfigTest } from '../../discover/tool-configs.js'
import { nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { type Attempt, failures } from '../attempt-outcome.js'
import { projectsOf, type TaskContext } from '../context.js'
import type { Overlay } from '../copies/overlay.js'

/** The changed configs, the changed files that stopped the tool, and the outputs of builds. */
export async function borrowedFiles(context: TaskContext, task: Task, onBase: Attempt): Promise<Overlay> {
  const { change, repository } = context
  const stoppers = new Set(
    onBase.outcome.type === 'stopped-early' ? failures(onBase.problems).map(({ path }) => path) : [],
  )
  const languages = projectsOf(repository, task).flatMap(({ language }) => language ?? [])
  const isConfig = await toolConfigTest(languages)
  const files = [...change.files, ...change.outside]
    .flatMap(({ path, oldPath = path }) => [path, oldPath])
    .filter((path) => stoppers.has(path) || isConfig(path) || languages.some(({ isShared }) => isShared(nameOf(path))))
  const outputs = await context.withCopy({ side: 'base' }, async ({ lacks }) => [...lacks])
  return [
    ...[...new Set(files)].map((path) => ({ path, from: 'head' as const })),
    ...outputs.map((path) => ({ path, from: 'ignored' as const })),
  ]
}
