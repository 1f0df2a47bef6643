/** The promise's value, or undefined as soon as the signal aborts or the time is up. */
export function until<T>(promise: Promise<T>, signal: AbortSignal, limitMs?: number): Promise<T | undefined> {
  const ended = new AbortController()
  let timer: NodeJS.Timeout | undefined
  const cutOff = new Promise<undefined>((resolve) => {
    const end = (): void => resolve(undefined)
    if (signal.aborted) end()
    signal.addEventListener('abort', end, { signal: ended.signal })
    if (limitMs !== undefined) timer = setTimeout(end, limitMs)
  })
  return Promise.race([promise, cutOff]).finally(() => {
    clearTimeout(timer)
    ended.abort()
  })
}

/** A slow first call must not hold the others up for longer than a cache hit is worth. */
const WARM_UP_MS = 5000

/**
 * A cached prefix can be read only once the first reply to it has begun. So the first call with a prefix goes ahead,
 * and the others wait until it calls the function that it is given.
 */
export function createWarmUp(): (prefixes: readonly string[], signal: AbortSignal) => Promise<() => void> {
  const warm = new Map<string, Promise<void>>()
  return async (prefixes, signal) => {
    const earlier = prefixes.map((prefix) => warm.get(prefix))
    let begun = (): void => {}
    const own = new Promise<void>((resolve) => {
      begun = resolve
    })
    for (const prefix of prefixes) if (!warm.has(prefix)) warm.set(prefix, own)
    await until(Promise.all(earlier), signal, WARM_UP_MS)
    return begun
  }
}
