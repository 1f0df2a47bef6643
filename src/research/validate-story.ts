// One story through its attempts: judge, record, let the researcher try again.

import { quote } from '../system/shell.js'
import { messageOf } from '../types/input-error.js'
import { MAX_ATTEMPTS, type StoryResult } from '../types/research.js'
import { scoredZero } from './attempt.js'
import type { Judge, NoJudge } from './judge.js'
import type { Researcher } from './researcher.js'
import { FORGOTTEN, recorded, type State, stateOf } from './state.js'
import { brokenAt, type Story } from './story.js'
import { type OpenStory, openStory, type StoryFile, withLock } from './story-file.js'
import {
  type Assessment,
  assess,
  blocked,
  counted,
  keyOf,
  NO_ATTEMPTS,
  type Outcome,
  outcomeOf,
  type Tally,
} from './tally.js'

export interface Validation {
  /** A new one for each attempt, since a researcher may have changed the cited files. */
  judge(retry: boolean): Judge | NoJudge
  researcher?: Researcher
  signal: AbortSignal
}

/** Where an attempt left a story. */
interface Step {
  story: Story
  tally: Tally
  outcome: Outcome
}

/** The step before the researcher ran, and how the researcher failed, if it did. */
type Retry = Step & { failure?: string }

function reopen(target: StoryFile): OpenStory & { state: State } {
  const open = openStory(target)
  if (!open) throw new Error(`${target.path}:1: the front matter no longer has an id and a title.`)
  const state = stateOf(open.story)
  if ('problem' in state) throw new Error(brokenAt(target.path, state))
  return { ...open, state }
}

function cancelled({ story, update }: OpenStory): Step {
  update(FORGOTTEN)
  const reason = "The story's requirements were edited during validation, so it was cancelled and the count set to 0."
  return { story, tally: NO_ATTEMPTS, outcome: { status: 'fail', reason, validationAttempts: 0 } }
}

function tallyOf(story: Story, state: State, retry?: Retry): Tally {
  // A researcher that rewrites the whole file may drop the count.
  if (retry) return state.attempts > retry.tally.attempts ? state : retry.tally
  return state.requirements === undefined || state.requirements === story.requirementsKey ? state : NO_ATTEMPTS
}

async function assessRetry(story: Story, tally: Tally, retry: Retry, judge: Judge | NoJudge): Promise<Assessment> {
  const failed = (why: string): Assessment => {
    const advice = tally.history.findLast((attempt) => attempt.key !== undefined)?.feedback
    return { is: 'new', attempt: scoredZero([why, advice].filter(Boolean).join('\n')) }
  }
  if (retry.failure) return failed(retry.failure)
  if (keyOf(story) === keyOf(retry.story)) return failed('research_command did not change the research.')
  const assessment = await assess({ ...story, researched: true }, tally, judge)
  // Going back to research that failed before is no progress, and uncounted it could go on for ever.
  return assessment.is === 'repeated' && !assessment.attempt.passed ? { ...assessment, is: 'new' } : assessment
}

async function attempt(target: StoryFile, validation: Validation, retry?: Retry): Promise<Step> {
  const unblock = `run \`vetgate unblock ${quote(target.path)}\``
  const before = reopen(target)
  const { story, state } = before
  if (state.blocked) return { story, tally: state, outcome: blocked(state, unblock) }
  if (retry && story.requirementsKey !== retry.story.requirementsKey) return cancelled(before)

  const known = tallyOf(story, state, retry)
  const judge = validation.judge(retry !== undefined)
  const assessment = await (retry ? assessRetry(story, known, retry, judge) : assess(story, known, judge))
  if (assessment.is === 'unjudged') return { story, tally: known, outcome: outcomeOf(assessment, known, unblock) }

  // The pipeline takes no lock, and may have rewritten the story while the judge was reading.
  const after = reopen(target)
  if (after.story.requirementsKey !== story.requirementsKey) return cancelled(after)
  const current = after.state.attempts > state.attempts ? after.state : known
  const tally = assessment.is === 'new' ? counted(current, assessment.attempt) : current
  after.update(recorded(story, tally, assessment.attempt, unblock))
  const outcome = outcomeOf(assessment, tally, unblock)
  const stale = outcome.status === 'pass' && after.story.research.key !== story.research.key
  const reason = 'The research was edited while it was being scored. Validate it again.'
  return { story, tally, outcome: stale ? { status: 'fail', reason, validationAttempts: tally.attempts } : outcome }
}

export async function validateStory(target: StoryFile, validation: Validation): Promise<StoryResult> {
  const { path } = target
  const { researcher, signal } = validation
  let step: Step | undefined
  try {
    if (!openStory(target))
      return {
        path,
        status: 'skipped',
        reason: 'Not a story: its front matter has no id and title.',
        validationAttempts: 0,
      }
    step = await withLock(target, () => attempt(target, validation), signal)
    // The lock is not held while the researcher runs, which may take minutes and may run vetgate itself.
    for (let runs = 0; researcher && runs < MAX_ATTEMPTS; runs++) {
      if (step.outcome.status !== 'fail' || !step.outcome.result) break
      const retry: Retry = { ...step, failure: await researcher(target.file, step.outcome.result.feedback) }
      if (signal.aborted) break
      step = await withLock(target, () => attempt(target, validation, retry), signal)
    }
    return { path, id: step.story.id, ...step.outcome }
  } catch (error) {
    return {
      path,
      id: step?.story.id,
      status: 'fail',
      reason: messageOf(error),
      validationAttempts: step?.tally.attempts ?? 0,
    }
  }
}
