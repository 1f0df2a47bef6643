/** Time to end the commands and restore files. Should it run out, the next run restores them. */
const GRACE_MS = 15_000

/**
 * Runs work that cleans up after itself. An interrupt, or an error that nothing caught, aborts its signal and then
 * waits for it. A second interrupt changes nothing, since npm passes on the one that the terminal has sent already.
 */
export function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController()
  return new Promise((resolve, reject) => {
    let crash: unknown
    function stop(): void {
      controller.abort()
      setTimeout(() => reject(crash ?? new Error('it was interrupted, and did not stop in time')), GRACE_MS)
    }
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, stop)
    process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => {
      crash ??= error
      stop()
    })
    work(controller.signal).then((result) => (crash ? reject(crash) : resolve(result)), reject)
  })
}
