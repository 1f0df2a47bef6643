// Reading a field or an item.

import { lastName } from '../ir.js'
import { declared } from '../values/declared.js'
import { anyItem, contentsOf, deepTaints, isList, stored, taintsOfPart } from '../values/objects.js'
import { test } from '../values/operators.js'
import { safeIfMatched } from '../values/patterns.js'
import { withoutFlaws } from '../values/strings.js'
import {
  cleaned,
  EVERY_FLAW,
  factsAbout,
  mergeTaints,
  NO_TAINTS,
  overwritten,
  partOf,
  type Taint,
} from '../values/taint.js'
import { isValidated } from '../values/types.js'
import {
  ANYTHING,
  applyFacts,
  constant,
  constantOf,
  factsIfFalse,
  library,
  type Scope,
  tainted,
  type Value,
} from '../values/value.js'
import { classOf, fieldOfClass, isChoice, memberOfClass } from './classes.js'
import { defer, force } from './deferred.js'
import { type Access, applyReadRules, pathOf } from './library.js'
import { exportOf, moduleMember } from './modules.js'
import type { Run } from './run.js'

const GETTER = /(?:^|_)property$/

const taintsOfField = ({ state }: Run, object: Value, name: string): readonly Taint[] =>
  cleaned(taintsOfPart(object, name), ({ key }) => state.facts.get(overwritten(key)) ?? 0)

function ofInstance(run: Run, object: Value, name: string, own: Value | undefined): Value | undefined {
  const type = classOf(run, object)
  if (!type) return undefined
  const { field, scope } = (!object.isClass && fieldOfClass(run, type, name)) || {}
  const held = own ?? memberOfClass(run, type, name, object.name === 'super')
  if (held?.closures) return { ...held, self: held.self ?? object }
  if (!field || !scope) return object.taints.length === 0 ? held : undefined
  const isFixed = (): boolean => isValidated(field.type, field.notes) || isChoice(run, scope, field.type ?? '')
  const taints = object.taints.length === 0 || isFixed() ? NO_TAINTS : taintsOfField(run, object, name)
  const value =
    taints.length > 0
      ? { ...own, constants: undefined, taints: mergeTaints(own?.taints ?? NO_TAINTS, taints) }
      : (held ?? ANYTHING)
  if (scope.module.unit.conventions.holdsRequest?.(field, type.node)) return library('request')
  return value.type ? value : declared(scope, value, field.type)
}

function inModule(run: Run, scope: Scope, object: Value, name: string, access: Access): Value | undefined {
  const found = moduleMember(run, object, name)
  if (found && !found.module) return found
  // CommonJS may export an instance or a class, whose members are not its own fields.
  const { unit } = object.home?.module ?? scope.module
  const whole = !found && unit.language === 'javascript' && exportOf(run, unit, object.module ?? '', 'default')
  if (whole && !whole.module) return readMember(run, scope, whole, name, access)
  return applyReadRules(run, scope, object, name, access) ?? found
}

function readIn({ module: { unit } }: Scope, field: Value): Value {
  if (field.taints.every(({ step }) => step.unit === unit)) return field
  return { ...field, taints: field.taints.map((one) => (one.step.unit === unit ? one : { ...one, isShared: true })) }
}

export function readMember(run: Run, scope: Scope, object: Value, name: string, access: Access): Value {
  const isEarly =
    run.lazy || (object.module !== undefined && scope.kind === 'module' && !access.object?.kind.startsWith('n'))
  if ((object.module !== undefined && isEarly) || object.deferred)
    return defer(run, (later) =>
      readMember(later, scope, force(later, object), name, { ...access, object: { kind: 'name', name: '', at: 0 } }),
    )
  if (name === 'length' && (isList(object) || factsIfFalse(object))) return test(undefined, factsIfFalse(object))
  const held = stored(object, name)
  const own = held && (object.type || object.instanceOf ? readIn(scope, force(run, held)) : force(run, held))
  const found =
    object.module !== undefined
      ? inModule(run, scope, object, name, access)
      : (ofInstance(run, object, name, own) ?? (own ? undefined : applyReadRules(run, scope, object, name, access)))
  if (found?.closures?.[0]?.node.notes?.some((note) => GETTER.test(note.name)))
    return run.invoke(run, scope, found, [], access.at)
  if (found) return applyFacts(run.state.facts, found)
  const taints = taintsOfField(run, object, name)
  if (own)
    return applyFacts(
      run.state.facts,
      taints.length > 0 ? { ...own, constants: undefined, taints: mergeTaints(own.taints, taints) } : own,
    )
  if (object.taints.some(({ kind }) => kind === 'input'))
    return applyFacts(run.state.facts, { taints, name: object.name })
  return { ...library(pathOf(object, access.object ? lastName(access.object) : '', name)), taints }
}

export function readIndex(run: Run, scope: Scope, object: Value, key: Value, at: number): Value {
  const [text, position] = [constantOf(object), constantOf(key)]
  if (typeof text === 'string' && typeof position === 'number') return constant(text.at(position) ?? null)
  // Go gives a function its type arguments in brackets.
  if (object.closures && scope.module.unit.language === 'go') return object
  if (key.regex) return withoutFlaws(object, safeIfMatched(key.regex, { start: true, end: true }))
  if (typeof position === 'number' && position < 0) {
    const length = contentsOf(object)[0]?.length
    return length === undefined
      ? { ...anyItem(object), taints: partOf(deepTaints(object), '#last') }
      : readIndex(run, scope, object, constant(Math.max(0, length + position)), at)
  }
  if (position !== undefined) {
    const item = readMember(run, scope, object, String(position), { at })
    return object.taints.length > 0 && typeof position === 'number'
      ? { ...item, taints: mergeTaints(item.taints, partOf(object.taints, String(position))) }
      : item
  }
  const item = applyFacts(
    run.state.facts,
    object.objects || object.taints.length === 0 ? anyItem(object) : tainted(partOf(object.taints, '#item')),
  )
  const random = key.taints.filter(({ kind }) => kind === 'random')
  // Finding an entry in a table that holds no input shows that the key is one of the table's.
  const isTable = key.taints.length > 0 && item.taints.length === 0
  return {
    ...item,
    truthy: undefined,
    constants: undefined,
    taints: mergeTaints(item.taints, random),
    ifTrue: isTable ? factsAbout(key.taints, EVERY_FLAW) : undefined,
  }
}
