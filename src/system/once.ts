/** A function that computes its value at the first call, and keeps it. */
export function once<T>(compute: () => T): () => T {
  let kept: { value: T } | undefined
  return () => {
    kept ??= { value: compute() }
    return kept.value
  }
}

/** A function that computes once for each key. */
export function memoize<K, T>(compute: (key: K) => T): (key: K) => T {
  const kept = new Map<K, T>()
  return (key) => {
    if (!kept.has(key)) kept.set(key, compute(key))
    return kept.get(key) as T
  }
}
