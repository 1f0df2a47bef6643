import type { LoadedChange } from '../change/load.js'
import type { KnownProject } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import type { Tool } from '../tools/tool.js'
import type { Progress } from '../types/progress.js'
import type { Settings } from '../types/settings.js'
import type { Task } from '../types/task.js'
import type { Plan } from '../types/task-plan.js'
import type { Copies } from './copies/copies.js'
import type { Guard } from './guard/guard.js'

/** What every task of a run shares. */
export interface TaskContext extends Omit<Copies, 'remove'> {
  change: LoadedChange
  settings: Settings
  signal: AbortSignal
  plan: Plan
  repository: Repository
  guard: Guard
  /** By `Task.ownInstall.binFolder`: why that environment could not be made. */
  failedOwnInstalls: ReadonlyMap<string, string>
  /** Nobody else writes in a CI job's work tree. */
  inCi: boolean
  /** Whether the change can alter what is built in a folder. */
  isReached(folder: string): boolean
  toolOf(task: Task): Tool
  progress(event: Progress): void
}

export const projectsOf = (repository: Repository, task: Task): KnownProject[] =>
  task.projects.flatMap((id) => repository.project(id) ?? [])

/** Names of what a task and its projects' installs leave in the tree unasked. */
export const artifactsOf = ({ repository, toolOf }: TaskContext, task: Task): string[] => [
  ...(toolOf(task).artifacts ?? []),
  ...projectsOf(repository, task).flatMap(({ language }) => language?.artifacts ?? []),
]

/** Whether a task starts something that the repository wrote, which may read and write anything. */
export const isUnknownCommand = ({ line }: Task, { runsScripts = false }: Tool): boolean =>
  line !== undefined || runsScripts
