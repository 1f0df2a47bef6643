/** The runner sends SIGINT, then SIGTERM after 7.5 seconds, then kills the step. */
const GRACE_MS = 6500

/** A signal that aborts when the job is cancelled. The process then has a few seconds, and ends with a failure. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  const cancel = (): void => {
    setTimeout(() => process.exit(1), GRACE_MS).unref()
    controller.abort()
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, cancel)
  return controller.signal
}
