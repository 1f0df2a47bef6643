// The rules of attempts, the same whether the count is kept in a story or in a pull request's comment.

import { digest } from '../system/hash.js'
import { MAX_ATTEMPTS, type ResearchCheck, type StoryResult } from '../types/research.js'
import { type Attempt, PASS_MARK, resultOf, scoredZero, scoresText, weakDimensions } from './attempt.js'
import type { Judge, NoJudge } from './judge.js'
import type { Story } from './story/story.js'

const KEPT_ATTEMPTS = 6

export interface AttemptCount {
  /** Since the last pass or unblock; the pass itself is counted. */
  attempts: number
  history: readonly Attempt[]
}

export const NO_ATTEMPTS: AttemptCount = { attempts: 0, history: [] }

const endsInPass = ({ history }: AttemptCount): boolean => history.at(-1)?.passed === true

export const isExhausted = (count: AttemptCount): boolean => count.attempts >= MAX_ATTEMPTS && !endsInPass(count)

/** Research that follows a pass has three attempts again. */
export const withAttempt = (count: AttemptCount, attempt: Attempt): AttemptCount => ({
  attempts: (endsInPass(count) ? 0 : count.attempts) + 1,
  history: [...count.history, attempt].slice(-KEPT_ATTEMPTS),
})

/** Relevance is to the requirements, so scores hold only while both stay the same. */
export const keyOf = (story: Story): string => digest(story.research.key, story.requirementsKey).slice(0, 12)

export type Assessment =
  { is: 'new' | 'repeated'; attempt: Attempt } | { is: 'unjudged'; status: 'skipped' | 'fail'; reason: string }

export async function assess(
  story: Story,
  count: AttemptCount,
  judge: Judge | NoJudge,
  round?: number,
): Promise<Assessment> {
  if (!story.researched)
    return { is: 'unjudged', status: 'skipped', reason: 'The story has no research, and claims none.' }
  const key = keyOf(story)
  const earlier = count.history.findLast((attempt) => attempt.key === key)
  if (earlier) return { is: 'repeated', attempt: earlier }

  const fresh = (attempt: Attempt): Assessment => ({ is: 'new', attempt })
  if (story.research.unreadable)
    return fresh(
      scoredZero(
        'research.md is unreadable: it is not text, is too large or is a link. Save it as UTF-8 markdown.',
        key,
      ),
    )
  if (story.research.text === '')
    return fresh(
      scoredZero('The research is empty. Write it in research.md, or under "## Research" in the story.', key),
    )
  if ('why' in judge) return { is: 'unjudged', status: 'skipped', reason: judge.why }

  const judged = await judge(story, round)
  if (judged.is === 'scored') return fresh({ ...judged.result, key })
  if (judged.is === 'crashed')
    return fresh(scoredZero(`The judge failed: ${judged.reason}. The research was not scored.`))
  return { is: 'unjudged', status: 'fail', reason: `The research was not scored: ${judged.reason}.` }
}

const firstLine = (text: string): string => text.split('\n')[0] ?? ''

/** The failed dimensions, every score, and what to do. `unblock` is how, where this story's count is kept. */
export function blockedReason({ attempts, history }: AttemptCount, unblock: string): string {
  const round = history.slice(-attempts)
  const last = round.findLast((attempt) => attempt.key !== undefined)
  const advice = last?.feedback.split('\n').slice(1) ?? []
  return [
    `Research failed validation ${MAX_ATTEMPTS} times.`,
    ...(last ? [`Below ${PASS_MARK}: ${weakDimensions(last).join(', ')}.`] : []),
    ...round.map((attempt, index) => {
      const outcome = attempt.key ? scoresText(attempt) : `not scored. ${firstLine(attempt.feedback)}`
      return `Attempt ${attempts - round.length + index + 1}: ${outcome.replace(/\.$/, '')}.`
    }),
    ...advice,
    `Next steps: improve the research by hand, or clarify or split the story; then ${unblock}.`,
  ].join('\n')
}

export type StoryVerdict = Omit<StoryResult, 'path' | 'id'>

export const blocked = (count: AttemptCount, unblock: string): StoryVerdict => {
  const last = count.history.at(-1)
  const reason = blockedReason(count, unblock)
  return { status: 'blocked', reason, validationAttempts: count.attempts, ...(last && { result: resultOf(last) }) }
}

/** `tally` already counts the assessment. */
export function verdictOf(assessment: Assessment, count: AttemptCount, unblock: string): StoryVerdict {
  const validationAttempts = count.attempts
  if (assessment.is === 'unjudged') return { status: assessment.status, reason: assessment.reason, validationAttempts }
  if (isExhausted(count)) return blocked(count, unblock)
  const result = resultOf(assessment.attempt)
  const reason = assessment.is === 'repeated' && {
    reason: 'The research is unchanged, so it keeps its earlier scores.',
  }
  return { status: result.passed ? 'pass' : 'fail', ...reason, validationAttempts, result }
}

export const isFailed = ({ status }: StoryVerdict): boolean => status === 'fail' || status === 'blocked'

/** `whenNoneJudged`: the command passes then, and the gate's check is skipped. */
export function checkOf(stories: StoryResult[], whenNoneJudged: 'pass' | 'skipped'): ResearchCheck {
  if (stories.some(isFailed)) return { status: 'fail', stories }
  if (stories.some(({ status }) => status === 'pass')) return { status: 'pass', stories }
  return { status: whenNoneJudged, reason: [...new Set(stories.map(({ reason }) => reason))].join(' '), stories }
}
