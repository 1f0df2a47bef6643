import { messageOf } from '../types/input-error.js'
import { logError } from './log.js'

/** The runner sends SIGINT, then SIGTERM after 7.5 seconds, then kills the step. */
const GRACE_MS = 6500

/**
 * A signal that aborts when the job is cancelled, or at an error that nothing caught. The process then has a few
 * seconds to restore files and close its check run, and ends with a failure.
 */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  const cancel = (): void => {
    setTimeout(() => process.exit(1), GRACE_MS).unref()
    controller.abort()
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, cancel)
  process.on('uncaughtException', (error) => {
    if (!controller.signal.aborted) logError(`vetgate failed unexpectedly: ${messageOf(error)}`)
    cancel()
  })
  return controller.signal
}
