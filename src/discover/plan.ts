import type { LoadedChange } from '../change/load.js'
import { discoverProjects, type KnownProject, loneProject, touchesFolder } from '../projects/find-projects.js'
import { type Graph, graphOf, withDependencies } from '../projects/graph.js'
import type { Step, Tree } from '../projects/language.js'
import { type Job, scopeOf, understands } from '../runner/job.js'
import { type ChangedFile, isPresent } from '../types/change.js'
import { COMMAND_SETTINGS, isFileCheck, TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { nameOf } from '../types/paths.js'
import type { Settings } from '../types/settings.js'
import { type Affected, affectedProjects } from './affected.js'
import { onBaseTree } from './base-tree.js'
import { type Choices, type Contexts, chooseSteps, contextsFor, stepsOf, switchedOff } from './choose.js'
import { shardOf } from './shards.js'

export interface ProjectPlan extends Affected {
  choices: Choices
  /** For each check its jobs, or why it has none. */
  work: Record<ToolCheck, Job[] | { skip: string }>
}

export interface Plan {
  tree: Tree
  graph: Graph
  contexts: Contexts
  /** Every affected project, in all shards. */
  affected: Affected[]
  /** This shard's. */
  projects: ProjectPlan[]
  /** Builds of projects outside this run that its own projects cannot be built without. */
  prerequisites: Job[]
  /** Each once, and a project's after those of the projects that it needs. */
  jobs: Job[]
}

export const jobsOf = (work: ProjectPlan['work'][ToolCheck]): Job[] => ('skip' in work ? [] : work)

/** Override commands need no marker: with no project, the checked folder serves. */
export async function projectsOf(tree: Tree, settings: Settings, folder: string): Promise<KnownProject[]> {
  const projects = await discoverProjects(tree, settings, folder)
  const hasCommand = TOOL_CHECKS.some((check) => settings[COMMAND_SETTINGS[check]])
  return hasCommand && !projects.some((project) => touchesFolder(project, folder))
    ? [...projects, loneProject(folder)]
    : projects
}

/** The base's projects, if an edited or deleted manifest may have cut some project off from what it needs. */
async function formerProjects(
  change: LoadedChange,
  settings: Settings,
  { projects }: Graph,
  tree: Tree,
): Promise<KnownProject[]> {
  const languages = [...new Set(projects.flatMap(({ language }) => language ?? []))]
  const wasManifest = ({ oldPath }: ChangedFile): boolean =>
    oldPath !== undefined && languages.some((language) => language.isMarker(nameOf(oldPath), oldPath, tree))
  return change.base && projects.length > 1 && [...change.files, ...change.outside].some(wasManifest)
    ? onBaseTree(change, (base) => projectsOf(base, settings, change.folder))
    : []
}

/** The files that a step gets; undefined when nothing that it understands changed. */
function filesFor(
  check: ToolCheck,
  { tool }: Step,
  { project, files }: Affected,
  tree: Tree,
  graph: Graph,
): string[] | undefined {
  if (isFileCheck(check)) {
    const known = files.filter((file) => file.kind === 'file' && !file.excluded && understands(tool, file.path))
    const present = known.filter(isPresent).map((file) => file.path)
    return (scopeOf(tool) === 'project' && check === 'linter' ? known : present).length > 0 ? present : undefined
  }
  if (tool.line) return files.filter(isPresent).map((file) => file.path)
  if (!tool.understands) return []
  const own = tree
    .below(project.path)
    .filter((path) => understands(tool, path) && graph.ownersOf(path).includes(project))
  return own.length > 0 ? own : undefined
}

function jobMaker(change: LoadedChange, tree: Tree, graph: Graph) {
  const jobs = new Map<string, Job & { known: Set<string> }>()

  function join(check: ToolCheck, step: Step, folder: string, project: KnownProject, files: readonly string[]): Job {
    const key = JSON.stringify([check, step.tool.name, folder, step.program, step.key])
    const job = jobs.get(key) ?? { check, step, folder, projects: [], files: [], known: new Set() }
    jobs.set(key, job)
    if (!job.projects.includes(project)) job.projects.push(project)
    for (const file of files.filter((one) => !job.known.has(one))) {
      job.known.add(file)
      job.files.push(file)
    }
    return job
  }

  function workFor(check: ToolCheck, affected: Affected, choices: Choices): Job[] | { skip: string } {
    const choice = choices[check]
    if ('skip' in choice) return choice
    const made = stepsOf(choice).flatMap((step) => {
      const files = filesFor(check, step, affected, tree, graph)?.filter(
        (path) => change.checkout.entries.get(path)?.kind === 'file',
      )
      if (!files) return []
      if (!step.folderFor || files.length === 0) return [join(check, step, step.folder, affected.project, files)]
      return files.map((file) => join(check, step, step.folderFor?.(file) ?? step.folder, affected.project, [file]))
    })
    if (check === 'tests') for (const [at, job] of made.entries()) job.follows ??= made.slice(0, at)
    const tools = choice.map((step) => step.tool.name).join(' or ')
    return made.length > 0
      ? [...new Set(made)]
      : { skip: `No ${isFileCheck(check) ? 'changed ' : ''}file for ${tools}.` }
  }
  return { workFor, all: (): Job[] => [...jobs.values()] }
}

export async function makePlan(
  change: LoadedChange,
  settings: Settings,
  tree: Tree,
  environments: string,
): Promise<Plan> {
  const graph = graphOf(await projectsOf(tree, settings, change.folder))
  const contexts = contextsFor(tree, graph.projects, environments)
  const affected = await affectedProjects(graph, tree, change, await formerProjects(change, settings, graph, tree))
  const [index = 1, count = 1] = settings.shard?.split('/').map(Number) ?? []
  const shards = shardOf(affected, count, tree)
  const mine = new Map(affected.filter((one) => shards.get(one) === index).map((one) => [one.project, one]))

  const { workFor, all } = jobMaker(change, tree, graph)
  const projects: ProjectPlan[] = []
  const prerequisites: Job[] = []
  for (const project of withDependencies(graph, mine.keys())) {
    const own = mine.get(project)
    const { language } = project
    if (own) {
      const choices = chooseSteps(project, settings, contexts)
      const work = Object.fromEntries(TOOL_CHECKS.map((check) => [check, workFor(check, own, choices)]))
      projects.push({ ...own, choices, work: work as ProjectPlan['work'] })
    } else if (!switchedOff('build', settings, project) && language?.isUnbuilt?.(project, contexts(language))) {
      const needed = { project, reason: '', files: [] }
      prerequisites.push(...jobsOf(workFor('build', needed, chooseSteps(project, settings, contexts))))
    }
  }
  return { tree, graph, contexts, affected, projects, prerequisites, jobs: all() }
}
