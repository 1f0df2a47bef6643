export interface TimeSpans {
  /** `to` is never before that of an earlier call. */
  add(from: number, to: number): void
  total(): number
}

/** Adds up stretches of time. Requests fail side by side and inside each other, and what overlaps counts once. */
export function timeSpans(): TimeSpans {
  let spans: { from: number; to: number }[] = []
  return {
    add(from, to) {
      const earlier = spans.filter((span) => span.from < from)
      spans = [...earlier.map((span) => ({ ...span, to: Math.min(span.to, from) })), { from, to }]
    },
    total: () => spans.reduce((sum, { from, to }) => sum + to - from, 0),
  }
}
