// Finding a value's class, and a class's members.
import type { Field, Node } from '../ir.js'
import { heldIn } from '../values/scope.js'
import { NO_TAINTS } from '../values/taint.js'
import { baseType } from '../values/types.js'
import type { Class, Closure, Scope, Value } from '../values/value.js'
import { force } from './deferred.js'
import { moduleOf } from './modules.js'
import { type Run, withRun } from './run.js'

const MAX_ANCESTORS = 8

/** The types that were looked up from a file's top level, once no file was missing for them. */
const knownTypes = new WeakMap<Scope, Map<string, Value>>()

function typeNamed(run: Run, scope: Scope, type: string): Value | undefined {
  const [top, ...rest] = baseType(type).split('.')
  if (!top || run.lazy) return undefined
  // From outside any class, so that finding a base class does not ask for the base class.
  let outer = scope
  // A variable may have the name of its type's package, as in `url *url.URL`.
  while (outer.parent && !(heldIn(outer, top)?.isClass ?? heldIn(outer, top)?.deferred)) outer = outer.parent
  if (heldIn(outer, top)?.type) return undefined
  const known = knownTypes.get(outer)?.get(type)
  if (known) return known
  const path = rest.reduce<Node>((object, name) => ({ kind: 'member', object, name, at: 0 }), {
    kind: 'name',
    name: top,
    at: 0,
  })
  const key = `${scope.module.unit.path} ${type}`
  // Looking inside a class goes through its bases, one of which may be the name being looked for.
  if (run.resolving.has(key)) return undefined
  run.resolving.add(key)
  const { misses } = run.program
  const found = withRun(run, { staysInFile: false }, () => force(run, run.evaluate(run, outer, path)))
  run.resolving.delete(key)
  // At the top level, a class may be declared further down.
  if (run.program.misses === misses && run.frame.node && run.resolving.size === 0)
    knownTypes.set(outer, (knownTypes.get(outer) ?? new Map()).set(type, found))
  return found
}

export const classNamed = (run: Run, scope: Scope, type: string): Class | undefined =>
  typeNamed(run, scope, type)?.isClass

/** An enum, or another name for Python's `Literal`. */
export function isChoice(run: Run, scope: Scope, type: string): boolean {
  const found = typeNamed(run, scope, type)
  return found?.isClass?.node.isEnum === true || /\bLiteral\b/.test(found?.name ?? '')
}

export const constructorName = ({ members }: Class): string =>
  members.module.unit.language === 'python' ? '__init__' : 'constructor'

export const classOf = (run: Run, value: Value): Class | undefined =>
  value.instanceOf ?? value.isClass ?? (value.type && value.home ? classNamed(run, value.home, value.type) : undefined)

function basesOf(run: Run, type: Class): Class[] {
  if (type.bases || run.lazy) return type.bases ?? []
  const { misses } = run.program
  type.bases = []
  const bases = type.node.bases.flatMap((base) => classNamed(run, type.members.parent ?? type.members, base) ?? [])
  type.bases = run.program.misses === misses ? bases : undefined
  return bases
}

/** The class, then those that it inherits from, as far as they are in the repository. */
export function* ancestryOf(run: Run, start: Class): Generator<Class> {
  const line = [start]
  for (const one of line) {
    yield one
    for (const base of basesOf(run, one)) if (line.length < MAX_ANCESTORS && !line.includes(base)) line.push(base)
  }
}

/** Methods declared apart from their type: in its file, in the entry file, or elsewhere in a Go package. */
function separateMethods(run: Run, { members: { module } }: Class, name: string): Closure[] {
  const neighbours =
    module.unit.language === 'go' && !run.staysInFile
      ? run.program.unitsFor(module.unit, '', name).map((unit) => moduleOf(run, unit))
      : []
  return [...new Set([module, run.entry, ...neighbours])].flatMap((one) => one.methods.get(name) ?? [])
}

export function memberOfClass(run: Run, start: Class, name: string, inheritedOnly = false): Value | undefined {
  for (const one of ancestryOf(run, start)) {
    if (inheritedOnly && one === start) continue
    const held = heldIn(one.members, name)
    if (held) return force(run, held)
    if (!/^(go|rust)$/.test(one.members.module.unit.language)) continue
    const closures = separateMethods(run, one, name).filter(({ node }) => node.owner === one.node.name)
    if (closures.length > 0) return { taints: NO_TAINTS, closures }
  }
  return undefined
}

export function fieldOfClass(run: Run, start: Class, name: string): { field: Field; scope: Scope } | undefined {
  for (const one of ancestryOf(run, start)) {
    const field = one.node.fields.find((each) => each.name === name)
    if (field) return { field, scope: one.members }
  }
  return undefined
}

/** The methods that may run when an interface's method is called. */
export function implementationsOf(run: Run, type: Class, name: string): Closure[] {
  const { unit } = type.members.module
  if (unit.language !== 'java') return type.node.fields.length > 0 ? [] : separateMethods(run, type, name)
  const modules = [
    type.members.module,
    ...run.program.implementersOf(unit, type.node.name).map((one) => moduleOf(run, one)),
  ]
  return [...modules.map(({ top }) => top), ...(type.members.parent ? [type.members.parent] : [])]
    .flatMap((scope) => [...scope.cells.values()])
    .flatMap(({ held }) =>
      held?.isClass?.node.bases.some((base) => baseType(base) === type.node.name)
        ? (heldIn(held.isClass.members, name)?.closures ?? [])
        : [],
    )
}
