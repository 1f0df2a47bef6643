import { setTimeout as sleep } from 'node:timers/promises'
import { type Attempt, hasPassed, isRetryable } from '../attempt-outcome.js'
import type { TaskContext } from '../context.js'

/** The wait before a retry, given how many waits came before it. An interrupt ends it. */
export async function pause({ settings, signal }: TaskContext, earlierWaits: number): Promise<void> {
  const factor = settings.retry_backoff === 'exponential' ? 2 ** earlierWaits : 1
  await sleep(settings.retry_delay_seconds * factor * 1000, undefined, { signal }).catch(() => {})
}

/** Runs a build or tests, and once more, unchanged, if that fails. */
export async function withRetry(
  context: TaskContext,
  run: () => Promise<Attempt>,
): Promise<{ first: Attempt; second?: Attempt }> {
  const first = await run()
  if (hasPassed(first) || !isRetryable(first) || context.settings.max_retries === 0) return { first }
  await pause(context, 0)
  return { first, second: await run() }
}
