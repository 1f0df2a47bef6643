import type { Command } from '../system/process.js'

/** One start of a tool. */
export interface Call {
  /** Relative to `cwd`; a leading dash is hidden behind `./`. Never empty for a tool that takes files. */
  files: readonly string[]
  /** Absolute. For a baseline or a suggestion it lies in a copy of the repository, so never keep absolute paths. */
  cwd: string
  /** A fresh file name outside the tree, for the tool's report. Its folder is this call's own, and is removed after. */
  report: string
  /** When it started, in milliseconds since 1970: reports in the tree that are older are stale. */
  started: number
}

export interface ToolOutput {
  code: number
  /** Without escape sequences. */
  stdout: string
  stderr: string
  /** The content of `Call.report`; undefined when the tool wrote none. */
  report?: string
}

export interface Problem {
  /** Absolute, or relative to `Call.cwd`. */
  path?: string
  /** From 1. A formatter may leave it out: the lines come from comparing the file with its fixed version. */
  line?: number
  endLine?: number
  column?: number
  /** A formatter's "this file differs" is UNFORMATTED; a failed test is TEST_FAILED. */
  rule: string
  message: string
  /** True for what would not make the tool exit non-zero: it informs. */
  warning?: boolean
  /** The tool did not name this file, but left it in doubt. Its fixer shows whether the file is UNFORMATTED. */
  suspected?: boolean
  /** A failed test's name, the same in every run of it. */
  test?: string
}

export const UNFORMATTED = 'unformatted'
export const TEST_FAILED = 'test-failed'
/** From one start of a tool. It keeps memory bounded. */
export const MAX_PROBLEMS = 50_000

export interface TestRun {
  passed: number
  failed: number
  skipped: number
  /** Names as in `Problem.test`, where the runner gives them: a retried test counts only if it is seen to pass. */
  passedNames?: readonly string[]
  /** Percent of lines, where the tool printed it. */
  coverage?: number
}

/**
 * What a tool's output means. A non-zero exit with no blocking problem is reported by its last lines, unless `skipped`
 * or `harmlessExit` accounts for it. Blocking problems fail the check whatever the exit status.
 */
export interface ParsedOutput {
  problems: Problem[]
  tests?: TestRun
  /** It found nothing to check: no tests, or every file is on its own ignore list. */
  skipped?: string
  /** The tool itself failed (bad config, a crash, a missing plugin), so the check is incomplete. */
  broken?: string
  /** The non-zero exit is about nothing that this change must answer for. */
  harmlessExit?: boolean
  /** It stopped at these problems, or may have, with code still unchecked. The baseline cannot make that a pass. */
  halted?: boolean
  /** It stopped early, and these starts check everything. Their readings replace this one. */
  instead?: readonly Pick<Tool, 'check' | 'read'>[]
}

/** A description of a program: its check, its fix, how to read its output. It starts nothing itself. */
export interface Tool {
  name: string
  /** How a user installs it. */
  install: string
  /**
   * The changed files that it understands, by lower-case extension or by a test of the root-relative path. A formatter
   * or linter is skipped when none changed. A build or test tool that has it gets every such file of the project.
   */
  understands?: readonly string[] | ((path: string) => boolean)
  /**
   * `files`, the default when `understands` is set: it is started for batches of files. `each`: once for each file.
   * `project`: once, even when the file that it understands was deleted, and its problems in untouched files count
   * too, unless the base has them. A formatter's UNFORMATTED problems count only in changed files.
   */
  scope?: 'files' | 'each' | 'project'
  /** A shell line from the settings, as typed. Even as a build or a test it gets the changed files only. */
  line?: string
  /** Arguments that follow `Step.program`, or a whole shell line. */
  check(call: Call): Command
  /** Rewrites the files. Changes to any other file are undone afterwards. */
  fix?(call: Call): Command
  /** The fixer compiles the project, so it runs for `fix: apply` but not to make suggestions. */
  slowFix?: boolean
  /** It reads what the builds of the project's dependencies write, such as type declarations, so it waits for them. */
  readsBuilds?: boolean
  /** Runs only these failed tests; undefined when they cannot be selected. */
  retry?(failed: readonly Problem[], call: Call): Command | undefined
  /** May throw on output that it cannot parse: the check is then incomplete, and reported by its last lines. */
  read(output: ToolOutput, call: Call): ParsedOutput
  env?(call: Call): Record<string, string>
  /** Even its check may rewrite files, as an unknown script may. It then overlaps nothing, and its writes are undone. */
  rewrites?: boolean
  /** Names, or `*.extension`, of what it leaves in its folder unasked. It is removed if it is new and not ignored. */
  litter?: readonly string[]
}
