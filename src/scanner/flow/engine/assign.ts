// Putting a value in a variable, a field or a pattern.

import { type AssignNode, lastName, type Node, type NodeOf, type Span } from '../ir.js'
import { declared, withoutConstants } from '../values/declared.js'
import { anyItem, deepTaints, isList, KEYS, listOf, newObject, updateContents, withField } from '../values/objects.js'
import { cellIn, functionScope, scopeWith, thisOf } from '../values/scope.js'
import { write } from '../values/state.js'
import { bothFacts, NO_TAINTS, overwritten, safeFrom, withStep } from '../values/taint.js'
import { ANYTHING, constant, constantOf, joinMaybe, type Scope, type Value } from '../values/value.js'
import { memberOfClass } from './classes.js'
import { defer } from './deferred.js'
import { applyWriteRules } from './library.js'
import { readIndex, readMember } from './members.js'
import { isInstanceField } from './names.js'
import { checkSecretName } from './report.js'
import type { Run } from './run.js'

export function assignment(run: Run, scope: Scope, node: AssignNode): Value {
  const { misses } = run.program
  const seen = run.evaluate(run, scope, node.value)
  const isPutOff =
    run.defersImports &&
    run.program.misses > misses &&
    !run.frame.node &&
    node.value.kind !== 'class' &&
    node.target.kind !== 'member'
  const value = isPutOff ? defer(run, (later) => later.evaluate(later, scope, node.value)) : seen
  if (run.state.ended) return value
  const isEmptyStruct = node.value.kind === 'unknown' && node.type !== undefined && scope.module.unit.language === 'go'
  bind(run, scope, node.target, isEmptyStruct ? newObject() : value, node.declare, node.type, node)
  return value
}

function bindName(
  run: Run,
  scope: Scope,
  { name, at }: NodeOf<'name'>,
  given: Value,
  declare: AssignNode['declare'],
): void {
  const found = declare ? undefined : scopeWith(scope, name)
  const self = found && isInstanceField(found, name) && thisOf(scope)
  if (self) {
    updateContents(run.state, self, (contents) => withField(contents, name, given))
    return
  }
  // In Ruby, assigning to a method's name makes a local variable.
  const visible = found?.kind === 'class' && found.cells.get(name)?.held?.closures ? undefined : found
  const home = visible ?? (declare === 'block' ? scope : functionScope(scope))
  const cell = cellIn(home, name)
  let value = given
  if (value.taints.length > 0 && /^\w/.test(name) && !value.taints.every(({ step }) => step.note.endsWith(` ${name}`)))
    value = { ...value, taints: withStep(value.taints, scope.module.unit, at, `is stored in ${name}`) }
  if ((home.kind === 'module' || home.kind === 'class') && home === scope && /[a-z]/.test(name))
    value = withoutConstants(value)
  if (home.kind === 'class' && value.closures && cell.held?.closures)
    value = { ...value, closures: [...cell.held.closures, ...value.closures] }
  if (!declare && cell.held?.type && !value.type && scope.module.unit.conventions.enforcesTypes)
    value = { ...value, type: cell.held.type, home: cell.held.home }
  write(run.state, cell, value)
}

/** The object that an expression stands for, made now if the expression held none. */
export function objectAt(run: Run, scope: Scope, node: Node | undefined, value: Value, fresh = newObject): Value {
  if (value.objects) return value
  const made = { ...value, constants: undefined, objects: fresh().objects }
  if (node && !value.isClass && !value.module && !value.deferred && /^(name|member|index)$/.test(node.kind))
    bind(run, scope, node, made)
  return made
}

export const blurred = (value: Value): Value =>
  value.taints.length === 0
    ? value
    : { ...value, taints: value.taints.map((taint) => ({ ...taint, hasComputedKey: true })) }

export function store(run: Run, object: Value, key: Value, given: Value): void {
  const name = constantOf(key)
  const value = name === undefined ? blurred(given) : given
  updateContents(run.state, object, (contents) => {
    const changed = withField(contents, name === undefined ? undefined : String(name), value)
    return key.taints.length === 0
      ? changed
      : withField(changed, KEYS, joinMaybe(contents.fields.get(KEYS), blurred(key)) ?? key)
  })
}

/** Input may be cleaned in place: one field, or every field in a loop over its keys. */
function noteOverwrite({ state }: Run, { taints }: Value, key: Value, value: Value): void {
  const name = constantOf(key)
  const keys = taints.flatMap((one) => {
    if (name !== undefined) return overwritten(`${one.key}.${name}`)
    return key.taints.some((own) => own.key === `${one.key}.#key`) ? one.key : []
  })
  const mask = safeFrom(deepTaints(value))
  if (keys.length > 0) state.facts = bothFacts(state.facts, new Map(keys.map((one) => [one, mask])))
}

function bindField(run: Run, scope: Scope, target: NodeOf<'member' | 'index'>, value: Value, span?: Span): void {
  const owner = run.evaluate(run, scope, target.object)
  const key = target.kind === 'member' ? constant(target.name) : run.evaluate(run, scope, target.key)
  if (span) applyWriteRules(run, scope, owner, String(constantOf(key) ?? ''), value, span, target, key)
  if (span && owner.taints.length > 0) noteOverwrite(run, owner, key, value)
  const type =
    scope.module.unit.language === 'ruby' &&
    target.kind === 'member' &&
    lastName(target.object) !== 'this' &&
    owner.instanceOf
  const setter = type && memberOfClass(run, type, `${constantOf(key)}=`)
  if (setter) run.invoke(run, scope, { ...setter, self: owner }, [value], target.at)
  else if (owner.isClass && target.kind === 'member')
    write(run.state, cellIn(owner.isClass.members, target.name), value)
  else store(run, objectAt(run, scope, target.object, owner), key, value)
}

/** One of a call's several results. A library's first result is its value; the others say whether it went well. */
function result(value: Value, at: number, target: Node): Value {
  if (at === 0) return value
  const isError = /err/i.test(lastName(target))
  return {
    taints: NO_TAINTS,
    ifTrue: isError ? value.ifFalse : value.ifTrue,
    ifFalse: isError ? value.ifTrue : value.ifFalse,
  }
}

export function bind(
  run: Run,
  scope: Scope,
  target: Node,
  given: Value,
  declare?: AssignNode['declare'],
  type?: string,
  span?: Span,
): void {
  const value = declared(scope, given, type)
  if (span) checkSecretName(run, scope, lastName(target), value)
  switch (target.kind) {
    case 'name':
      bindName(run, scope, target, value, declare)
      return
    case 'member':
    case 'index':
      bindField(run, scope, target, value, span)
      return
    case 'list':
      for (const [at, item] of target.items.entries()) {
        if (item.kind === 'spread') bind(run, scope, item.value, listOf(anyItem(value)), declare)
        else if (target.results && !isTuple(value, target.items.length))
          bind(run, scope, item, result(value, at, item), declare, undefined, span)
        else bind(run, scope, item, readIndex(run, scope, value, constant(at), span?.at ?? 0), declare, undefined, span)
      }
      return
    case 'record':
      for (const { key, value: inner, at } of target.entries) {
        const name = key?.kind === 'literal' ? String(key.value) : undefined
        bind(run, scope, inner, name ? readMember(run, scope, value, name, { at }) : key ? ANYTHING : value, declare)
      }
  }
}

const isTuple = (value: Value, length: number): boolean =>
  isList(value) && value.objects?.[0]?.held?.length === length && !value.name
