import type { LoadedChange } from '../change/load.js'
import type { KnownProject } from '../projects/find-projects.js'
import type { Choice } from '../projects/language.js'
import type { ChangedFile } from '../types/change.js'
import { CHECK_TITLES, TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import type { RawFinding } from '../types/finding.js'
import { extensionOf, folderOf, isInside, nameOf, relativeTo, upwardFrom } from '../types/paths.js'
import type { Settings } from '../types/settings.js'
import { onBaseTree } from './base-tree.js'
import { type Choices, chooseSteps, contextsFor, stepsOf } from './choose.js'
import { type Plan, projectsOf } from './plan.js'

/** The tools that the base ran, when the head runs none, or falls back on one that the project never chose. */
function dropped(before: Choice, after: Choice | undefined): string | undefined {
  const [then, now] = [stepsOf(before), after ? stepsOf(after) : []]
  const lost = now.length === 0 || (then.some((step) => step.chosen) && !now.some((step) => step.chosen))
  return then.length > 0 && lost ? [...new Set(then.map((step) => step.tool.name))].join(' and ') : undefined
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
function survives({ path, language }: KnownProject, plan: Plan): boolean {
  const isLeftBehind = (file: string): boolean =>
    language?.extensions.includes(extensionOf(file)) === true &&
    !plan.graph
      .ownersOf(file)
      .some((owner) => owner.language === language && owner.path !== path && isInside(owner.path, path))
  return plan.tree.below(path).some(isLeftBehind)
}

function removal(
  check: ToolCheck,
  project: KnownProject,
  tools: string,
  after: Choice | undefined,
  path?: string,
): RawFinding {
  const why = after && 'skip' in after ? ` ${after.skip}` : ''
  return {
    check,
    rule: 'check-removed',
    severity: 'high',
    path,
    message: `${CHECK_TITLES[check]} check removed: the base runs ${tools}${project.path === '.' ? '' : ` in ${project.path}`}, and this change no longer asks for it.${why}`,
    advice: 'Restore what chose it, or have the removal waived.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    project: project.path,
    anchor: `${project.language?.name} ${project.path}`,
  }
}

/** A blocking finding for each check that the base would run and the head would not. `consulted`: what planning read. */
export async function removedChecks(
  change: LoadedChange,
  settings: Settings,
  plan: Plan,
  consulted: ReadonlySet<string>,
  environments: string,
): Promise<RawFinding[]> {
  const changed = [...change.files, ...change.outside]
  const isConfig = (path: string): boolean =>
    plan.graph.projects.some(({ language }) => language?.isToolConfig(nameOf(path)))
  const causes = changed.filter(({ path, status }) =>
    status === 'added' ? consulted.has(path) || isConfig(path) : status !== 'modified' || consulted.has(path),
  )
  if (!change.base || causes.length === 0) return []

  const touched = new Set(causes.flatMap(({ path, oldPath = path }) => upwardFrom(folderOf(oldPath))))
  const affected = new Set(plan.affected.map(({ project }) => project.path))
  const { known, before } = await onBaseTree(change, async (tree) => {
    const projects = await projectsOf(tree, settings, change.folder)
    const contexts = contextsFor(tree, projects, environments)
    const before = projects
      .filter(({ path }) => affected.has(path) || (touched.has(path) && isInside(path, change.folder)))
      .map((project) => ({ project, choices: chooseSteps(project, settings, contexts) }))
    return { known: new Set(projects.map(({ path }) => path)), before }
  })
  const isNew = ({ path }: KnownProject): boolean => !known.has(path)

  return before.flatMap(({ project, choices }) => {
    const alike = plan.graph.projects.filter((other) => other.language === project.language)
    const at = (folder: string): KnownProject[] => alike.filter(({ path }) => path === folder)
    const same = at(project.path)[0] ?? destinationsOf(project.path, changed).flatMap(at).find(isNew)
    if (!same && !survives(project, plan)) return []
    const successor = same ?? upwardFrom(project.path).flatMap(at)[0]
    const now: Partial<Choices> = successor ? chooseSteps(successor, settings, plan.contexts) : {}
    const cause = causes.find(({ path, status }) => status === 'modified' && isInside(project.path, folderOf(path)))
    return TOOL_CHECKS.flatMap((check) => {
      const tools = dropped(choices[check], now[check])
      return tools ? [removal(check, project, tools, now[check], cause?.path)] : []
    })
  })
}
