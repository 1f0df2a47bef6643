// Plans the base with the same code as the head, when the change edits a file that planning rests on.
import { isDeepStrictEqual } from 'node:util'
import type { LoadedChange } from '../../change/load.js'
import type { KnownProject } from '../../projects/find-projects.js'
import { idOf, type Repository } from '../../projects/repository.js'
import type { TaskDraft } from '../../tools/tool.js'
import { isFileCheck } from '../../types/check-names.js'
import { distinct, groupBy } from '../../types/lists.js'
import type { Settings } from '../../types/settings.js'
import type { Task } from '../../types/task.js'
import type { Plan } from '../../types/task-plan.js'
import type { Affected } from '../affected.js'
import { allDraftsOf, type Choices, choicesOf } from '../choose.js'
import { taskOf } from '../draft.js'
import { makePlan } from '../plan.js'
import { readRepository } from '../read-repository.js'
import { loadCi } from '../workflows/load-ci.js'
import { onBaseTree } from './base-tree.js'

export interface BasePlan extends Pick<Choices, 'general' | 'portable'> {
  /** Of all its projects. */
  folders: ReadonlySet<string>
  /** Those that were asked for. */
  projects: { project: KnownProject; drafts: TaskDraft[] }[]
  /** For the affected projects. */
  testTasks: Task[]
}

function testTasksOf(
  repository: Repository,
  settings: Settings,
  choices: Choices,
  affected: readonly Affected[],
): Task[] {
  const same = affected.flatMap((one) => {
    const project = repository.project(idOf(one.project))
    return project ? { ...one, project } : []
  })
  const { tasks } = makePlan({
    repository,
    settings: { ...settings, checks: ['tests'], shard: undefined, install: false },
    choices,
    affected: same,
    changed: affected.flatMap(({ files }) => files),
    isRegularFile: repository.tree.has,
    recheck: () => [],
    isExcluded: () => false,
  })
  return tasks.filter(({ check }) => check === 'tests')
}

export const planBase = (
  change: LoadedChange,
  settings: Settings,
  affected: readonly Affected[],
  isWanted: (project: KnownProject) => boolean,
): Promise<BasePlan> =>
  onBaseTree(change, async (tree) => {
    const repository = await readRepository(tree, settings, change.folder)
    const choices = await choicesOf(repository, settings, await loadCi(tree, settings))
    const { projects } = repository.graph
    return {
      folders: new Set(projects.map(({ path }) => path)),
      projects: projects.filter(isWanted).map((project) => ({ project, drafts: allDraftsOf(choices, project) })),
      general: choices.general,
      portable: choices.portable,
      testTasks: testTasksOf(repository, settings, choices, affected),
    }
  })

const startOf = ({ program, args, globs = [], line, options, env }: Task): Task['onBase'] => ({
  program,
  args,
  globs,
  line,
  options,
  env,
})
const placeOf = ({ check, ecosystem, tool, name, folder }: Task): string =>
  JSON.stringify([check, ecosystem, tool, name, folder])

/** Where the change gives a formatter or linter other arguments, the base is still checked with its own. */
export function withBaseArguments(plan: Plan, { projects, general }: BasePlan): Plan {
  const before = groupBy(
    [...projects.flatMap(({ drafts }) => drafts), ...general].map((draft) => taskOf(draft)),
    placeOf,
  )
  const tasks = plan.tasks.map((task) => {
    const [only, other] = distinct(before.get(placeOf(task))?.map(startOf) ?? [])
    return isFileCheck(task.check) && only && !other && !isDeepStrictEqual(only, startOf(task))
      ? { ...task, onBase: only }
      : task
  })
  return { ...plan, tasks }
}
