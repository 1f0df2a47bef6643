// The abstract interpreter's core: what each node of the common form comes to.

import type { ClassNode, FunctionNode, Node, RecordNode } from '../ir.js'
import { tooSlow } from '../limits.js'
import { declared } from '../values/declared.js'
import { anyItem, contentsOf, deepTaints, EMPTY, KEYS, listOf, newList, newObject } from '../values/objects.js'
import { operate } from '../values/operators.js'
import { innerScope } from '../values/scope.js'
import { asNumber, concatenate } from '../values/strings.js'
import { mergeTaints, NO_TAINTS } from '../values/taint.js'
import { isHarmless } from '../values/types.js'
import {
  ANYTHING,
  type Class,
  constant,
  constantOf,
  joinMaybe,
  negated,
  type Scope,
  type Value,
} from '../values/value.js'
import { assignment } from './assign.js'
import { evaluateAll, evaluateCall } from './calls.js'
import { choose, jump, logical, loop, sequence, switchCases, tryCatch } from './control.js'
import { KEYWORDS } from './functions.js'
import { applyWriteRules } from './library.js'
import { readIndex, readMember } from './members.js'
import { importValue } from './modules.js'
import { readName } from './names.js'
import type { Run } from './run.js'

const CLOCK_EVERY = 4096

export function evaluate(run: Run, scope: Scope, node: Node): Value {
  if (--run.stepsLeft % CLOCK_EVERY === 0 && run.isLate()) throw tooSlow()
  switch (node.kind) {
    case 'unknown':
      return ANYTHING
    case 'literal':
      return constant(node.value)
    case 'regex':
      return { taints: NO_TAINTS, regex: node.source }
    case 'name':
      return readName(run, scope, node)
    case 'member':
      return readMember(run, scope, evaluate(run, scope, node.object), node.name, node)
    case 'index':
      return readIndex(run, scope, evaluate(run, scope, node.object), evaluate(run, scope, node.key), node.at)
    case 'call':
      return evaluateCall(run, scope, node)
    case 'concat':
      return concatenate(node.parts.map((part) => evaluate(run, scope, part)))
    case 'binary':
      return node.operator === '&&' || node.operator === '||' || node.operator === '??'
        ? logical(run, scope, node)
        : operate(node.operator, evaluate(run, scope, node.left), evaluate(run, scope, node.right))
    case 'not':
      return negated(evaluate(run, scope, node.value))
    case 'list':
      return newList(evaluateAll(run, scope, node.items))
    case 'spread':
      return listOf(anyItem(evaluate(run, scope, node.value)))
    case 'record':
      return record(run, scope, node)
    case 'cast': {
      const value = evaluate(run, scope, node.value)
      return isHarmless(node.type) ? { ...asNumber(value), ifTrue: value.ifTrue } : declared(scope, value, node.type)
    }
    case 'import':
      return importValue(scope, node.module)
    case 'open':
      scope.module.opened.push(node.module)
      return ANYTHING
    case 'assign':
      return assignment(run, scope, node)
    case 'function':
      return closure(run, scope, node)
    case 'class':
      return type(run, scope, node)
    case 'block':
      return sequence(run, scope, node)
    case 'if':
      return choose(
        run,
        condition(run, scope, node.test),
        () => evaluate(run, scope, node.yes),
        () => (node.no ? evaluate(run, scope, node.no) : constant(null)),
      )
    case 'switch':
      return switchCases(run, scope, node)
    case 'loop':
      return loop(run, scope, node)
    case 'try':
      return tryCatch(run, scope, node)
    case 'jump':
      return jump(run, scope, node)
  }
}

function condition(run: Run, scope: Scope, test: Node): Value {
  const { frame } = run
  const { isTesting } = frame
  frame.isTesting = true
  const value = evaluate(run, scope, test)
  frame.isTesting = isTesting
  return value
}

function record(run: Run, scope: Scope, node: RecordNode): Value {
  const fields = new Map<string, Value>()
  let rest: Value | undefined
  let taints = NO_TAINTS
  const made = node.type ? declared(scope, ANYTHING, node.type) : ANYTHING
  for (const entry of node.entries) {
    const key = entry.key && evaluate(run, scope, entry.key)
    const value = evaluate(run, scope, entry.value)
    const name = constantOf(key)
    if (name !== undefined) {
      fields.set(String(name), value)
      applyWriteRules(run, scope, made, String(name), value, { at: entry.at, end: entry.at + String(name).length })
    } else if (key) {
      rest = joinMaybe(rest, value)
      if (deepTaints(key).length > 0) fields.set(KEYS, key)
    } else {
      const { fields: more, rest: others } = contentsOf(value)[0] ?? EMPTY
      for (const [each, held] of more) fields.set(each, held)
      rest = joinMaybe(rest, others)
      taints = mergeTaints(taints, value.taints)
    }
  }
  const value = {
    type: made.type,
    home: made.home,
    objects: newObject({ fields, rest }).objects,
    taints,
    truthy: node.type ? true : undefined,
    name: node.keywords ? KEYWORDS : undefined,
  }
  if (node.type) applyWriteRules(run, scope, made, '{}', value, node)
  return value
}

function closure(run: Run, scope: Scope, node: FunctionNode): Value {
  const made = { node, scope }
  run.state.closures++
  if (node.owner) scope.module.methods.set(node.name, [...(scope.module.methods.get(node.name) ?? []), made])
  if (scope.module === run.entry && run.summarising === 0 && !run.visited.has(node)) run.roots.push({ closure: made })
  return { taints: NO_TAINTS, closures: [made] }
}

function type(run: Run, scope: Scope, node: ClassNode): Value {
  const members = innerScope(scope, 'class')
  const made: Class = { node, members }
  members.owner = made
  run.state.closures++
  for (const member of node.body) {
    evaluate(run, members, member)
    run.state.ended = false
  }
  return { taints: NO_TAINTS, isClass: made }
}
