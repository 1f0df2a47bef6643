// A job's legs. Those that differ only in system or toolchain run the same checks, so each step is read in the best.
import { stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { distinct, groupBy } from '../../types/lists.js'
import { actionOf, isSetUp } from './actions.js'
import { contextsOf, interpolate, interpolateAll, resolved, UNKNOWN } from './expressions.js'
import type { Definition, Leg } from './job.js'
import { expandMatrix, MAX_LEGS } from './matrix.js'
import { holdsSecret, isEnforced, readStep, type StepScope, stepsIn } from './steps.js'

/** A toolchain that is not a plain release of the usual implementation. */
const UNUSUAL = /nightly|beta|alpha|rc|dev|head|tip|canary|-ea|miri|pypy|graal|jruby|truffle|\dt$/i

export function unusualVersion({ versions }: Leg): string | undefined {
  const runtime = /graalvm|nsolid/.exec(Object.keys(versions).join())?.[0]
  if (runtime) return runtime
  return Object.values(versions).find((version) => version !== UNKNOWN && UNUSUAL.test(version))
}

const systemOf = (runsOn: string): Leg['system'] =>
  /windows/i.test(runsOn) ? 'Windows' : /macos/i.test(runsOn) ? 'macOS' : 'Linux'

function versionsOf(steps: readonly Definition[], scope: StepScope): Leg['versions'] {
  const contexts = contextsOf(scope)
  const pairs = steps.flatMap(({ uses, with: inputs }) => {
    const action = actionOf(uses)
    if (!isSetUp(action) && !action.startsWith('./')) return []
    // Rust's action takes the toolchain from its own version.
    const named = /rust-toolchain@(?!master|v\d|[0-9a-f]{40})(.+)/.exec(String(uses))?.[1]
    return Object.entries({ ...(named && { toolchain: named }), ...tableOf(inputs) })
      .filter(([input]) => /(version|^toolchain)$/.test(input))
      .map(([input, value]) => [`${action} ${input}`, interpolate(value, contexts)])
  })
  return Object.fromEntries(pairs)
}

/**
 * Linux on the usual processor, then plain releases, then a leg with no extra values, then the newest. A name such as
 * `stable` counts as newest.
 */
function byOrdinariness(a: Leg, b: Leg): number {
  const oddness = (leg: Leg): number =>
    (leg.system === 'Linux' ? 0 : 4) + (unusualVersion(leg) ? 2 : 0) + (/arm/.test(leg.runsOn) ? 1 : 0)
  const versions = (leg: Leg): string =>
    Object.values(leg.versions)
      .join(' ')
      .replace(/\d+/g, (number) => number.padStart(6, '0'))
  const extras = (leg: Leg): number => Object.keys(tableOf(leg.matrix)).length
  const newer = Number(versions(b) > versions(a)) - Number(versions(b) < versions(a))
  return oddness(a) - oddness(b) || extras(a) - extras(b) || newer
}

export const mainLegs = (legs: readonly Leg[]): Leg[] => legs.toSorted(byOrdinariness)

/** Its system and its toolchains. */
export const placeOf = ({ runsOn, versions }: Leg): string => JSON.stringify([runsOn, versions])

/** The values of the matrix and the inputs that reach a step's commands, as text with their expressions. */
function referencesOf({ run, uses, env, with: inputs, ...rest }: Definition, inherited: unknown): string {
  if (run === undefined && !actionOf(uses).startsWith('./')) return ''
  const text = JSON.stringify([run, env, inputs, rest['working-directory'], inherited])
  return distinct(text.match(/\b(matrix|inputs)\.[\w.-]*\w/g) ?? [])
    .map((name) => `\${{ toJSON(${name}) }}`)
    .join()
}

/** What a leg gives a step, besides its own system and versions: `py312` is like `py313`, and unlike `mypy`. */
function wayOf(references: string, { runsOn, versions }: Leg, scope: StepScope): string {
  const numbers = Object.values(versions).flatMap((one) => [one, /\d+(\.\d+)?/.exec(one)?.[0] ?? one])
  const own = [runsOn, ...numbers, ...numbers.map((one) => one.replace('.', ''))]
  return own.reduce((text, one) => text.replaceAll(one, ''), references && interpolate(references, contextsOf(scope)))
}

/** One start of a workflow: by the pull request, or by a job that calls it. */
export interface Start {
  inputs: Record<string, unknown>
  holdsSecret: boolean
}

/** The scope of each leg that runs on a pull request and can fail it. */
export function scopesOf(job: Definition, starts: readonly Start[]): (Start & { matrix?: unknown })[] {
  return starts
    .flatMap((start) => {
      const legs = expandMatrix(valueAt(job, 'strategy', 'matrix'), contextsOf(start)) ?? [undefined]
      return legs.map((matrix) => ({ ...start, matrix }))
    })
    .slice(0, MAX_LEGS)
    .filter((scope) => isEnforced(job, scope) !== false)
}

export function legsOf(
  job: Definition,
  workflow: Definition,
  starts: readonly Start[],
  documentAt: StepScope['documentAt'],
): Leg[] {
  const definitions = stepsIn(job)
  const defaults = { ...tableOf(valueAt(workflow, 'defaults', 'run')), ...tableOf(valueAt(job, 'defaults', 'run')) }
  const inherited = [workflow.env, job.env]
  const all = scopesOf(job, starts).map((start) => {
    const contexts = contextsOf(start)
    const runsOn = stringsIn(job['runs-on'])
      .flatMap((label) => stringsIn(resolved(label, contexts) ?? UNKNOWN))
      .join(' ')
    const system = systemOf(runsOn)
    const shared = interpolateAll(workflow.env, contexts)
    const env = { ...shared, ...interpolateAll(job.env, contextsOf({ ...start, env: shared })) }
    const secret = start.holdsSecret || holdsSecret(inherited)
    const scope: StepScope = {
      ...start,
      system,
      env,
      defaults,
      holdsSecret: secret,
      isUncertain: false,
      checkout: '',
      documentAt,
    }
    const active = new Set(definitions.flatMap((step, index) => (isEnforced(step, scope) === false ? [] : index)))
    const versions = versionsOf(
      definitions.filter((_, index) => active.has(index)),
      scope,
    )
    const leg: Leg = { matrix: start.matrix, runsOn, system, versions, active, steps: [] }
    return { leg, scope }
  })

  const references = definitions.map((step) => referencesOf(step, inherited))
  const read = definitions.map(() => new Set<string>())
  const ranked = all.toSorted((a, b) => byOrdinariness(a.leg, b.leg))
  for (const alike of groupBy(ranked, ({ leg }) => placeOf(leg)).values()) {
    const unread = alike.flatMap(({ leg, scope }) =>
      [...leg.active].flatMap((index) => {
        const way = wayOf(references[index] ?? '', leg, scope)
        const isOdd = leg.system !== 'Linux' || unusualVersion(leg)
        return (isOdd ? read[index]?.size : read[index]?.has(way)) ? [] : { leg, scope, index, way }
      }),
    )
    for (const { leg, scope, index, way } of unread) {
      readStep(definitions[index] ?? {}, index, scope, leg.steps)
      read[index]?.add(way)
    }
  }
  return all.map(({ leg }) => leg)
}
