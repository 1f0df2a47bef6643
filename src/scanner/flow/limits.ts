export const MAX_CHARACTERS = 2_000_000
export const MAX_NESTING = 400
export const MAX_SYNTAX_NODES = 1_000_000
const MAX_SECONDS = 20
const UNCOUNTED_MS = 500

/** A file is past one of the limits; the message says which. */
export class PastLimit extends Error {}

/** A function that says whether the time for one file is used up. Time spent waiting on a busy machine is not. */
export function startClock(): () => boolean {
  const started = performance.now()
  // Asking the system is slow, and most files are done long before it matters.
  let used: NodeJS.CpuUsage | undefined
  return () => {
    if (performance.now() - started < UNCOUNTED_MS) return false
    used ??= process.cpuUsage()
    return performance.now() - started > MAX_SECONDS * 1000 && process.cpuUsage(used).user > MAX_SECONDS * 1e6
  }
}

export const tooSlow = (): PastLimit => new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)
