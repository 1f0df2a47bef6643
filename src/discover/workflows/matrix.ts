import { isDeepStrictEqual } from 'node:util'
import { listOf, tableOf } from '../../projects/documents.js'
import { type Contexts, resolved } from './expressions.js'

/** GitHub's own limit. */
export const MAX_LEGS = 256

type Values = Record<string, unknown>

/** An `exclude` entry may name only some keys of a value that is a map. */
const matches = (pattern: unknown, value: unknown): boolean =>
  typeof pattern === 'object' && pattern !== null
    ? Object.entries(pattern).every(([key, inner]) => matches(inner, Object(value)[key]))
    : String(pattern) === String(value)

/** The values of each leg, by GitHub's rules for `include` and `exclude`. Undefined when a run must make them. */
export function expandMatrix(definition: unknown, contexts: Contexts): Values[] | undefined {
  if (definition === undefined) return [{}]
  const entries = Object.entries(tableOf(resolved(definition, contexts))).map(
    ([key, values]) => [key, resolved(values, contexts)] as const,
  )
  if (entries.length === 0 || entries.some(([, values]) => !Array.isArray(values))) return undefined
  const { include, exclude, ...axes } = Object.fromEntries(entries)

  let legs: Values[] = Object.keys(axes).length > 0 ? [{}] : []
  for (const [key, values] of Object.entries(axes)) {
    // Many legs may yet be excluded, but not this many.
    if (legs.length * listOf(values).length > MAX_LEGS * 8) return undefined
    legs = legs.flatMap((leg) => listOf(values).map((value) => ({ ...leg, [key]: resolved(value, contexts) })))
  }
  legs = legs.filter((leg) => !listOf(exclude).some((pattern) => matches(pattern, leg)))
  const added = listOf(include)
    .slice(0, MAX_LEGS)
    .map(tableOf)
    .filter((extra) => {
      const fits = (leg: Values): boolean =>
        Object.keys(axes).every((key) => !(key in extra) || isDeepStrictEqual(extra[key], leg[key]))
      const fitting = legs.filter(fits)
      for (const leg of fitting) Object.assign(leg, extra)
      return fitting.length === 0
    })
  return [...legs, ...added].slice(0, MAX_LEGS)
}
