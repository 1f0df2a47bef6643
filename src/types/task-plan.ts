import type { ToolCheck } from './check-names.js'
import type { InstallStep, NotCovered, ProjectId, Task } from './task.js'

export interface ProjectPlan extends ProjectId {
  /** Why it is affected. */
  reason: string
  /** For each check the ids of its tasks, or why it has none. */
  checks: Record<ToolCheck, { tasks: string[] } | { skip: string }>
}

/** What one run will do. It is plain data: `vetgate plan` prints it, and the runner runs it. */
export interface Plan {
  /** The affected projects of this shard, each after those that it depends on. */
  projects: ProjectPlan[]
  /** What `install` runs first, in order: the dependencies, then `setup`. */
  installs: InstallStep[]
  /** Each after those that it waits for. Some belong to no project, and some build a project that is not affected. */
  tasks: Task[]
  /** Why a check has no task, where no project explains it. */
  skipped: Partial<Record<ToolCheck, string>>
  /** Empty but in the first shard, as is `unchecked`. */
  notCovered: NotCovered[]
  /** The changed source files that no task takes. */
  unchecked: { path: string; reason: string }[]
}
