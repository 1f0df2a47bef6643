// What the planner chooses for some files in memory, without running anything.
import { affectedProjects } from '../../src/discover/affected.js'
import { choicesOf, draftsOf } from '../../src/discover/choose.js'
import { takes, taskOf } from '../../src/discover/draft.js'
import { makePlan } from '../../src/discover/plan.js'
import { loadCi } from '../../src/discover/workflows/load-ci.js'
import type { Language } from '../../src/projects/language.js'
import { idOf, repositoryOf } from '../../src/projects/repository.js'
import { treeOf } from '../../src/projects/tree.js'
import type { Call, TaskDraft } from '../../src/tools/tool.js'
import { TOOL_CHECKS, type ToolCheck } from '../../src/types/check-names.js'
import { folderOf, nameOf } from '../../src/types/paths.js'
import { readSettings, withDefaults } from '../../src/types/read-settings.js'
import { tempFolder } from './repo.js'
import './toolchains.js'

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`

export async function planned(
  language: Language | undefined,
  files: Record<string, string>,
  root = tempFolder(),
  config: Record<string, unknown> = {},
) {
  const paths = Object.keys(files)
  const tree = treeOf(root, paths, (path) => files[path])
  await language?.prepare?.(tree)
  const folders = new Set(paths.filter((path) => language?.isMarker(nameOf(path), path, tree)).map(folderOf))
  const projects = language?.projects([...folders], tree) ?? []
  const known = projects.map((one) => ({ ...one, language, overrides: {} }))
  const repository = repositoryOf(tree, known, `${root}-environments`)
  const { values, problems } = await readSettings(config, 'config')
  if (problems.length > 0) throw new Error(problems.join('\n'))
  const settings = withDefaults(values)
  const choices = await choicesOf(repository, settings, await loadCi(tree, settings))

  const project = (path: string) => {
    const found = known.find((one) => one.path === path)
    if (!found) throw new Error(`${path} is no project`)
    return found
  }
  const chosen = (draft: TaskDraft, owner = repository.graph.nearest(draft.folder)[0]) => ({
    ...taskOf(draft),
    projects: owner ? [idOf(owner)] : [],
    files: tree.below(owner?.path ?? '.').filter((path) => takes(draft, path)),
    row: draft.tool,
    takes: (path: string) => takes(draft, path),
    folderFor: draft.folderFor,
    environment: () => repository.environmentOf(owner, draft.folder),
  })
  const tasksOf = (path: string, check: ToolCheck) =>
    draftsOf(choices.forProject(project(path), check)).map((draft) => chosen(draft, project(path)))

  return {
    projects,
    repository,
    choose: (path = '.') =>
      Object.fromEntries(TOOL_CHECKS.map((check) => [check, tasksOf(path, check)])) as Record<
        ToolCheck,
        ReturnType<typeof tasksOf>
      >,
    general: choices.general.map((draft) => chosen(draft)),
    install: (path = '.', ...edited: string[]) =>
      language?.install?.(project(path), repository.contextOf(project(path)), (file) => edited.includes(file)),
    isUnbuilt: (path = '.') => language?.isUnbuilt?.(project(path), repository.contextOf(project(path))),
    environment: (path = '.') => repository.environmentOf(project(path), path),
    /** The plan for a change that edits these files. */
    async plan(...edited: string[]) {
      const changed = edited.map((path) => ({ path, oldPath: path, status: 'modified', kind: 'file' }) as const)
      const affected = await affectedProjects(repository.graph, tree, { files: changed, outside: [], folder: '.' }, [])
      return makePlan({
        repository,
        settings,
        choices,
        affected,
        changed,
        isRegularFile: tree.has,
        recheck: () => [],
        isExcluded: () => false,
      })
    },
  }
}

export type Chosen = Awaited<ReturnType<typeof planned>>['general'][number]

/** Each task as `name in folder`. */
export const tools = (tasks: readonly Pick<Chosen, 'name' | 'folder'>[]) =>
  tasks.map(({ name, folder }) => `${name} in ${folder}`)

/** A start of the task for the file `F` and the report `R`. */
export const callOf = ({ args, options, check, line, environment }: Chosen, more: Partial<Call> = {}): Call => ({
  args,
  options,
  check,
  line,
  files: ['F'],
  cwd: '/',
  workTree: more.cwd ?? '/',
  inCopy: false,
  report: 'R',
  cacheFolder: 'C',
  started: 0,
  environment: environment(),
  ...more,
})

export const argumentsOf = (tasks: readonly Chosen[], cwd = '/') =>
  tasks.map((task) => [task.row.command(callOf(task, { cwd }))].flat().join(' '))

/** Those of these files that the first task would be given. */
export const taken = (tasks: readonly Chosen[], ...files: string[]) => files.filter((file) => tasks[0]?.takes(file))
