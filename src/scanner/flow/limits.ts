export const MAX_CHARACTERS = 2_000_000
export const MAX_NESTING = 400
export const MAX_SYNTAX_NODES = 1_000_000
const MAX_SECONDS = 20

/** A file is past one of the limits; the message says which. */
export class PastLimit extends Error {}

/** A function that says whether the time for one file is used up. Time spent waiting on a busy machine is not. */
export function startClock(): () => boolean {
  const [started, used] = [performance.now(), process.cpuUsage()]
  return () => performance.now() - started > MAX_SECONDS * 1000 && process.cpuUsage(used).user > MAX_SECONDS * 1e6
}

export const tooSlow = (): PastLimit => new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)
