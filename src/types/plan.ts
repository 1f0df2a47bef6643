import type { ToolCheck } from './check-names.js'
import type { NotCovered } from './task.js'

export interface PlannedCommand {
  tool: string
  command: string
  /** What asked for it, such as `ruff.toml` or `the lint script`. */
  declared_by: string
  /** Where it runs. */
  folder: string
  /** How many files it gets; absent when it covers the project whole. */
  files?: number
  /** Chosen, but not installed. */
  missing?: true
}

export interface PlannedProject {
  path: string
  language: string
  /** Why it is affected. */
  reason: string
  shard: string
  /** What `install` would run first. */
  install?: string
  checks: Record<ToolCheck, { run: PlannedCommand[] } | { skip: string }>
}

/** What `vetgate plan` prints. */
export interface PlanSummary {
  schema_version: 1
  base?: string
  changed_files: number
  /** The affected ones, each after those it depends on. */
  projects: PlannedProject[]
  /** The tasks that belong to no project. */
  tasks: (PlannedCommand & { check: ToolCheck })[]
  /** What `install` would run after the projects' own installs. */
  setup: string[]
  not_covered: NotCovered[]
  /** The changed source files that no task takes. */
  unchecked: { path: string; reason: string }[]
  /** Who would review, or why nobody would. */
  reviews: { code_review: string; security_review: string }
  matrix: { include: { shard: string }[] }
  notes: string[]
}
