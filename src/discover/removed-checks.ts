// Finds the tools and tasks that the base would run and the head would not.
import { isDeepStrictEqual } from 'node:util'
import type { LoadedChange } from '../change/load.js'
import type { KnownProject } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import type { TaskDraft } from '../tools/tool.js'
import type { ChangedFile } from '../types/change.js'
import { TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import type { RawFinding } from '../types/finding.js'
import { groupBy } from '../types/lists.js'
import { extensionOf, folderOf, isInside, relativeTo, upwardFrom } from '../types/paths.js'
import type { ReadSettings } from '../types/read-settings.js'
import type { Settings } from '../types/settings.js'
import type { Affected } from './affected.js'
import { onBaseTree } from './base-tree.js'
import { type Choices, choicesOf, draftsOf } from './choose.js'
import { checkOfDraft, isChosen, kindOf, nameOfDraft } from './draft.js'
import { readRepository } from './read-repository.js'
import { toolConfigTest } from './tool-configs.js'

export type ConfigSides = Record<'base' | 'head', ReadSettings & { path?: string }>

interface Head {
  repository: Repository
  choices: Choices
  affected: readonly Affected[]
  consulted: ReadonlySet<string>
}

/** A task that is renamed, or edited under its old name, is still there. */
const isSame = (one: TaskDraft, other: TaskDraft): boolean =>
  one.tool === other.tool &&
  (nameOfDraft(one) === nameOfDraft(other) || (one.line !== undefined && one.line === other.line))

/** What the base chose and the head does not, unless a new tool of its kind takes its place. */
function lostDrafts(before: readonly TaskDraft[], after: readonly TaskDraft[]): TaskDraft[] {
  const [chosenBefore, chosenAfter] = [before.filter(isChosen), after.filter(isChosen)]
  const added = chosenAfter.filter((draft) => !draft.configKey && !chosenBefore.some((old) => isSame(old, draft)))
  const isLost = (draft: TaskDraft): boolean =>
    isChosen(draft)
      ? !chosenAfter.some((now) => isSame(draft, now)) && !added.some((now) => kindOf(now) === kindOf(draft))
      : !after.some((now) => checkOfDraft(now) === checkOfDraft(draft))
  return before.filter(isLost)
}

const draftsFor = (choices: Choices, project: KnownProject): TaskDraft[] =>
  TOOL_CHECKS.flatMap((check) => draftsOf(choices.forProject(project, check)))

/** The folders that files of this one were moved to, each keeping its place inside. */
function destinationsOf(folder: string, changed: readonly ChangedFile[]): string[] {
  const folders = changed.flatMap(({ path, oldPath = path }) => {
    const rest = `/${relativeTo(folder, oldPath)}`
    const isMove = oldPath !== path && isInside(oldPath, folder) && `/${path}`.endsWith(rest)
    return isMove ? path.slice(0, -rest.length) || '.' : []
  })
  return [...new Set(folders)]
}

/** Whether any of the project's own source is still there: deleting a whole project removes no check. */
function survives({ path, language }: KnownProject, { graph, tree }: Repository): boolean {
  const isLeftBehind = (file: string): boolean =>
    language?.extensions.includes(extensionOf(file)) === true &&
    !graph
      .ownersOf(file)
      .some((owner) => owner.language === language && owner.path !== path && isInside(owner.path, path))
  return tree.below(path).some(isLeftBehind)
}

function removal(check: ToolCheck, lost: readonly TaskDraft[], folder: string, more: Partial<RawFinding>): RawFinding {
  const names = [...new Set(lost.map(nameOfDraft))].join(' and ')
  return {
    check,
    rule: 'check-removed',
    severity: 'high',
    message: `${checkOf(check).title} check removed: the base runs ${names}${folder === '.' ? '' : ` in ${folder}`}, and this change no longer asks for it.`,
    advice: 'Restore what chose it, or have the removal waived.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    ...more,
  }
}

/** The settings that will hold after the merge, where they differ in what runs. An invalid file is reported elsewhere. */
function laterSettings(settings: Settings, configs: ConfigSides | undefined): Settings | undefined {
  if (!configs || configs.head.problems.length > 0) return undefined
  const [before, after] = [configs.base, configs.head].map(({ values: { tasks = {}, skip_tools = [] } }) => ({
    tasks,
    skip_tools,
  }))
  return isDeepStrictEqual(before, after) ? undefined : { ...settings, ...after }
}

/** A blocking finding for each check that loses a tool or a task. */
export async function removedChecks(
  change: LoadedChange,
  settings: Settings,
  { repository, consulted, ...head }: Head,
  configs?: ConfigSides,
): Promise<RawFinding[]> {
  const { graph, tree } = repository
  const changed = [...change.files, ...change.outside]
  const isConfig = await toolConfigTest(graph.languages)
  const causes = changed.filter(({ path, status }) =>
    status === 'added' ? consulted.has(path) || isConfig(path) : status !== 'modified' || consulted.has(path),
  )
  const later = laterSettings(settings, configs)
  if (causes.length === 0 && !later) return []

  const choices = later ? await choicesOf(repository, later) : head.choices
  const touched = new Set(causes.flatMap(({ path, oldPath = path }) => upwardFrom(folderOf(oldPath))))
  const affected = new Set(head.affected.map(({ project }) => project.path))
  const mayLose = ({ path }: KnownProject): boolean =>
    affected.has(path) || ((touched.has(path) || later !== undefined) && isInside(path, change.folder))
  // Where the base has no config, the settings hold the change's own tasks.
  const earlier = configs && !configs.base.path ? { ...settings, tasks: {} } : settings
  const base = await onBaseTree(change, async (baseTree) => {
    const former = await readRepository(baseTree, earlier, change.folder)
    const chosen = await choicesOf(former, earlier)
    return {
      folders: new Set(former.graph.projects.map(({ path }) => path)),
      projects: former.graph.projects
        .filter(mayLose)
        .map((project) => ({ project, drafts: draftsFor(chosen, project) })),
      general: chosen.general,
    }
  })

  const sides = base.projects.flatMap(({ project, drafts }) => {
    const at = (folder: string): KnownProject[] =>
      graph.nearest(folder).filter(({ path, language }) => path === folder && language === project.language)
    const moved = (): KnownProject | undefined =>
      destinationsOf(project.path, changed)
        .flatMap(at)
        .find(({ path }) => !base.folders.has(path))
    const same = at(project.path)[0] ?? moved()
    if (!same && !survives(project, repository)) return []
    const successor = same ?? upwardFrom(project.path).flatMap(at)[0]
    return { project, before: drafts, after: successor ? draftsFor(choices, successor) : [] }
  })
  // A tool may move between a project's script and a config or hook of the whole repository.
  const lostGeneral = lostDrafts(
    [...base.general, ...sides.flatMap(({ before }) => before)],
    [...choices.general, ...sides.flatMap(({ after }) => after)],
  ).filter((draft) => base.general.includes(draft) && tree.below(draft.folder).length > 0)
  const isStillRun = (draft: TaskDraft): boolean => choices.general.some((now) => isSame(draft, now))

  return [
    ...sides.flatMap(({ project, before, after }) => {
      const cause = causes.find(({ path, status }) => status === 'modified' && isInside(project.path, folderOf(path)))
      const place = { path: cause?.path, project: project.path, anchor: `${project.language?.name} ${project.path}` }
      const lost = lostDrafts(before, after).filter((draft) => !isStillRun(draft))
      return [...groupBy(lost, checkOfDraft)].map(([check, drafts]) => removal(check, drafts, project.path, place))
    }),
    ...lostGeneral.map((draft) =>
      removal(checkOfDraft(draft), [draft], draft.folder, {
        path: draft.configKey && configs?.head.path,
        anchor: `${nameOfDraft(draft)} ${draft.folder}`,
      }),
    ),
  ]
}
