export type Side = 'before' | 'after'

/** One way to recognise an old item in the new code. An item with no key sits the round out. */
export interface Round<T> {
  key(item: T, side: Side): string | undefined
  accepts?(before: T, after: T): boolean
}

/** Keeps a round linear when thousands of items share a key and none is accepted. */
const MAX_TRIES = 200

/** Gives each new item the old one that it continues, surest round first. An old item is used once: a copy stays alone. */
export function pairUp<T>(before: readonly T[], after: readonly T[], rounds: readonly Round<T>[]): Map<T, T> {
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
