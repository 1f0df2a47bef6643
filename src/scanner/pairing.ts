export type PairSide = 'before' | 'after'

/** One way to recognise an old item in the new code. An item with no key is skipped in this round. */
export interface PairingRound<T> {
  key(item: T, side: PairSide): string | undefined
  accepts?(before: T, after: T): boolean
}

/** Keeps a round linear when thousands of items share a key and none is accepted. */
const MAX_TRIES = 200

/** Matches each new item with an old one, trying the rounds in order. An old item matches once, so a copy counts as new. */
export function pairUp<T>(before: readonly T[], after: readonly T[], rounds: readonly PairingRound<T>[]): Map<T, T> {
  const pairs = new Map<T, T>()
  const unused = new Set(before)
  for (const { key, accepts } of rounds) {
    const waiting = new Map<string | undefined, T[]>()
    for (const old of [...unused].reverse()) {
      const name = key(old, 'before')
      if (name !== undefined && !waiting.get(name)?.push(old)) waiting.set(name, [old])
    }
    for (const item of after) {
      const candidates = pairs.has(item) ? undefined : waiting.get(key(item, 'after'))
      const old = candidates?.slice(-MAX_TRIES).findLast((one) => accepts?.(one, item) ?? true)
      if (old === undefined) continue
      candidates?.splice(candidates.lastIndexOf(old), 1)
      unused.delete(old)
      pairs.set(item, old)
    }
  }
  return pairs
}
