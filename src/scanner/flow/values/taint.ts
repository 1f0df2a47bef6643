import { FLAWS, type FlawName } from '../flaws.js'
import type { Unit } from '../unit.js'

/** One place on the way from a source, linked back to it. */
export interface TraceStep {
  unit: Unit
  at: number
  note: string
  previous?: TraceStep
}

/** A mark on a value that says where some of it came from. */
export interface Taint {
  /** Request input, a parameter whose callers are unknown, or a predictable random number. */
  kind: 'input' | 'parameter' | 'random'
  /** Names the data as a dotted path. A check of one key holds for every key under it. */
  key: string
  /** Names the source in a way that survives moved lines. */
  source: string
  /** The flaws that it can no longer cause, one bit each. */
  safe: number
  step: TraceStep
  /** It is part of a longer string: as a SQL value in quotes, as one without, or anywhere else. */
  pasted?: 'quoted' | 'compared' | 'text'
  /** For a parameter, its function. */
  of?: string
  /** A parameter that is declared to be a string. */
  isString?: boolean
  /** A whole collection of inputs, such as the parsed query string. */
  isCollection?: boolean
  /** A path with `..` resolved, so that checking its prefix means something. */
  isNormalised?: boolean
  /** It is JSON as a serialiser wrote it, which may still hold `</script>`. */
  isJson?: boolean
  /** It is a URL's query as the parser wrote it, with quotes and angle brackets encoded. */
  isUrlEncoded?: boolean
  /** It is one segment of a route, which holds no slash but may be `..`. */
  isSegment?: boolean
  /** For the host of a URL, the URL's key. */
  hostOf?: string
  /** It was stored under a computed key, so that it is taken to be under every key. */
  hasComputedKey?: boolean
  /** It was left in an instance's field and read in another file, so that any of the instance's users may have checked it. */
  isShared?: boolean
  /** It came through a function that nothing describes, which may not have passed it on. */
  isGuessed?: boolean
}

export const functionId = ({ path }: Unit, at: number): string => `${path}:${at}`

const BITS = new Map(FLAWS.map(({ name }, at) => [name, 1 << at]))

export const flawBits = (...flaws: FlawName[]): number => flaws.reduce((mask, flaw) => mask | (BITS.get(flaw) ?? 0), 0)

/** No check or conversion makes a predictable number secret. */
export const EVERY_FLAW = (2 ** FLAWS.length - 1) & ~flawBits('weak-random')
export const URL_FLAWS = flawBits('request-forgery', 'open-redirect')

const MAX_TAINTS = 24
export const NO_TAINTS: readonly Taint[] = []

export function mergeTaints(a: readonly Taint[], b: readonly Taint[]): readonly Taint[] {
  if (a === b || b.length === 0) return a
  if (a.length === 0) return b
  const covers = (one: Taint, other: Taint): boolean =>
    one.key === other.key &&
    one.pasted === other.pasted &&
    (one.safe & ~other.safe) === 0 &&
    (!one.isGuessed || other.isGuessed === true)
  const added = b.filter((one) => !a.some((other) => covers(other, one)))
  if (added.length === 0) return a
  const all = [...a, ...added]
  if (all.length <= MAX_TAINTS) return all
  return all.sort((one, other) => Number(other.kind === 'input') - Number(one.kind === 'input')).slice(0, MAX_TAINTS)
}

export function cleaned(taints: readonly Taint[], maskOf: (taint: Taint) => number): readonly Taint[] {
  if (taints.every((taint) => (maskOf(taint) & ~taint.safe) === 0)) return taints
  return taints
    .map((taint) => ({ ...taint, safe: taint.safe | maskOf(taint) }))
    .filter((taint) => taint.kind === 'random' || taint.safe !== EVERY_FLAW)
}

const MAX_KEY = 160

/** The taints of a part of a value. A part whose name starts with `#` was cut out of it, and has no name of its own. */
export const partOf = (taints: readonly Taint[], name: string): readonly Taint[] =>
  taints.length === 0
    ? taints
    : taints.map((taint) => ({
        ...taint,
        key: taint.key.length > MAX_KEY ? taint.key : `${taint.key}.${name}`,
        source: /^[#\d]/.test(name) || taint.key.length > MAX_KEY ? taint.source : `${taint.source}.${name}`,
        isCollection: false,
        isJson: false,
        isUrlEncoded: false,
        isString: taint.isString && name.startsWith('#'),
      }))

export const withStep = (taints: readonly Taint[], unit: Unit, at: number, note: string): readonly Taint[] =>
  taints.map((taint) => ({ ...taint, step: { unit, at, note, previous: taint.step } }))

/** What checks have established: for the key of some data, the flaws that it cannot cause. */
export type Facts = ReadonlyMap<string, number>
export const NO_FACTS: Facts = new Map()

const MAX_FACTS = 100

export function bothFacts(a: Facts = NO_FACTS, b: Facts = NO_FACTS): Facts {
  if (a === b || b.size === 0) return a
  if (a.size === 0) return b
  const all = new Map(a.size > MAX_FACTS ? [...a].slice(-MAX_FACTS) : a)
  for (const [key, mask] of b) all.set(key, mask | (all.get(key) ?? 0))
  return all
}

export function sharedFacts(a: Facts = NO_FACTS, b: Facts = NO_FACTS): Facts {
  if (a === b) return a
  if (a.size === 0 || b.size === 0) return NO_FACTS
  return new Map([...a].map(([key, mask]) => [key, mask & (b.get(key) ?? 0)] as const).filter(([, mask]) => mask !== 0))
}

export function factsAbout(taints: readonly Taint[], maskOf: number | ((taint: Taint) => number)): Facts {
  if (taints.length === 0) return NO_FACTS
  const facts = new Map<string, number>()
  for (const taint of taints) {
    const mask = typeof maskOf === 'number' ? maskOf : maskOf(taint)
    facts.set(taint.key, mask)
    if (taint.hostOf) facts.set(taint.hostOf, mask & URL_FLAWS)
  }
  return facts
}

/** The flaws that none of the taints can cause. */
export const safeFrom = (taints: readonly Taint[]): number => taints.reduce((mask, { safe }) => mask & safe, EVERY_FLAW)

/** Under this key, facts are about what was written over a field of input. They do not hold for earlier copies. */
export const overwritten = (key: string): string => `=${key}`

export function knownSafe(facts: Facts, { key }: Taint): number {
  let mask = facts.get(key) ?? 0
  for (let dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1))
    mask |= facts.get(key.slice(0, dot)) ?? 0
  return mask
}
