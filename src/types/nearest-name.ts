import { distance } from 'fastest-levenshtein'

/** The one of these names that somebody who typed `name` most likely meant. */
export function nearest(name: string, names: readonly string[]): string {
  const typed = name.slice(0, 100).toLowerCase().replaceAll('-', '_')
  const cost = (other: string): number => distance(typed, other) - (other.includes(typed) ? other.length / 2 : 0)
  return names.reduce((best, other) => (cost(other) < cost(best) ? other : best))
}
