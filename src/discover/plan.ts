// From what a repository chose and what changed, to this shard's tasks.
import { cleanFolder, type KnownProject } from '../projects/find-projects.js'
import { withDependencies } from '../projects/graph.js'
import { idOf } from '../projects/repository.js'
import type { TaskDraft } from '../tools/tool.js'
import type { ChangedFile } from '../types/change.js'
import { isFileCheck, TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { distinct, groupBy } from '../types/lists.js'
import { isInside } from '../types/paths.js'
import { isFirstShard, type Settings, wants } from '../types/settings.js'
import type { InstallStep } from '../types/task.js'
import type { Plan, ProjectPlan } from '../types/task-plan.js'
import type { Affected } from './affected.js'
import { type Choices, switchedOff } from './choose.js'
import { checkOfDraft, nameOfDraft, scopeOf } from './draft.js'
import { shardOf } from './shards.js'
import type { GeneralDraft } from './source.js'
import { type FileRules, generalFiles, projectFiles } from './task-files.js'
import { type Entry, type TaskList, taskList } from './task-list.js'
import { uncheckedFiles } from './unchecked.js'

export interface PlanInput extends FileRules {
  settings: Settings
  choices: Choices
  /** In all shards. */
  affected: readonly Affected[]
  changed: readonly ChangedFile[]
  /** Tools are given no link. */
  isRegularFile(path: string): boolean
}

const noFileFor = (check: ToolCheck, drafts: readonly TaskDraft[]): string =>
  `No ${isFileCheck(check) ? 'changed ' : ''}file for ${[...new Set(drafts.map(nameOfDraft))].join(' or ')}.`

function addProjectTasks(
  input: PlanInput,
  list: TaskList,
  affected: Omit<Affected, 'reason'>,
  check: ToolCheck,
): ProjectPlan['checks'][ToolCheck] {
  const choice = input.choices.forProject(affected.project, check)
  if ('skip' in choice) return choice
  const added = choice.drafts.flatMap((draft) => {
    const files = projectFiles(draft, affected, input)?.filter(input.isRegularFile)
    return files ? list.add(draft, [affected.project], files) : []
  })
  const entries = [...new Set(added)]
  if (check === 'tests') for (const [at, entry] of entries.entries()) entry.follows ??= entries.slice(0, at)
  return entries.length > 0 ? { tasks: entries.map(({ task }) => task.id) } : { skip: noFileFor(check, choice.drafts) }
}

/** Adds the tasks of no project that the change starts, and those that they name in `after`. */
function addGeneralTasks(input: PlanInput, list: TaskList, drafts: readonly GeneralDraft[]): void {
  const { choices, repository, changed, isRegularFile } = input
  const byTool = groupBy(list.entries(), ({ draft }) => draft.tool)
  function add(draft: GeneralDraft, isNeeded: boolean): Entry[] {
    // A project's script may run the same tool on some of the files.
    const same = draft.line === undefined ? (byTool.get(draft.tool) ?? []) : []
    const open = changed.filter(({ path }) => !same.some(({ files }) => files.has(path)))
    const files = generalFiles(draft, open, input) ?? (isNeeded && scopeOf(draft) === 'project' ? [] : undefined)
    if (!files) return []
    const entries = list.add(draft, repository.graph.nearest(draft.folder), files.filter(isRegularFile))
    for (const entry of entries) entry.follows ??= addNamed(draft.after)
    return entries
  }
  const addNamed = (keys: readonly string[] = []): Entry[] =>
    choices.general.filter(({ configKey = '' }) => keys.includes(configKey)).flatMap((other) => add(other, true))
  const tools = list.entries()
  for (const { folder, check, after } of choices.waits)
    for (const entry of tools.filter(({ task }) => task.check === check && isInside(task.folder, cleanFolder(folder))))
      entry.follows = [...(entry.follows ?? []), ...addNamed(after)]
  for (const draft of drafts) add(draft, false)
}

/** What the projects with work to do are missing. Equal steps of several projects run once. */
function installsFor(entries: readonly Entry[], { repository, changed }: PlanInput): InstallStep[] {
  const paths = new Set(changed.map(({ path }) => path))
  // A script above a package that is installed on its own has its own package's tools.
  const ownerOf = ({ task }: Entry, project: KnownProject): KnownProject =>
    (task.ecosystem === 'javascript' &&
      /^(script|workflow)$/.test(task.declaredBy.source) &&
      !isInside(task.folder, project.workspace) &&
      repository.graph.nearest(task.folder).find(({ language }) => language === project.language)) ||
    project
  const users = entries.flatMap((entry) => [...entry.projects].map((user) => ({ user, owner: ownerOf(entry, user) })))
  const needs = [...groupBy(users, ({ owner }) => owner)].flatMap(([owner, own]) => {
    const step = owner.language?.install?.(owner, repository.contextOf(owner), (path) => paths.has(path))
    return step ? distinct(own.map(({ user }) => user)).map((project) => ({ step, project })) : []
  })
  return [...groupBy(needs, ({ step }) => JSON.stringify([step.folder, step.commands])).values()].flatMap((same) =>
    same.slice(0, 1).map(({ step }) => ({ ...step, projects: same.map(({ project }) => idOf(project)) })),
  )
}

function collectTasks(input: PlanInput, shard: string | undefined) {
  const { repository, settings, choices, affected, changed } = input
  const { graph, tree } = repository
  const [index = 1, count = 1] = shard?.split('/').map(Number) ?? []
  const shards = shardOf(affected, count, tree)
  const mine = new Map(affected.filter(({ project }) => shards.get(project) === index).map((one) => [one.project, one]))
  // A task goes with its folder's project, whose install and build it may need.
  const shardOfFolder = (folder: string): number =>
    graph.nearest(folder).flatMap((project) => shards.get(project) ?? [])[0] ?? 1
  const general = choices.general.filter(({ folder }) => shardOfFolder(folder) === index)
  const hosts = general
    .filter((draft) => !isFileCheck(checkOfDraft(draft)) && generalFiles(draft, changed, input))
    .flatMap(({ folder }) => graph.nearest(folder))

  const list = taskList(graph)
  const projects: ProjectPlan[] = []
  const isUnbuilt = (project: KnownProject): boolean | undefined =>
    !switchedOff('build', settings, project) && project.language?.isUnbuilt?.(project, repository.contextOf(project))
  const ordered = new Set(withDependencies(graph, [...mine.keys(), ...hosts]))
  for (const project of ordered) {
    const own = mine.get(project)
    if (own) {
      const checks = Object.fromEntries(TOOL_CHECKS.map((check) => [check, addProjectTasks(input, list, own, check)]))
      projects.push({ ...idOf(project), reason: own.reason, checks: checks as ProjectPlan['checks'] })
    } else if (isUnbuilt(project)) addProjectTasks(input, list, { project, files: [] }, 'build')
  }
  const read = new Set([...new Set(list.entries().map(({ draft }) => draft.needsBuilds ?? []))].flat())
  for (const project of withDependencies(graph, [...read].flatMap(graph.nearest)))
    if (!ordered.has(project) && isUnbuilt(project)) addProjectTasks(input, list, { project, files: [] }, 'build')
  addGeneralTasks(input, list, general)
  return { list, projects, general }
}

export function makePlan(input: PlanInput): Plan {
  const { repository, settings, choices, changed } = input
  const { graph } = repository
  const { list, projects, general } = collectTasks(input, settings.shard)
  // The first shard speaks for all. A run of the tests or the reviews alone leaves that to another.
  const namesGaps = isFirstShard(settings) && TOOL_CHECKS.some((check) => check !== 'tests' && wants(settings, check))
  const inAllShards = (): Entry[] => (settings.shard ? collectTasks(input, undefined).list : list).entries()
  const tasks = list.tasks()
  const whySkipped = (check: ToolCheck): string | undefined => {
    const idle = general.filter((draft) => checkOfDraft(draft) === check)
    const off = switchedOff(check, settings)
    if (off || projects.length > 0) return off
    if (idle.length > 0) return noFileFor(check, idle)
    if (graph.projects.length === 0) return 'There is no project, and no task for this check.'
    return `No project ${settings.shard ? 'of this shard ' : ''}is affected.`
  }
  const skipped = TOOL_CHECKS.flatMap((check) => {
    const reason = !tasks.some((task) => task.check === check) && whySkipped(check)
    return reason ? [[check, reason]] : []
  })
  return {
    projects,
    installs: settings.install && tasks.length > 0 ? [...installsFor(list.entries(), input), ...choices.setup] : [],
    tasks,
    skipped: Object.fromEntries(skipped),
    notCovered: isFirstShard(settings) ? [...choices.notCovered] : [],
    unchecked: namesGaps ? uncheckedFiles(changed, inAllShards(), repository) : [],
  }
}
