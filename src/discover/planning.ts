// The way in: from a change and the settings to a plan.
import { join } from 'node:path'
import type { LoadedChange } from '../change/load.js'
import { type KnownProject, touchesFolder } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import { textOnDisk, treeOf } from '../projects/tree.js'
import { memoize } from '../system/once.js'
import type { Tool } from '../tools/tool.js'
import type { ChangedFile } from '../types/change.js'
import { isFileCheck, TOOL_CHECKS } from '../types/check-names.js'
import type { RawFinding } from '../types/finding.js'
import { InputError } from '../types/input-error.js'
import { LANGUAGE_NAMES } from '../types/language-names.js'
import { nameOf } from '../types/paths.js'
import { isFirstShard, type Settings } from '../types/settings.js'
import type { Task } from '../types/task.js'
import type { Plan } from '../types/task-plan.js'
import { type Affected, affectedProjects } from './affected.js'
import { onBaseTree } from './base/base-tree.js'
import type { ConfigSides } from './base/removed-checks.js'
import { type Choices, choicesOf, switchedOff } from './choose.js'
import { foldersToRecheck, toolEdits } from './config-edits.js'
import { linksIn } from './links.js'
import { makePlan, type PlanInput } from './plan.js'
import { readRepository } from './read-repository.js'
import { loadCi } from './workflows/load-ci.js'

export interface Planning {
  plan: Plan
  repository: Repository
  choices: Choices
  /** In all shards. */
  affected: Affected[]
  /** Whether the checked folder has a project, a task or a configured tool. */
  recognized: boolean
  /** The files that planning read. */
  consulted: ReadonlySet<string>
}

export const wantsTools = (settings: Settings): boolean => TOOL_CHECKS.some((check) => !switchedOff(check, settings))

/** The base's projects, if an edited or deleted manifest may have cut some project off from what it needs. */
async function formerProjects(
  change: LoadedChange,
  settings: Settings,
  { graph, tree }: Repository,
): Promise<readonly KnownProject[]> {
  const wasManifest = ({ oldPath }: ChangedFile): boolean =>
    oldPath !== undefined && graph.languages.some((language) => language.isMarker(nameOf(oldPath), oldPath, tree))
  if (!change.base || graph.projects.length < 2 || ![...change.files, ...change.outside].some(wasManifest)) return []
  return (await onBaseTree(change, (base) => readRepository(base, settings, change.folder))).graph.projects
}

/** Git is asked about the attributes of untouched files only when a formatter or linter is to get some. */
async function withoutExcluded(change: LoadedChange, input: Omit<PlanInput, 'isExcluded'>): Promise<Plan> {
  const excluded = new Set(change.files.flatMap((file) => (file.excluded ? file.path : [])))
  const planned = (): Plan => makePlan({ ...input, isExcluded: (path) => excluded.has(path) })
  const plan = planned()
  const changed = new Set(change.files.map(({ path }) => path))
  const given = new Set(plan.tasks.flatMap(({ check, files }) => (isFileCheck(check) ? files : [])))
  const untouched = [...given].filter((path) => !changed.has(path))
  const unwanted = untouched.length > 0 ? untouched.filter(await change.excludes(untouched)) : []
  for (const path of unwanted) excluded.add(path)
  return unwanted.length > 0 ? planned() : plan
}

/** Plans from the work tree. It runs none of the repository's code. */
export async function planFor(change: LoadedChange, settings: Settings): Promise<Planning> {
  const { root, folder, checkout } = change
  const consulted = new Set<string>()
  const paths = [...checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path))
  const tree = treeOf(root, paths, (path) => {
    consulted.add(path)
    return textOnDisk(root, path)
  })
  const repository = await readRepository(tree, settings, folder)
  const { graph } = repository
  // A pull request cannot edit the steps that judge it.
  const ci =
    change.policy && change.base
      ? await onBaseTree(change, (base) => loadCi(base, settings))
      : await loadCi(tree, settings)
  const choices = await choicesOf(repository, settings, ci)
  const affected = await affectedProjects(
    graph,
    tree,
    change,
    await formerProjects(change, settings, repository),
    linksIn(change),
  )
  const isRegularFile = (path: string): boolean => checkout.entries.get(path)?.kind === 'file'
  const edits = await toolEdits(change, repository)
  const recheck = memoize((tool: Tool) => foldersToRecheck(edits, tool))
  const plan = await withoutExcluded(change, {
    repository,
    settings,
    choices,
    affected,
    changed: change.files,
    isRegularFile,
    recheck,
  })
  const recognized =
    graph.projects.some((project) => touchesFolder(project, folder)) ||
    choices.general.length > 0 ||
    Object.keys(settings.tasks).length > 0
  return { plan, repository, choices, affected, recognized, consulted }
}

export const noProjectError = ({ root, folder }: LoadedChange): InputError =>
  new InputError(
    `No project was recognised in ${join(root, folder)}. Set language (${LANGUAGE_NAMES.join(', ')}); or give format_command, lint_command, build_command or test_command; or declare tasks in the config file; or set checks to code_review,security_review, which need no project.`,
  )

export interface ComparedPlanning extends Planning {
  removals: RawFinding[]
  /** Set when the base may run its tests in another way. */
  baseTestTasks?: Task[]
  /** Plans again, as after an install. */
  replan(): Promise<Planning>
}

/** The plan, and the checks that the change takes out of it. `configs` are a pull request's two config files. */
export async function planWithRemovals(
  change: LoadedChange,
  settings: Settings,
  configs?: ConfigSides,
): Promise<ComparedPlanning> {
  const planning = await planFor(change, settings)
  const mayRemove = [...change.files, ...change.outside].some(
    ({ path, status }) => status !== 'modified' || planning.consulted.has(path) || path.startsWith('.github/'),
  )
  const replan = (): Promise<Planning> => planFor(change, settings)
  if (!change.base || !mayRemove || !wantsTools(settings)) return { ...planning, removals: [], replan }

  const { compareWithBase } = await import('./base/removed-checks.js')
  const { withBaseArguments } = await import('./base/base-plan.js')
  const { removals, base } = await compareWithBase(change, settings, planning, configs)
  const compared = (one: Planning): Planning => (base ? { ...one, plan: withBaseArguments(one.plan, base) } : one)
  return {
    ...compared(planning),
    removals: isFirstShard(settings) ? removals : [],
    baseTestTasks: base?.testTasks,
    replan: async () => compared(await replan()),
  }
}
