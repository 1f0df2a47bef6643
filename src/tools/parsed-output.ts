import type { Command } from '../system/process.js'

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
  /** A failed test's name, as in `TestResult`. */
  test?: string
}

export const UNFORMATTED = 'unformatted'
export const TEST_FAILED = 'test-failed'
/** From one start of a tool. It keeps memory bounded. */
export const MAX_PROBLEMS = 50_000

export interface TestResult {
  /** The same in every run of the test, and in every copy of the repository. */
  name: string
  /** The file that defines it, where the runner says: absolute, or relative to `Call.cwd`. */
  path?: string
  /** Of its definition. */
  line?: number
  /** A test that is marked as expected to fail, or as to do, is `skipped`: its result does not count. */
  status: 'passed' | 'failed' | 'skipped'
}

export interface TestRun {
  passed: number
  failed: number
  skipped: number
  /** Every test, skipped ones too. Absent when the runner prints totals only. */
  results?: readonly TestResult[]
  /** Percent of lines, where the tool printed it. */
  coverage?: number
}

export function testRunOf(results: readonly TestResult[]): TestRun {
  const count = (status: TestResult['status']): number => results.filter((test) => test.status === status).length
  return { passed: count('passed'), failed: count('failed'), skipped: count('skipped'), results }
}

/** How a tool's start ended. Whatever it is, a problem that is no warning fails the check. */
export type ParsedOutcome =
  /** It checked everything. A non-zero exit that no problem explains is reported by its last lines. */
  | { type: 'complete' }
  /** It checked everything, and its non-zero exit is about nothing that the change must answer for. */
  | { type: 'harmless-exit' }
  /** It found nothing to check: no tests, or every file is on its own ignore list. */
  | { type: 'skipped'; reason: string }
  /** The tool itself failed, by a bad config, a crash or a missing plugin. The check is incomplete. */
  | { type: 'broken'; reason: string }
  /** Its environment cannot be had. As `broken`, unless the task has `ifUnavailable`. */
  | { type: 'unavailable'; reason: string }
  /** It may have stopped at its problems, with code still unchecked. `rerunAs` are shell lines that check it all. */
  | { type: 'stopped-early'; rerunAs?: readonly Extract<Command, string>[] }

/** What a tool's output means. */
export interface ParsedOutput {
  problems: Problem[]
  tests?: TestRun
  /** Every source file that a successful build compiled: absolute, or relative to `Call.cwd`. */
  compiled?: readonly string[]
  /** Those of `Call.files` that it passed over, as its own ignore list says. */
  ignored?: readonly string[]
  /** Default: `complete`. */
  outcome?: ParsedOutcome
}
