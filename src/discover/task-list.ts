// Collects a plan's tasks: it joins equal ones, names them, and puts each after those that it waits for.
import type { KnownProject } from '../projects/find-projects.js'
import { type Graph, withDependencies } from '../projects/graph.js'
import { idOf } from '../projects/repository.js'
import type { TaskDraft } from '../tools/tool.js'
import { isFileCheck } from '../types/check-names.js'
import { groupBy } from '../types/lists.js'
import type { Task } from '../types/task.js'
import { taskOf } from './draft.js'

export interface Entry {
  task: Task
  draft: TaskDraft
  projects: Set<KnownProject>
  files: Set<string>
  /** What it waits for besides builds: the earlier commands of its test script, or the tasks that `after` names. */
  follows?: readonly Entry[]
}

/** A syntax check, which is given files, makes nothing that another task could need. */
const isProduct = ({ scope, line }: Task): boolean => scope === 'project' || line !== undefined

/** The builds that come before a task: those of all that its projects need, and for tests their own. */
function buildFinder(entries: readonly Entry[], graph: Graph): (entry: Entry) => Entry[] {
  const builds = entries.filter(
    ({ task, draft }) => task.check === 'build' && !task.configKey && !draft.needsBuilds && isProduct(task),
  )
  const order = new Map(builds.map((build, index) => [build, index]))
  const byProject = groupBy(
    builds.flatMap((build) => [...build.projects].map((project) => ({ build, project }))),
    ({ project }) => project,
  )
  return (entry) => {
    const { task, draft, projects } = entry
    const own = isFileCheck(task.check)
      ? draft.tool.readsBuilds
        ? [...projects].flatMap(graph.dependenciesOf)
        : []
      : projects
    const roots = [...own, ...(draft.needsBuilds?.flatMap(graph.nearest) ?? [])]
    const needed = withDependencies(graph, roots).flatMap((project) => byProject.get(project) ?? [])
    // Builds that several projects share could otherwise wait for each other.
    return needed.map(({ build }) => build).filter((build) => (order.get(build) ?? 0) < (order.get(entry) ?? Infinity))
  }
}

export function taskList(graph: Graph) {
  const entries = new Map<string, Entry>()
  const uses = new Map<string, number>()

  function newId({ check, name, folder }: Task): string {
    const id = `${check}:${name}:${folder}`
    const count = (uses.get(id) ?? 0) + 1
    uses.set(id, count)
    return count === 1 ? id : `${id}:${count}`
  }

  function join(draft: TaskDraft, folder: string, projects: readonly KnownProject[], files: readonly string[]): Entry {
    const task = taskOf(draft, folder)
    const { check, ecosystem, tool, name, program, args, line, options, env } = task
    const key = JSON.stringify([check, ecosystem, tool, name, folder, program, args, line, options, env])
    const entry = entries.get(key) ?? {
      task: { ...task, id: newId(task) },
      draft,
      projects: new Set(),
      files: new Set(),
    }
    entries.set(key, entry)
    for (const project of projects) entry.projects.add(project)
    for (const file of files) entry.files.add(file)
    return entry
  }

  return {
    /** One task, or one for each folder whose config governs some of the files. */
    add(draft: TaskDraft, projects: readonly KnownProject[], files: readonly string[]): Entry[] {
      if (!draft.folderFor || files.length === 0) return [join(draft, draft.folder, projects, files)]
      return [...groupBy(files, draft.folderFor)].map(([folder, some]) => join(draft, folder, projects, some))
    },
    entries: (): Entry[] => [...entries.values()],
    tasks(): Task[] {
      const buildsFor = buildFinder([...entries.values()], graph)
      // A task may start the suite that a detected tool starts too, and CI runs a job's steps one at a time.
      const shared = new Set(
        [...entries.values()].flatMap(({ task }) => (task.check === 'tests' && task.configKey ? task.folder : [])),
      )
      const tasks = new Map<Entry, Task>()
      const place = (entry: Entry): void => {
        if (tasks.has(entry)) return
        const earlier = [...new Set([...buildsFor(entry), ...(entry.follows ?? [])])]
        earlier.forEach(place)
        const after = earlier.map(({ task }) => task.id)
        const takesTurns = entry.task.check === 'tests' && shared.has(entry.task.folder)
        const lock = takesTurns && { lock: entry.task.lock ?? `tests in ${entry.task.folder}` }
        tasks.set(entry, {
          ...entry.task,
          ...lock,
          projects: [...entry.projects].map(idOf),
          files: [...entry.files],
          after,
        })
      }
      entries.forEach(place)
      return [...tasks.values()]
    },
  }
}
export type TaskList = ReturnType<typeof taskList>
