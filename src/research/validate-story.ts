// One story through its attempts: judge, record, let the researcher try again.

import { quote } from '../system/shell.js'
import { messageOf } from '../types/input-error.js'
import { MAX_ATTEMPTS, type StoryResult } from '../types/research.js'
import { scoredZero } from './attempt.js'
import {
  type Assessment,
  type AttemptCount,
  assess,
  blocked,
  keyOf,
  NO_ATTEMPTS,
  type StoryVerdict,
  verdictOf,
  withAttempt,
} from './attempt-rules.js'
import type { Judge, NoJudge } from './judge.js'
import type { Researcher } from './researcher.js'
import { keysAfterAttempt, RESET_ATTEMPTS, type StoryState, stateOf } from './story/state.js'
import { brokenAt, type Story } from './story/story.js'
import { type OpenStory, openStory, type StoryFile, withLock } from './story/story-file.js'

export interface Validation {
  /** A new one for each attempt, since a researcher may have changed the cited files. */
  judge(retry: boolean): Judge | NoJudge
  researcher?: Researcher
  signal: AbortSignal
}

/** Where an attempt left a story. */
interface AttemptResult {
  story: Story
  count: AttemptCount
  verdict: StoryVerdict
}

/** The step before the researcher ran, and how the researcher failed, if it did. */
type Retry = AttemptResult & { failure?: string }

function reopen(target: StoryFile): OpenStory & { state: StoryState } {
  const open = openStory(target)
  if (!open) throw new Error(`${target.path}:1: the front matter no longer has an id and a title.`)
  const state = stateOf(open.story)
  if ('problem' in state) throw new Error(brokenAt(target.path, state))
  return { ...open, state }
}

function cancelled({ story, update }: OpenStory): AttemptResult {
  update(RESET_ATTEMPTS)
  const reason = "The story's requirements were edited during validation, so it was cancelled and the count set to 0."
  return { story, count: NO_ATTEMPTS, verdict: { status: 'fail', reason, validationAttempts: 0 } }
}

function countOf(story: Story, state: StoryState, retry?: Retry): AttemptCount {
  // A researcher that rewrites the whole file may drop the count.
  if (retry) return state.attempts > retry.count.attempts ? state : retry.count
  return state.requirements === undefined || state.requirements === story.requirementsKey ? state : NO_ATTEMPTS
}

async function assessRetry(
  story: Story,
  count: AttemptCount,
  retry: Retry,
  judge: Judge | NoJudge,
): Promise<Assessment> {
  const failed = (why: string): Assessment => {
    const advice = count.history.findLast((attempt) => attempt.key !== undefined)?.feedback
    return { is: 'new', attempt: scoredZero([why, advice].filter(Boolean).join('\n')) }
  }
  if (retry.failure) return failed(retry.failure)
  if (keyOf(story) === keyOf(retry.story)) return failed('research_command did not change the research.')
  const assessment = await assess({ ...story, researched: true }, count, judge)
  // Going back to research that failed before is no progress, and uncounted it could go on for ever.
  return assessment.is === 'repeated' && !assessment.attempt.passed ? { ...assessment, is: 'new' } : assessment
}

async function attempt(target: StoryFile, validation: Validation, retry?: Retry): Promise<AttemptResult> {
  const unblock = `run \`vetgate unblock ${quote(target.path)}\``
  const before = reopen(target)
  const { story, state } = before
  if (state.blocked) return { story, count: state, verdict: blocked(state, unblock) }
  if (retry && story.requirementsKey !== retry.story.requirementsKey) return cancelled(before)

  const known = countOf(story, state, retry)
  const judge = validation.judge(retry !== undefined)
  const assessment = await (retry ? assessRetry(story, known, retry, judge) : assess(story, known, judge))
  if (assessment.is === 'unjudged') return { story, count: known, verdict: verdictOf(assessment, known, unblock) }

  // The pipeline takes no lock, and may have rewritten the story while the judge was reading.
  const after = reopen(target)
  if (after.story.requirementsKey !== story.requirementsKey) return cancelled(after)
  const current = after.state.attempts > state.attempts ? after.state : known
  const count = assessment.is === 'new' ? withAttempt(current, assessment.attempt) : current
  after.update(keysAfterAttempt(story, count, assessment.attempt, unblock))
  const verdict = verdictOf(assessment, count, unblock)
  const stale = verdict.status === 'pass' && after.story.research.key !== story.research.key
  const reason = 'The research was edited while it was being scored. Validate it again.'
  return { story, count, verdict: stale ? { status: 'fail', reason, validationAttempts: count.attempts } : verdict }
}

export async function validateStory(target: StoryFile, validation: Validation): Promise<StoryResult> {
  const { path } = target
  const { researcher, signal } = validation
  let last: AttemptResult | undefined
  try {
    if (!openStory(target))
      return {
        path,
        status: 'skipped',
        reason: 'Not a story: its front matter has no id and title.',
        validationAttempts: 0,
      }
    last = await withLock(target, () => attempt(target, validation), signal)
    // The lock is not held while the researcher runs, which may take minutes and may run vetgate itself.
    for (let runs = 0; researcher && runs < MAX_ATTEMPTS; runs++) {
      if (last.verdict.status !== 'fail' || !last.verdict.result) break
      const retry: Retry = { ...last, failure: await researcher(target.file, last.verdict.result.feedback) }
      if (signal.aborted) break
      last = await withLock(target, () => attempt(target, validation, retry), signal)
    }
    return { path, id: last.story.id, ...last.verdict }
  } catch (error) {
    return {
      path,
      id: last?.story.id,
      status: 'fail',
      reason: messageOf(error),
      validationAttempts: last?.count.attempts ?? 0,
    }
  }
}
