import type { LoadedChange } from '../change/load.js'
import type { KnownProject } from '../projects/find-projects.js'
import type { Step } from '../projects/language.js'
import type { Tool } from '../tools/tool.js'
import { COMMAND_SETTINGS, type ToolCheck } from '../types/check-names.js'
import { extensionOf } from '../types/paths.js'
import type { Progress } from '../types/progress.js'
import type { Settings } from '../types/settings.js'
import type { Copies } from './copies.js'
import type { Guard } from './guard/guard.js'

/** One tool in one folder, on behalf of one or more projects. */
export interface Job {
  check: ToolCheck
  step: Step
  folder: string
  projects: KnownProject[]
  /** From the root. */
  files: string[]
  /** The commands that stand before it in the same test script. */
  follows?: readonly Job[]
}

/** What every job of a run shares. */
export interface JobContext {
  change: LoadedChange
  settings: Settings
  signal: AbortSignal
  guard: Guard
  copies: Copies
  progress(event: Progress): void
}

export const scopeOf = (tool: Tool): NonNullable<Tool['scope']> =>
  tool.scope ?? (tool.understands ? 'files' : 'project')

export function understands({ understands: known }: Tool, path: string): boolean {
  if (known === undefined) return true
  return typeof known === 'function' ? known(path) : known.includes(extensionOf(path))
}

export function notInstalled(job: Job): string {
  const { name, install } = job.step.tool
  return `${name} is not installed. Install it (${install}), or set ${COMMAND_SETTINGS[job.check]}.`
}

export const litterOf = ({ step, projects }: Job): string[] => [
  ...(step.tool.litter ?? []),
  ...projects.flatMap(({ language }) => language?.litter ?? []),
]
