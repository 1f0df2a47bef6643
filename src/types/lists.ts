export function groupBy<K, T>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** The first of the items whose keys are equal in value. */
export const distinct = <T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T[] =>
  [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].flatMap((group) => group.slice(0, 1))

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0)

export const largest = (numbers: readonly number[]): number => numbers.reduce((most, one) => Math.max(most, one), 0)
