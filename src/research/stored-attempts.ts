// Each story's attempts, as stored in the pull request's comment, where the change cannot edit them.
import type { StoredResearch, Unblock } from '../types/research.js'
import { type Attempt, scored, summaryOf } from './attempt.js'
import { type AttemptCount, NO_ATTEMPTS } from './attempt-rules.js'

export type StoredStory = StoredResearch['stories'][number]

/** A comment holds 65,536 characters, and is shared with the reviews. */
const FEEDBACK_ROOM = 6000
const MAX_STORIES = 150

export interface StoredAttempts extends AttemptCount {
  unblocked?: number
}

function attemptOf(packed: string, feedback?: string): Attempt {
  const [factual = 0, actionable = 0, relevant = 0] = [...packed.slice(0, 3)].map(Number)
  const scores = { factual, actionable, relevant }
  const key = packed.slice(3) || undefined
  const plain = key ? summaryOf(scores) : 'The judge failed.'
  return scored(scores, feedback ?? plain, key)
}

/** The entry's count, or none when an unblock comment is newer than the last one applied. */
export function storedAttempts(
  entry: StoredStory | undefined,
  id: string,
  unblocks: readonly Unblock[],
): StoredAttempts {
  // People often write a reason after the id, as they do for a waiver.
  const isNamed = ({ story }: Unblock): boolean =>
    [id, entry?.id ?? id].some((name) => `${story.toLowerCase()} `.startsWith(`${name.toLowerCase()} `))
  const asked = unblocks.filter(isNamed).map(({ commentId }) => commentId)
  const latest = Math.max(...asked)
  if (latest > (entry?.unblocked ?? Number.NEGATIVE_INFINITY)) return { ...NO_ATTEMPTS, unblocked: latest }
  if (!entry) return NO_ATTEMPTS
  const { attempts, history, feedback, unblocked } = entry
  const last = history.length - 1
  return {
    attempts,
    unblocked,
    history: history.map((packed, at) => attemptOf(packed, at === last ? feedback : undefined)),
  }
}

export const toStoredStory = (
  id: string,
  path: string,
  { attempts, history, unblocked }: StoredAttempts,
): StoredStory => ({
  id,
  path,
  attempts,
  history: history.map(({ factual, actionable, relevant, key = '' }) => `${factual}${actionable}${relevant}${key}`),
  feedback: history.at(-1)?.feedback,
  unblocked,
})

/**
 * Finds each story's entry: by its path, so that a new id resets nothing, else by its id, so that a move resets
 * nothing. Two stories never share one.
 */
export function matchStoredStories(
  entries: readonly StoredStory[],
  stories: readonly { path: string; id?: string }[],
): (StoredStory | undefined)[] {
  const moved = new Set(entries.filter((entry) => !stories.some(({ path }) => path === entry.path)))
  return stories.map(({ path, id }) => {
    const entry = entries.find((one) => one.path === path) ?? [...moved].find((one) => one.id === id)
    if (entry) moved.delete(entry)
    return entry
  })
}

/** Past the limits, feedback goes first, then the stories that passed: they only cost another judgement. */
export function toStoredResearch(entries: readonly StoredStory[]): StoredResearch {
  const passed = ({ history }: StoredStory): number => Number(attemptOf(history.at(-1) ?? '').passed)
  let room = FEEDBACK_ROOM
  const stories = entries
    .filter(({ attempts, unblocked }) => attempts > 0 || unblocked !== undefined)
    .toSorted((a, b) => passed(a) - passed(b))
    .filter((entry, index) => index < MAX_STORIES || !passed(entry))
    .map(({ feedback = '', ...entry }) => {
      room -= feedback.length
      return feedback && room >= 0 ? { ...entry, feedback } : entry
    })
  return { version: 1, stories }
}
