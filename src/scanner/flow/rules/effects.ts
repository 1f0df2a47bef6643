// The effects from which the tables are made, apart from sinks.

import { bind, blurred } from '../engine/assign.js'
import { pathOfUse } from '../engine/library.js'
import { inputAt } from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import type { FlawName } from '../flaws.js'
import { lastName } from '../ir.js'
import {
  asString,
  contentsOf,
  deepTaints,
  FILLED,
  isList,
  newList,
  newObject,
  taintsOfAll,
  updateContents,
  withField,
} from '../values/objects.js'
import { test } from '../values/operators.js'
import { concatenate } from '../values/strings.js'
import {
  bothFacts,
  cleaned,
  EVERY_FLAW,
  factsAbout,
  flawBits,
  mergeTaints,
  partOf,
  type Taint,
  URL_FLAWS,
} from '../values/taint.js'
import { ANYTHING, constant, constantOf, HOLE, shapeOf, tainted, type Value } from '../values/value.js'
import type { Condition } from './conditions.js'
import { operands, subjectOf } from './operands.js'

/** Marks a call that can be a flaw without request input, so that a file which names it is parsed. */
export const notable = (effect: Effect): Effect => Object.assign(effect, { notable: true })
/** For a name that is too common to be a reason to read a file. */
export const incidental =
  (effect: Effect): Effect =>
  (use) =>
    effect(use)
export const alsoRead = (effect: Effect): Effect => Object.assign((use: Use) => effect(use), { reads: true })

export const only = (condition: Condition, effect: Effect): Effect =>
  Object.assign((use: Use) => (condition(use) ? effect(use) : undefined), {
    notable: effect.notable,
    reads: effect.reads,
  })

export const sets =
  (name: string): Effect =>
  ({ run }) => {
    run.settings.add(name)
    return undefined
  }

function input(use: Use, more: Partial<Taint>): Value {
  const key = constantOf(use.args[0])
  const path = pathOfUse(use)
    .replace(/^.*[/?]|\(\)/g, '')
    .split('.')
    .slice(-2)
    .join('.')
  const isKeyed = typeof key === 'string'
  const name = isKeyed ? `${path}.${key}` : path
  return inputAt(use.run, use.scope.module.unit, use.at, name, { ...more, isCollection: more.isCollection && !isKeyed })
}

const sourceOf = (more: Partial<Taint>): Effect => Object.assign((use: Use) => input(use, more), { reads: true })

export const source = sourceOf({})
/** A collection of inputs, such as the query string once parsed. */
export const sources = sourceOf({ isCollection: true })
/** A collection that the application may have cleaned in place. */
export const guessedSources = sourceOf({ isCollection: true, isGuessed: true })
/** The request's own address, which names this site. */
export const ownAddress = sourceOf({ safe: URL_FLAWS })
/** The same, as a framework writes it with quotes and angle brackets encoded. */
export const encodedAddress = sourceOf({ safe: URL_FLAWS, isUrlEncoded: true })
/** The path part of it, from which servers have already removed `..`. */
export const ownPath = sourceOf({ safe: URL_FLAWS | flawBits('path-traversal') })

/** An archive's author chooses its entries' names. Only their use as a path is reported. */
export const entryName = sourceOf({ safe: EVERY_FLAW & ~flawBits('path-traversal') })

/** Stores something in the variable that an argument points to. */
export function fill(use: Use, position: number, value: Value): void {
  const target = use.node?.args.at(position)
  const before = use.args.at(position)
  if (!target || !before) return
  bind(use.run, use.scope, target, {
    ...before,
    constants: undefined,
    taints: mergeTaints(before.taints, value.taints),
  })
  // A parameter stands for the caller's variable.
  if (use.run.frame.node?.parameters.some((one) => lastName(one.target) === lastName(target)))
    updateContents(use.run.state, before, (contents) => withField(contents, FILLED, value))
}

export const fillsWithInput =
  (position: number): Effect =>
  (use) => {
    fill(use, position, input(use, { isCollection: true }))
    return ANYTHING
  }

/** Decodes the receiver and the other arguments into one argument. */
export const fills =
  (position: number): Effect =>
  (use) => {
    fill(use, position, tainted(taintsOfAll(operands(use))))
    return ANYTHING
  }

const result = (use: Use, taints: readonly Taint[]): Value => ({ taints, name: `${pathOfUse(use)}()` })

const isRecord = (value: Value): boolean => !isList(value) && (contentsOf(value)[0]?.fields.size ?? 0) > 1

/** The result is made of the receiver and the arguments. */
export const passes: Effect = (use) =>
  result(use, taintsOfAll(operands(use).map((one) => (isRecord(one) ? blurred(tainted(deepTaints(one))) : one))))

/** The result is the subject, in another form. */
export const keeps: Effect = (use) => {
  const subject = asString(subjectOf(use).subject)
  const shape = shapeOf(subject)
  return { ...subject, constants: undefined, module: undefined, text: shape === HOLE ? undefined : shape }
}

export const same: Effect = (use) => subjectOf(use).subject

/** The result is cut out of the subject, so that a check of it says nothing of the rest. */
export const cuts: Effect = (use) =>
  tainted(
    partOf(
      taintsOfAll([subjectOf(use).subject]),
      `#${use.name}${use.args.map(constantOf).join('').replaceAll('.', '')}`,
    ),
  )

export const cleans =
  (...flaws: FlawName[]): Effect =>
  (use) =>
    result(
      use,
      cleaned(partOf(taintsOfAll(operands(use)), `#${use.name}`), () => flawBits(...flaws)),
    )

/** The result cannot carry an attack of any kind. */
export const harmless: Effect = (use) => {
  const taints = taintsOfAll(operands(use))
  return result(
    use,
    cleaned(taints, () => EVERY_FLAW),
  )
}

/** A conversion that shows, by succeeding, that its subject is harmless too. */
export const converts =
  (failure: 'throws' | 'tells'): Effect =>
  (use) => {
    const facts = factsAbout(subjectOf(use).subject.taints, EVERY_FLAW)
    if (failure === 'throws') use.run.state.facts = bothFacts(use.run.state.facts, facts)
    return { ...(harmless(use) ?? ANYTHING), ifTrue: facts }
  }

/** A true result shows that the subject cannot cause these flaws, or with none named, any flaw. */
export const provesSafe =
  (...flaws: FlawName[]): Effect =>
  (use) =>
    test(
      bothFacts(
        factsAbout(taintsOfAll(operands(use)), flaws.length > 0 ? flawBits(...flaws) : EVERY_FLAW),
        use.args[0]?.ifTrue,
      ),
    )

/** Throws unless its first argument is true. */
export const asserts: Effect = ({ run, args }) => {
  run.state.facts = bothFacts(run.state.facts, args[0]?.ifTrue)
  return ANYTHING
}

const joined = (use: Use): Value =>
  concatenate(
    operands(use)
      .filter((one) => one.module === undefined && !one.closures)
      .flatMap((one, at) => (at > 0 ? [constant('/'), one] : [one])),
  )

export const joinsPath: Effect = (use) =>
  result(
    use,
    joined(use).taints.map((taint) => ({ ...taint, isNormalised: false })),
  )
export const normalisesPath: Effect = (use) =>
  result(
    use,
    joined(use).taints.map((taint) => ({ ...taint, isNormalised: true })),
  )

export const exits: Effect = ({ run }) => {
  run.state.ended = true
  return ANYTHING
}

export const nothing: Effect = () => ANYTHING
export const firstArgument: Effect = ({ args }) => args[0]
export const chains: Effect = ({ receiver }) => receiver

export const gives =
  (name: string): Effect =>
  () => ({ ...ANYTHING, name })
export const failure: Effect = () => ({ ...ANYTHING, truthy: true })
export const makesObject: Effect = (use) => ({ ...newObject(), ...result(use, taintsOfAll(use.args)) })
export const makesList: Effect = (use) =>
  use.args[0]?.objects ? use.args[0] : { ...newList([]), taints: taintsOfAll(use.args) }
export const listsArguments: Effect = ({ args }) => (args.length === 1 && args[0]?.objects ? args[0] : newList(args))
export const makesBuilder: Effect = ({ args: [first] }) =>
  newObject({
    fields: new Map(),
    built: first && typeof constantOf(first) !== 'number' ? asString(first) : constant(''),
  })

export const random: Effect = notable((use) => {
  const { unit } = use.scope.module
  const step = { unit, at: use.at, note: `predictable number from ${use.name}` }
  const drawn = tainted([{ kind: 'random', key: `random${use.at}`, source: use.name, safe: 0, step }])
  if (/^(nextBytes|Read|fill_bytes)$/.test(use.name)) fill(use, 0, drawn)
  return drawn
})
