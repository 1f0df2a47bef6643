// The attempts, as stored in a story's front matter.
import * as z from 'zod'
import { type Attempt, resultOf, scored } from '../attempt.js'
import { type AttemptCount, blockedReason, isExhausted } from '../attempt-rules.js'
import type { StoryProblem } from './front-matter.js'
import type { Story } from './story.js'

const STATE_VERSION = 1

/** What blocking overwrote. */
const Before = z.object({
  status: z.unknown().optional(),
  blocked_reason: z.unknown().optional(),
  blocked_at: z.unknown().optional(),
})

const Score = z.number().min(0).max(5).default(0)
const Stored = z.object({
  validationState: z
    .object({
      version: z.literal(STATE_VERSION, { error: 'it was written by another version of vetgate' }),
      requirements: z.string().optional(),
      beforeBlocking: Before.optional(),
    })
    .nullish(),
  validationAttempts: z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    z.int().min(0).nullish(),
  ),
  validationHistory: z
    .array(
      z.object({
        factual: Score,
        actionable: Score,
        relevant: Score,
        feedback: z.string().default(''),
        truncated: z.literal(true).optional(),
        key: z.string().optional(),
      }),
    )
    .nullish(),
})

export interface StoryState extends AttemptCount {
  /** The key of the requirements that the attempts were made against. */
  requirements?: string
  /** Blocked because of its research. A pipeline blocks stories for reasons of its own too. */
  blocked: boolean
}

export function stateOf({ frontMatter: { values, lineOf } }: Story): StoryState | StoryProblem {
  const stored = Stored.safeParse(values)
  if (!stored.success) {
    const [issue] = stored.error.issues
    const key = String(issue?.path[0])
    return { line: lineOf(key), problem: `${key} cannot be used (${issue?.message}); correct or remove it` }
  }
  const { validationAttempts, validationHistory, validationState } = stored.data
  const history = (validationHistory ?? []).map(
    (entry): Attempt => ({ ...scored(entry, entry.feedback, entry.key), truncated: entry.truncated }),
  )
  const count = { attempts: validationAttempts ?? 0, history }
  const marked = validationState?.beforeBlocking !== undefined && values.status === 'blocked'
  return { ...count, requirements: validationState?.requirements, blocked: marked || isExhausted(count) }
}

type Changes = Record<string, unknown>

/** The keys to write after an attempt. */
export function keysAfterAttempt(story: Story, count: AttemptCount, last: Attempt, unblock: string): Changes {
  const blocks = isExhausted(count)
  return {
    validationAttempts: count.attempts,
    lastValidationResult: resultOf(last),
    validationHistory: count.history.map((attempt) => ({ ...resultOf(attempt), key: attempt.key })),
    validationState: {
      version: STATE_VERSION,
      requirements: story.requirementsKey,
      beforeBlocking: blocks ? Before.parse(story.frontMatter.values) : undefined,
    },
    ...(blocks && {
      status: 'blocked',
      blocked_reason: blockedReason(count, unblock),
      blocked_at: new Date().toISOString(),
    }),
  }
}

export const RESET_ATTEMPTS: Changes = {
  validationAttempts: 0,
  lastValidationResult: undefined,
  validationHistory: undefined,
  validationState: undefined,
}

/** The keys that undo blocking. A status that someone has changed since then stays. */
export function keysAfterUnblock({ frontMatter: { values } }: Story): Changes {
  const before = Stored.shape.validationState.safeParse(values.validationState).data?.beforeBlocking ?? {
    status: 'backlog',
  }
  const { status, blocked_reason, blocked_at } = before
  return { ...(values.status === 'blocked' && { status }), blocked_reason, blocked_at }
}
