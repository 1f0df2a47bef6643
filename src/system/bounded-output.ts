const HEAD_BYTES = 32 * 1024 * 1024
const TAIL_BYTES = 256 * 1024

export interface BoundedOutput {
  add(chunk: Buffer): void
  text(): string
  /** Whether some of the middle was dropped. */
  cut(): boolean
}

/** Keeps the start and the end of a stream, however much flows through it. */
export function boundedOutput(headLimit = HEAD_BYTES, tailLimit = TAIL_BYTES): BoundedOutput {
  const head: Buffer[] = []
  const tail: Buffer[] = []
  let headBytes = 0
  let tailBytes = 0
  let cut = false
  return {
    add(chunk) {
      if (headBytes < headLimit) {
        head.push(chunk)
        headBytes += chunk.length
        return
      }
      tail.push(chunk)
      tailBytes += chunk.length
      while (tail[0] && tailBytes - tail[0].length >= tailLimit) {
        tailBytes -= tail[0].length
        tail.shift()
        cut = true
      }
    },
    text: () => Buffer.concat([...head, ...(cut ? [Buffer.from('\n[output cut]\n')] : []), ...tail]).toString(),
    cut: () => cut,
  }
}
