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
export interface TaskContext extends Pick<Copies, 'withCopy'> {
  change: LoadedChange
  settings: Settings
  signal: AbortSignal
  plan: Plan
  repository: Repository
  guard: Guard
  toolOf(task: Task): Tool
  progress(event: Progress): void
}

export const projectsOf = (repository: Repository, task: Task): KnownProject[] =>
  task.projects.flatMap((id) => repository.project(id) ?? [])
