import { setTimeout as sleep } from 'node:timers/promises'
import type { JobContext } from './job.js'

/** The wait before a retry, given how many waits came before it. An interrupt ends it. */
export async function pause({ settings, signal }: JobContext, earlierWaits: number): Promise<void> {
  const factor = settings.retry_backoff === 'exponential' ? 2 ** earlierWaits : 1
  await sleep(settings.retry_delay_seconds * factor * 1000, undefined, { signal }).catch(() => {})
}
