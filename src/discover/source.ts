import type { KnownProject } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import type { ToolCheck } from '../types/check-names.js'
import type { Settings } from '../types/settings.js'
import type { InstallStep, NotCovered } from '../types/task.js'
import type { ConfigTask } from '../types/task-settings.js'
import type { Ci } from './workflows/read-ci.js'

/** What other sources need to know of the workflows. */
export type CiCommands = Pick<Ci, 'commands' | 'isComplete'>

export interface SourceDraft extends TaskDraft {
  /** It may cover only a part of the project, so it takes the place of no other draft. */
  isPartial?: boolean
  /** The `run` of a task that would stand for the step which it comes from. */
  stepLine?: string
}

/** The draft of a task that belongs to no project. `takes` says which changed files start it. */
export interface GeneralDraft extends TaskDraft {
  /** Keys of the config file's tasks. */
  after?: readonly string[]
}

/** What one source finds. It depends on the tree and on what is installed, never on what changed. */
export interface Declared {
  /** Asked only for the projects that matter. The drafts run beside those of the other sources. */
  forProject?(project: KnownProject, check: ToolCheck): readonly SourceDraft[]
  /**
   * Whether its drafts stand for this tool too, as an unknown `lint` script may. Weaker sources then leave it out. Text
   * is a yes, and the reason to give if the check is left with no task.
   */
  replaces?(project: KnownProject, check: ToolCheck, tool: Tool): boolean | string
  tasks?: readonly GeneralDraft[]
  /** The tools that run this check in the folder wait for these tasks of the config file. */
  waits?: readonly Pick<ConfigTask, 'folder' | 'check' | 'after'>[]
  setup?: readonly InstallStep[]
  notCovered?: readonly NotCovered[]
  /** The checks among `notCovered` that a task could run. */
  portable?: readonly { workflow: string; line: string; folder: string; toolchain?: string }[]
}

/** A place where repositories declare checks. The same code reads the base, to tell when a change removes one. */
export type Source = (repository: Repository, settings: Settings, ci?: Ci) => Promise<Declared>
