// A pull-request workflow's jobs, as they would run.

/** A piece of a workflow file, as YAML gives it. */
export type Definition = Record<string, unknown>

/** Text that reads the results of other jobs. */
export const SUMS_UP_JOBS = /needs\.[\w*-]+\.result|toJSON\(needs\)/i

/** A step with its expressions filled in. The steps of a local composite action stand in its place. */
export interface CiStep {
  /** Its place among the job's steps, or that of the composite action that holds it. */
  index: number
  definition: Definition
  name: string
  /** Shell text. */
  run?: string
  /** The action, with its version. */
  uses?: string
  with: Record<string, string>
  /** The workflow's, the job's and its own. */
  env: Record<string, string>
  folder: string
  holdsSecret: boolean
  /** Its `if` depends on something that only a real run can tell. */
  isUncertain: boolean
  /** Why it cannot be read. */
  unreadable?: string
}

/** One combination of a job's matrix. */
export interface Leg {
  matrix: unknown
  runsOn: string
  /** As `runner.os` names it. */
  system: 'Linux' | 'macOS' | 'Windows'
  /** What its set-up actions install, by `action input`, such as `actions/setup-go go-version`. */
  versions: Record<string, string>
  /** A step is read in the most ordinary legs that run it, and again only where the matrix gives it other values. */
  steps: CiStep[]
  /** The places of all the job's steps that run in it. */
  active: ReadonlySet<number>
}

export interface CiJob {
  /** The path of the workflow that a pull request starts. */
  workflow: string
  /** For a job of a reusable workflow, `caller / job`. */
  id: string
  definition: Definition
  /** For a job of a reusable workflow: the job of `workflow` that leads to it. */
  caller?: Pick<CiJob, 'id' | 'definition' | 'parent'>
  /** The workflow that holds `definition`. */
  parent: Definition
  /** Globs, as in `exclude`, of the files whose change starts the workflow. Absent: any file. */
  files?: string[]
  /** In the matrix's order, without those that may fail. */
  legs: Leg[]
  /** What stands in place of its steps and cannot be read, and why. */
  unreadable?: { command: string; reason: string }
}
