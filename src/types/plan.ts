import type { ToolCheck } from './check-names.js'

export interface PlannedCommand {
  tool: string
  command: string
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
  /** Who would review, or why nobody would. */
  reviews: { code_review: string; security_review: string }
  matrix: { include: { shard: string }[] }
  notes: string[]
}
