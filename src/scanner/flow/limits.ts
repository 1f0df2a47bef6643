export const MAX_CHARACTERS = 2_000_000
export const MAX_NESTING = 400
export const MAX_SYNTAX_NODES = 1_000_000
export const MAX_SECONDS = 20

/** A file is past one of the limits; the message says which. */
export class PastLimit extends Error {}

/** A function that throws once the time for one file is used up. */
export function startClock(): () => void {
  const deadline = performance.now() + MAX_SECONDS * 1000
  return () => {
    if (performance.now() > deadline) throw new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`)
  }
}
