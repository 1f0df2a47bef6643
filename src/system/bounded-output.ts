const HEAD_BYTES = 32 * 1024 * 1024
const TAIL_BYTES = 256 * 1024
/** Readers split the text, and a short line costs far more than its bytes. */
const HEAD_LINES = 1_000_000

export interface BoundedOutput {
  add(chunk: Buffer): void
  text(): string
  /** Whether some of the middle was dropped. */
  cut(): boolean
}

function linesIn(chunk: Buffer): number {
  let count = 0
  for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) count++
  return count
}

/** Keeps the start and the end of a stream, however much flows through it. */
export function boundedOutput(headLimit = HEAD_BYTES, tailLimit = TAIL_BYTES): BoundedOutput {
  const head: Buffer[] = []
  const tail: Buffer[] = []
  let headBytes = 0
  let headLines = 0
  let tailBytes = 0
  let cut = false
  return {
    add(chunk) {
      if (headBytes < headLimit && headLines < HEAD_LINES) {
        head.push(chunk)
        headBytes += chunk.length
        headLines += linesIn(chunk)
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
