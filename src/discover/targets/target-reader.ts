import type { Tree } from '../../projects/language.js'

/** A start of a task runner, such as `make lint`. */
export interface TargetCall {
  /** The words after the program. */
  args: readonly string[]
  folder: string
  env: Readonly<Record<string, string>>
  tree: Tree
  /** The job's version of Python, such as `3.13`. */
  python?: string
}

export interface TargetLine {
  /** Shell text. */
  script: string
  /** From the root. */
  folder: string
  env: Readonly<Record<string, string>>
  /** The target, environment or session that it belongs to. */
  target?: string
}

/** What the call would run, in order; undefined when that cannot be read. It runs nothing, and never throws. */
export type TargetReader = (call: TargetCall) => TargetLine[] | undefined
