import { type CallNode, lastName, type Node } from '../ir.js'
import { anyItem, isList, itemsOf, ownField } from '../values/objects.js'
import { enclosingClass, thisOf } from '../values/scope.js'
import { ANYTHING, library, type Scope, type Value } from '../values/value.js'
import { classOf, implementationsOf, memberOfClass } from './classes.js'
import { defer, force } from './deferred.js'
import { construct, invoke } from './functions.js'
import { BUILDER, build, generated } from './generated.js'
import { callLibrary } from './library.js'
import { readMember } from './members.js'
import { exportOf } from './modules.js'
import { lookUp } from './names.js'
import type { Run } from './run.js'

/** Arguments or items, with what is spread put in its place. */
export function evaluateAll(run: Run, scope: Scope, nodes: readonly Node[]): Value[] {
  const values: Value[] = []
  for (const node of nodes) {
    const value = run.evaluate(run, scope, node.kind === 'spread' ? node.value : node)
    if (node.kind !== 'spread') values.push(value)
    else values.push(...(isList(value) ? itemsOf(value) : [anyItem(value)]))
  }
  return values
}

const isOwn = (value: Value | undefined): boolean => value?.closures !== undefined || value?.isClass !== undefined

function callOwn(run: Run, scope: Scope, callee: Value, args: Value[], at: number): Value {
  return callee.isClass ? construct(run, scope, callee.isClass, args, at) : invoke(run, scope, callee, args, at)
}

/** The repository's own method of that name, bound to the receiver. */
function methodOf(run: Run, scope: Scope, receiver: Value, name: string, at: number): Value | undefined {
  if (receiver.module !== undefined)
    return readMember(run, scope, receiver, name, { at, object: { kind: 'name', name: '', at } })
  const field = ownField(receiver, name)
  const own = field && force(run, field)
  if (
    own &&
    (isOwn(own) || (own.name && !receiver.name)) &&
    !(receiver.instanceOf && (scope.module.unit.conventions.implicitThis || scope.module.unit.language === 'php'))
  )
    return { ...own, self: own.self ?? receiver }
  if (
    receiver.closures &&
    /^(call|apply|accept|test|run|get)$/.test(name) &&
    scope.module.unit.language !== 'javascript'
  )
    return receiver
  const type = classOf(run, receiver)
  if (!type) return undefined
  if (receiver.isClass && name === 'new' && scope.module.unit.language === 'ruby') return receiver
  const isRubyClass = receiver.isClass && scope.module.unit.language === 'ruby'
  const found =
    (isRubyClass && memberOfClass(run, type, `self.${name}`)) ||
    memberOfClass(run, type, name, receiver.name === 'super')
  if (found && isOwn(found) && found.closures?.every(({ node }) => !node.body) !== true)
    return { ...found, self: receiver }
  const closures = implementationsOf(run, type, name)
  return closures.length > 0 ? { ...ANYTHING, closures, self: { ...ANYTHING, taints: receiver.taints } } : undefined
}

function callMethod(run: Run, scope: Scope, node: CallNode, receiver: Value, args: Value[]): Value {
  const { name, at, object } = node.callee as Extract<Node, { kind: 'member' }>
  if (receiver.closures && scope.module.unit.language === 'javascript') {
    const [self, ...rest] = args
    if (name === 'bind' && rest.length === 0) return { ...receiver, self }
    if (name === 'call' || name === 'apply')
      return invoke(run, scope, { ...receiver, self }, name === 'call' ? rest : rest.flatMap(itemsOf), at)
  }
  if (receiver.name === BUILDER) return build(run, receiver, name, args)
  const method = methodOf(run, scope, receiver, name, at)
  if (method && isOwn(method)) return callOwn(run, scope, method, args, at)
  if (method?.name && !method.name.startsWith('?') && !method.name.endsWith(`.${name}`))
    return callValue(run, scope, node, method, args)
  // Ruby's attribute readers, and the accessors that Java's records and generators make.
  if (args.length === 0 && (receiver.objects || receiver.type)) {
    const property = name.replace(/^(?:get|is)([A-Z])/, (_, letter: string) => letter.toLowerCase())
    const type = classOf(run, receiver)
    if ((type && ownField(receiver, property)) || type?.node.fields.some((field) => field.name === property))
      return readMember(run, scope, receiver, property, { at })
  }
  return (
    (scope.module.unit.language === 'java' && generated(run, receiver, name, args)) ||
    callLibrary({ run, scope, node, name, at, receiver, args, object })
  )
}

function callValue(run: Run, scope: Scope, node: CallNode, given: Value, args: Value[]): Value {
  const at = 'at' in node.callee ? node.callee.at : node.at
  const whole =
    given.module !== undefined &&
    given.home?.module.unit.language === 'javascript' &&
    exportOf(run, given.home.module.unit, given.module, 'default')
  const callee = whole || given
  if (callee.name === 'super') {
    const owner = enclosingClass(scope)
    const inherited =
      owner && scope.module.unit.language !== 'python' && memberOfClass(run, owner, run.frame.node?.name ?? '', true)
    return inherited ? invoke(run, scope, { ...inherited, self: thisOf(scope) }, args, at) : callee
  }
  if (isOwn(callee)) return callOwn(run, scope, callee, args, at)
  const path = callee.name ?? `?${lastName(node.callee)}`
  const dot = path.lastIndexOf('.')
  const receiver = dot < 0 ? undefined : library(path.slice(0, dot))
  return callLibrary({ run, scope, node, name: path.slice(dot + 1), at, receiver, args })
}

export function evaluateCall(run: Run, scope: Scope, node: CallNode): Value {
  const { callee } = node
  const target =
    callee.kind === 'name'
      ? lookUp(run, scope, callee.name, callee.at)
      : run.evaluate(run, scope, callee.kind === 'member' ? callee.object : callee)
  const args = evaluateAll(run, scope, node.args)
  if (run.state.ended) return ANYTHING
  const perform = (now: Run): Value =>
    (callee.kind === 'member' ? callMethod : callValue)(now, scope, node, force(now, target), args)
  return run.lazy && (target.deferred || target.module !== undefined || isOwn(target))
    ? defer(run, perform)
    : perform(run)
}
