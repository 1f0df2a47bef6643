// How one try of a task ended.
import type { ParsedOutcome, ParsedOutput, Problem } from '../tools/parsed-output.js'

export type AttemptOutcome =
  | Extract<ParsedOutcome, { type: 'complete' | 'skipped' | 'unavailable' | 'stopped-early' }>
  /** It exited with an error that no problem explains. */
  | { type: 'failed'; reason: string }
  /** It could not do its work. A time-out or a missing program is not `retryable`. */
  | { type: 'incomplete'; reason: string; retryable: boolean }
  /** The run was stopped. */
  | { type: 'aborted' }

/** The ParsedOutput of one try of a task, however many starts that took. Its paths are from the root. */
export interface Attempt extends Omit<ParsedOutput, 'outcome'> {
  outcome: AttemptOutcome
  command: string
  /** The exit status of the first start that failed. Null when there is none. */
  code: number | null
  /** The last lines of its output. */
  tail: string
  /** For the tests of the work tree. */
  scope?: 'all' | 'affected'
  coverageReports?: string[]
}

export const incomplete = (reason: string, retryable = false): AttemptOutcome => ({
  type: 'incomplete',
  reason,
  retryable,
})

export const notStarted = (reason: string): Attempt => ({
  outcome: incomplete(reason),
  problems: [],
  code: null,
  command: '',
  tail: '',
})

export const failures = (problems: readonly Problem[]): Problem[] => problems.filter((problem) => !problem.warning)

/** Whether it did its work, or failed in a way of its own. */
export const hasEnded = ({ outcome }: Attempt): boolean =>
  !['aborted', 'incomplete', 'unavailable'].includes(outcome.type)

/** Whether it checked everything, and named every problem. */
export const isWhole = ({ outcome }: Attempt): boolean => outcome.type === 'complete' || outcome.type === 'skipped'

export const hasPassed = (tried: Attempt): boolean => isWhole(tried) && failures(tried.problems).length === 0

export const isRetryable = ({ outcome }: Attempt): boolean =>
  outcome.type === 'incomplete' ? outcome.retryable : outcome.type !== 'aborted' && outcome.type !== 'unavailable'

export const testsRun = ({ tests }: Attempt): number => (tests?.passed ?? 0) + (tests?.failed ?? 0)
