// Finds the tools and tasks that the base would run and the head would not.
import { isDeepStrictEqual } from 'node:util'
import type { LoadedChange } from '../../change/load.js'
import { isBroken } from '../../projects/config-files.js'
import type { KnownProject } from '../../projects/find-projects.js'
import type { Tree } from '../../projects/language.js'
import type { Repository } from '../../projects/repository.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ChangedFile } from '../../types/change.js'
import type { ToolCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import type { RawFinding } from '../../types/finding.js'
import { distinct, groupBy } from '../../types/lists.js'
import { nameList } from '../../types/name-list.js'
import { extensionOf, folderOf, isInside, relativeTo, upwardFrom } from '../../types/paths.js'
import type { ReadSettings } from '../../types/read-settings.js'
import type { Settings } from '../../types/settings.js'
import type { Affected } from '../affected.js'
import { allDraftsOf, type Choices, choicesOf } from '../choose.js'
import { checkOfDraft, nameOfDraft } from '../draft.js'
import { toolConfigTest } from '../tool-configs.js'
import { loadCi } from '../workflows/load-ci.js'
import { type BasePlan, planBase } from './base-plan.js'
import { delegatedBuildTest, isTakenOver, lostDrafts } from './lost-drafts.js'

export type ConfigSides = Record<'base' | 'head', ReadSettings & { path?: string }>

export interface BaseComparison {
  removals: RawFinding[]
  /** Set when the change edits a file that planning reads, so that the base may run other things. */
  base?: BasePlan
}

interface Head {
  repository: Repository
  choices: Choices
  affected: readonly Affected[]
  consulted: ReadonlySet<string>
}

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

/** A manifest with a syntax error seems to choose nothing. That is one fault, and no removal. */
const invalidManifest = (path: string, check: ToolCheck): RawFinding =>
  removal(check, [], '.', {
    rule: 'invalid-manifest',
    path,
    anchor: path,
    message: `${path} cannot be parsed, so the checks that it asks for did not run.`,
    advice: 'Correct its syntax.',
  })

/** The settings that will hold after the merge, where they differ in what runs. An invalid file is reported elsewhere. */
function laterSettings(settings: Settings, configs: ConfigSides | undefined): Settings | undefined {
  if (!configs || configs.head.problems.length > 0) return undefined
  const [before, after] = [configs.base, configs.head].map(({ values: { tasks = {}, skip_tools = [] } }) => ({
    tasks,
    skip_tools,
  }))
  return isDeepStrictEqual(before, after) ? undefined : { ...settings, ...after }
}

/** A deleted workflow takes its checks with it, unless a task or another workflow has them. */
async function lostSteps(
  before: Choices['portable'],
  after: Choices,
  settings: Settings,
  head: Tree,
): Promise<RawFinding[]> {
  const orphans = before.filter(({ workflow }) => !head.has(workflow))
  if (orphans.length === 0) return []
  const isHeld = (await import('../workflows/source.js')).heldBy(settings)
  const lost = orphans.filter((one) => !isHeld(one) && !after.portable.some(({ line }) => line === one.line))
  return [...groupBy(lost, ({ workflow }) => workflow)].map(([workflow, steps]) => ({
    ...removal('linter', [], '.', { anchor: workflow }),
    message: `Checks removed: this change deletes ${workflow}, and nothing else runs ${nameList([...new Set(steps.map(({ line }) => `\`${line}\``))], 5)}.`,
    advice: 'Restore it and run vetgate init, which makes tasks of its steps, or have the removal waived.',
  }))
}

/** A blocking finding for each check that loses a tool or a task. */
export async function compareWithBase(
  change: LoadedChange,
  settings: Settings,
  { repository, consulted, ...head }: Head,
  configs?: ConfigSides,
): Promise<BaseComparison> {
  const { graph, tree } = repository
  const changed = [...change.files, ...change.outside]
  const isConfig = await toolConfigTest(graph.languages)
  const causes = changed.filter(({ path, status }) =>
    status === 'added' ? consulted.has(path) || isConfig(path) : status !== 'modified' || consulted.has(path),
  )
  const later = laterSettings(settings, configs)
  if (causes.length === 0 && !later) return { removals: [] }

  // After the merge, the change's own workflows and config will say what runs.
  const choices =
    later || change.policy
      ? await choicesOf(repository, later ?? settings, await loadCi(tree, later ?? settings))
      : head.choices
  const touched = new Set(causes.flatMap(({ path, oldPath = path }) => upwardFrom(folderOf(oldPath))))
  const affected = new Set(head.affected.map(({ project }) => project.path))
  const mayLose = ({ path }: KnownProject): boolean =>
    affected.has(path) || ((touched.has(path) || later !== undefined) && isInside(path, change.folder))
  // Where the base has no config, the settings hold the change's own tasks.
  const earlier = configs && !configs.base.path ? { ...settings, tasks: {} } : settings
  const base = await planBase(change, earlier, head.affected, mayLose)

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
    return { project, before: drafts, after: successor ? allDraftsOf(choices, successor) : [] }
  })
  // A tool may move between a project's script and a config or hook of the whole repository.
  const lostGeneral = lostDrafts(
    [...base.general, ...sides.flatMap(({ before }) => before)],
    [...choices.general, ...sides.flatMap(({ after }) => after)],
    tree,
  ).filter((draft) => base.general.includes(draft) && tree.below(draft.folder).length > 0)

  const isDelegated = await delegatedBuildTest(
    sides.flatMap(({ before }) => before),
    repository,
  )
  const removals = [
    ...sides.flatMap(({ project, before, after }) => {
      const cause = causes.find(({ path, status }) => status === 'modified' && isInside(project.path, folderOf(path)))
      const place = { path: cause?.path, project: project.path, anchor: `${project.language?.name} ${project.path}` }
      const lost = lostDrafts(before, after, tree).filter(
        (draft) => !isTakenOver(draft, choices.general) && !isDelegated(draft),
      )
      const broken = causes.find(({ path }) => isInside(project.path, folderOf(path)) && isBroken(tree, path))
      if (broken && lost[0]) return invalidManifest(broken.path, checkOfDraft(lost[0]))
      return [...groupBy(lost, checkOfDraft)].map(([check, drafts]) => removal(check, drafts, project.path, place))
    }),
    ...lostGeneral.map((draft) =>
      removal(checkOfDraft(draft), [draft], draft.folder, {
        path: draft.configKey && configs?.head.path,
        anchor: `${nameOfDraft(draft)} ${draft.folder}`,
      }),
    ),
    ...(await lostSteps(base.portable, choices, later ?? settings, tree)),
  ]
  return { removals: distinct(removals), base }
}
