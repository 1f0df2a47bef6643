// The hooks of .pre-commit-config.yaml as tasks. Those that cannot run here are listed as not covered.
import type { ProjectContext, Tree } from '../../projects/language.js'
import { faultOf, type Hook, hooksIn, PRE_COMMIT, prepareHooks } from '../../projects/pre-commit/hooks.js'
import type { Repository } from '../../projects/repository.js'
import { isSample } from '../../scanner/file-roles.js'
import { toolsOf } from '../../tools/table.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import { folderOf, isInside, nameOf, within } from '../../types/paths.js'
import type { Ecosystem, NotCovered } from '../../types/task.js'
import { checkOfTool, takes } from '../draft.js'
import type { Declared, Source } from '../source.js'
import { argumentsFor, draftsOf, projectDrafts } from './known-hooks.js'
import { type HookContext, installOf, otherHookDraft } from './other-hooks.js'

/** vetgate's own hook would start it again, and the other is about the branch, not the change. */
const neverRuns = ({ id, repo, entry = '' }: Hook): boolean =>
  id === 'no-commit-to-branch' ||
  /^vetgate\b/.test(id) ||
  /\/vetgate(\.git)?\/?$/.test(repo) ||
  /(^|[\s/])vetgate(@\S+)?(\s|$)/.test(entry)

const placeOf = ({ id, entry = id }: Pick<Hook, 'id' | 'entry'>, folder = '.'): Omit<NotCovered, 'reason'> => ({
  workflow: within(folder, PRE_COMMIT),
  job: id,
  command: entry.trim().split('\n', 1)[0] ?? id,
})

function unreadable(tree: Tree, folder: string): NotCovered[] {
  const reason = faultOf(tree, folder)
  return reason ? [{ ...placeOf({ id: 'pre-commit' }, folder), reason }] : []
}

/** `install` cannot bring a tool that is not on PyPI and that only a hook names, so its absence must not block. */
function ifOnlyHooked(draft: TaskDraft, { dependsOn }: Pick<ProjectContext, 'dependsOn'>): TaskDraft {
  return draft.hook && !draft.tool.packages?.some(dependsOn) ? { ...draft, ifUnavailable: placeOf(draft.hook) } : draft
}

/** A tool of no language that is on PyPI, as its advice on installing says, gets the hook's version from there. */
function withOwnInstall(draft: TaskDraft, hook: Hook | undefined, context: HookContext): TaskDraft {
  const name = /^pipx install (\S+)$/.exec(draft.tool.install)?.[1]
  if (!hook || hook.repo === 'local') return draft
  if (!name) return ifOnlyHooked(draft, context)
  // A package that only wraps a program numbers its versions in its own way.
  const isVersioned = name === draft.tool.id || hook.repo.includes(name)
  return { ...draft, ownInstall: installOf(name, isVersioned ? hook : { ...hook, version: undefined }, context) }
}

/** The draft of a language's tool, for the hook's files that lie in no project of that language. */
function outsideProjects(tool: Tool, hook: Hook, { graph, tree }: Repository): TaskDraft[] {
  const homes = graph.projects.filter(({ language }) => language?.ecosystem === tool.ecosystem)
  const isOutside = (path: string): boolean => !homes.some((project) => isInside(path, project.path))
  if (!tool.files || tool.kind === 'type-checker' || !isOutside('.')) return []
  return draftsOf(tool, [hook], '.')
    .map((draft) => ({ ...draft, takes: (path: string) => isOutside(path) && !!draft.takes?.(path) }))
    .filter((draft) => tree.below('.').some((path) => takes(draft, path)))
}

/** The drafts of a hook that no project runs, or the reason why it cannot run. */
function rootDrafts(
  hook: Hook,
  tools: readonly Tool[],
  repository: Repository,
  context: HookContext,
): TaskDraft[] | string {
  const tool = tools.find((one) => argumentsFor(one, hook))
  if (tool?.ecosystem === 'general') return []
  const outside = tool ? outsideProjects(tool, hook, repository) : []
  const hasProjects = repository.graph.languages.some(({ ecosystem }) => ecosystem === tool?.ecosystem)
  const [program = ''] = tool?.program ?? []
  if (outside.length > 0 && context.environment().find(program)) return outside
  if (hasProjects) return outside.length > 0 ? `${program} is not installed for the files outside its projects.` : []
  const draft = otherHookDraft(hook, context)
  return typeof draft === 'string' ? draft : [{ ...draft, ifUnavailable: placeOf(hook) }]
}

function rootTasks(
  repository: Repository,
  tools: readonly Tool[],
  installs: boolean,
): Pick<Declared, 'tasks' | 'notCovered'> {
  const context = { ...repository.contextsIn('.')[0], installs }
  const hooks = hooksIn(repository.tree, '.').filter((hook) => !neverRuns(hook))
  const tasks = tools
    .filter(({ ecosystem }) => ecosystem === 'general')
    .flatMap((tool) => {
      const own = hooks.filter((hook) => argumentsFor(tool, hook))
      return draftsOf(tool, own, '.').map((draft) => withOwnInstall(draft, own[0], context))
    })
  const notCovered = unreadable(repository.tree, '.')
  for (const hook of hooks) {
    const drafts = rootDrafts(hook, tools, repository, context)
    if (typeof drafts === 'string') notCovered.push({ ...placeOf(hook), reason: drafts })
    else tasks.push(...drafts)
  }
  return { tasks, notCovered }
}

/** Of a config in a subfolder, only the known tools of the projects there run. */
function nestedGaps({ tree, graph }: Repository, tools: readonly Tool[], path: string): NotCovered[] {
  const folder = folderOf(path)
  const projects = graph.projects.filter((project) => isInside(project.path, folder))
  if (projects.length === 0 && isSample(path)) return []
  const own = tools.filter((tool) => projects.some(({ language }) => language?.ecosystem === tool.ecosystem))
  const reason = "Its config is not at the repository's root. Declare it as a task."
  const left = hooksIn(tree, folder).filter((hook) => !neverRuns(hook) && !own.some((tool) => argumentsFor(tool, hook)))
  return [...unreadable(tree, folder), ...left.map((hook) => ({ ...placeOf(hook, folder), reason }))]
}

export const hookTasks: Source = async (repository, { install }) => {
  const { tree, graph } = repository
  await prepareHooks(tree)
  // Python's and JavaScript's tools are common hooks in repositories of any language.
  const ecosystems = new Set<Ecosystem>([
    'general',
    'python',
    'javascript',
    ...graph.languages.map(({ ecosystem }) => ecosystem),
  ])
  const tools = (await Promise.all([...ecosystems].map(toolsOf))).flat()
  const { tasks, notCovered = [] } = tree.has(PRE_COMMIT) ? rootTasks(repository, tools, install) : {}
  const nested = tree.below('.').filter((path) => nameOf(path) === PRE_COMMIT && path !== PRE_COMMIT)
  return {
    forProject: (project, check) =>
      tools
        .filter((tool) => tool.ecosystem === project.language?.ecosystem && checkOfTool(tool) === check)
        .flatMap((tool) => projectDrafts(tool, tree, project))
        .map((draft) =>
          draft.tool.ecosystem === 'python' ? draft : ifOnlyHooked(draft, repository.contextOf(project)),
        ),
    tasks,
    notCovered: [...notCovered, ...nested.flatMap((path) => nestedGaps(repository, tools, path))],
  }
}
