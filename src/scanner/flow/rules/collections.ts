// Lists, maps, string builders and callbacks, under the names that the languages give them.

import { objectAt, store } from '../engine/assign.js'
import { callBack } from '../engine/library.js'
import { readIndex } from '../engine/members.js'
import { checkSecretName } from '../engine/report.js'
import type { Effect, Rule, Use } from '../engine/run.js'
import { lastName, type Node, type NodeOf } from '../ir.js'
import {
  anyItem,
  anyKey,
  asString,
  contentsOf,
  deepTaints,
  isList,
  itemsOf,
  KEYS,
  listContents,
  listOf,
  newList,
  newObject,
  ownField,
  stored,
  taintsOfAll,
  updateContents,
  withField,
  withItem,
} from '../values/objects.js'
import { test } from '../values/operators.js'
import { innerScope } from '../values/scope.js'
import { newCell } from '../values/state.js'
import { concatenate } from '../values/strings.js'
import { mergeTaints, NO_FACTS, partOf } from '../values/taint.js'
import {
  ANYTHING,
  applyFacts,
  constant,
  constantOf,
  join,
  joinAll,
  negated,
  tainted,
  type Value,
} from '../values/value.js'
import { only, same } from './effects.js'
import { subjectOf } from './operands.js'
import { ANY, METHOD, on } from './rule.js'

const isData = (value: Value | undefined): boolean =>
  value !== undefined && (value.objects !== undefined || value.taints.length > 0)
const onData = (effect: Effect): Effect => only((use) => isData(subjectOf(use).subject), effect)
const receiverOf = ({ run, scope, object, receiver = ANYTHING }: Use, fresh = newObject): Value =>
  objectAt(run, scope, object, receiver, fresh)

/** A section and an option, as configuration parsers take them, make one key. */
const keyOf = (parts: Value[]): Value => (parts.length === 1 ? (parts[0] ?? ANYTHING) : concatenate(parts))

const get: Effect = (use) => {
  const { run, scope, receiver = ANYTHING, args, at } = use
  const [key, other] = args
  if (!key) return isData(receiver) ? (receiver.objects ? anyItem(receiver) : receiver) : undefined
  if (
    !isData(receiver) &&
    (key.taints.length === 0 || !/^[^()]*[A-Z_]{4}$|\b(?:Map|map)\b/.test(`${receiver.type ?? receiver.name}`))
  )
    return undefined
  const sectioned = other && ownField(receiver, String(constantOf(keyOf([key, other]))))
  if (sectioned) return sectioned
  const found = readIndex(run, scope, receiver, key, at)
  if (/^(?:int|float)$/.test(ownField(args.at(-1), 'type')?.name ?? '')) return ANYTHING
  const isPresent = ownField(receiver, String(constantOf(key))) !== undefined
  return other && !isPresent && !other.closures ? join(found, other) : found
}

export const put: Effect = (use) => {
  const value = use.args.at(-1)
  if (use.args.length < 2 || !value || (!use.receiver?.objects && deepTaints(value).length === 0)) return undefined
  const receiver = receiverOf(use)
  store(use.run, receiver, keyOf(use.args.slice(0, -1)), value)
  return receiver
}

function reorder(use: Use, edit: (items: Value[]) => Value | undefined): Value | undefined {
  const { receiver = ANYTHING } = use
  if (receiver.objects?.length !== 1 || contentsOf(receiver)[0]?.length === undefined) return undefined
  const items = itemsOf(receiver)
  const result = edit(items)
  updateContents(use.run.state, receiver, () => listContents(items))
  return result ?? ANYTHING
}

const addText: Effect = (use) => {
  const before = asString(use.receiver ?? ANYTHING)
  const receiver = receiverOf(use)
  if (use.object && use.args[0]) checkSecretName(use.run, use.scope, lastName(use.object), use.args[0])
  updateContents(use.run.state, receiver, (contents) => ({
    ...contents,
    built: concatenate([contents.built ?? { ...before, objects: undefined }, ...use.args]),
  }))
  return receiver
}

export const addItems: Effect = (use) => {
  const { receiver: before, name, args } = use
  const isText =
    before?.constants ?? before?.text ?? contentsOf(before)[0]?.built ?? /Buil|Buff|Writer/.test(before?.type ?? '')
  if (isText) return addText(use)
  if (!before?.objects && taintsOfAll(args).length === 0) return undefined
  const receiver = receiverOf(use, () => listOf(ANYTHING))
  const items = /All$|^extend|^args$/.test(name)
    ? args.flatMap((arg) => (isList(arg) ? itemsOf(arg) : [anyItem(arg)]))
    : args
  updateContents(use.run.state, receiver, (contents) => items.reduce(withItem, contents))
  return receiver
}

const insert: Effect = (use) => {
  const [first, second] = use.args
  const position = second ? constantOf(first) : 0
  if (!isList(use.receiver) && second) return contentsOf(use.receiver)[0]?.built ? addText(use) : put(use)
  const moved =
    typeof position === 'number'
      ? reorder(use, (items) => void items.splice(position, 0, second ?? first ?? ANYTHING))
      : undefined
  return moved ?? addItems(use)
}

const remove =
  (usual: number): Effect =>
  (use) => {
    const position = use.args[0] ? constantOf(use.args[0]) : usual
    if (typeof position === 'number')
      return reorder(use, (items) => items.splice(position, 1)[0]) ?? get({ ...use, args: [] })
    const found = get(use)
    if (typeof position === 'string' && use.receiver && stored(use.receiver, position))
      updateContents(use.run.state, use.receiver, (contents) => withField(contents, position, ANYTHING))
    return found
  }

const mergeInto: Effect = (use) => {
  const { subject, rest } = subjectOf(use)
  if (!subject.objects || isList(subject)) return undefined
  for (const other of rest)
    updateContents(use.run.state, subject, (contents) => {
      const merged = { ...contents, fields: new Map([...contents.fields, ...(contentsOf(other)[0]?.fields ?? [])]) }
      return other.taints.length > 0 ? withField(merged, undefined, anyItem(other)) : merged
    })
  return subject
}

const entries: Effect = (use) => {
  const { subject } = subjectOf(use)
  const item = subject.objects ? anyItem(subject) : tainted(partOf(subject.taints, '#item'))
  const isSequence = isList(subject) || use.scope.module.unit.language === 'go'
  return listOf(newList([isList(subject) ? ANYTHING : anyKey(subject), isSequence ? anyItem(subject) : item]))
}

/** Calls the function that an argument names, which may be a library's. */
function callArgument({ run, scope, at, node }: Use, callee: Node, values: readonly Value[]): Value {
  const inner = innerScope(scope, 'block')
  const args = values.map((value, position): Node => {
    inner.cells.set(`#${position}`, newCell(value))
    return { kind: 'name', name: `#${position}`, at }
  })
  return run.evaluate(run, inner, { kind: 'call', callee, args, at, end: node?.end ?? at })
}

const namesFunction = (node: Node | undefined, value: Value | undefined): node is NodeOf<'name' | 'member'> =>
  (node?.kind === 'name' || node?.kind === 'member') && (value?.closures ?? value?.name) !== undefined && !isData(value)

/** What a library's function gives for an item, where it is passed by name: `map(html.escape, …)`, `String::trim`. */
function byName(use: Use, item: Value): Value | undefined {
  const callee = use.node?.args[0]
  if (callee?.kind === 'member' && callee.name.startsWith('equals')) return callArgument(use, callee, [item])
  if (!namesFunction(callee, use.args[0])) return undefined
  return /^get[A-Z]|^Boolean$/.test(callee.name) ? item : callArgument(use, callee, [item])
}

/** A thread, a pool or a queue calls the function at this position with the arguments after it. */
export const callsLater =
  (position: number): Effect =>
  (use) => {
    const [callee, args] = [use.node?.args[position], use.args.slice(position + 1)]
    return namesFunction(callee, use.args[position]) && taintsOfAll(args).length > 0
      ? callArgument(use, callee, args)
      : undefined
  }

/** Calls the callback with an item, and makes the call's result from the item and the callback's. */
const iterating =
  (finish: (item: Value, given: Value, whole: Value) => Value): Effect =>
  (use) => {
    const callback = use.args.find((arg) => arg.closures)
    const whole = use.receiver && use.receiver.module === undefined ? use.receiver : (use.args.find(isData) ?? ANYTHING)
    const item = anyItem(whole)
    if (!callback)
      return isData(whole) || use.name.endsWith('Match') ? finish(item, byName(use, item) ?? item, whole) : undefined
    const language = use.scope.module.unit.language
    const takesPair =
      callback.closures?.[0]?.node.parameters.length === 2 &&
      /ruby|java$/.test(language) &&
      !isList(whole) &&
      !/index|object/.test(use.name)
    const args = /^(?:reduce|inject|fold)$/.test(use.name)
      ? [ANYTHING, item]
      : takesPair
        ? [anyKey(whole), item]
        : [item]
    return finish(item, callBack(use, callback, args), whole)
  }

const kept = (item: Value, given: Value): Value => applyFacts(given.ifTrue ?? NO_FACTS, item)

/** If no item was chosen, the test failed for each. */
const chosen = (items: Value, given: Value): Value => ({ ...items, ifFalse: given.ifFalse })

const continues: Effect = (use) => {
  const [callback] = use.args.filter((arg) => arg.closures)
  return callback && callBack(use, callback, [use.receiver ?? ANYTHING])
}

export const joinItems: Effect = (use) => {
  const all = [use.receiver ?? ANYTHING, ...use.args]
  const keyed = use.scope.module.unit.language === 'python' && use.args.find((one) => ownField(one, KEYS))
  const items = all.find(isList) ?? (keyed ? anyKey(keyed) : all.find((one) => one.taints.length > 0))
  if (!items) return undefined
  const separator = all.find((one) => one !== items && one.constants) ?? constant('')
  return concatenate(itemsOf(items).flatMap((item, at) => (at === 0 ? [item] : [separator, item])))
}

export const COLLECTIONS: Rule[] = [
  ...on(METHOD, {
    'get Get getAll getlist getall get_all getFirst getOrDefault fetch dig at getString getProperty require getone':
      get,
    'set Set put putIfAbsent setdefault setProperty store': put,
    'push append appendleft << addAll addLast offer extend push_back': addItems,
    'add Add': (use) => (use.args.length === 2 ? insert(use) : addItems(use)),
    'push_str WriteString write_str': addText,
    'insert unshift addFirst prepend': insert,
    'pop removeLast pollLast': onData(remove(-1)),
    'shift poll popleft remove removeFirst delete': onData(remove(0)),
    'clear Reset': (use) => reorder(use, (items) => void items.splice(0)),
    'update putAll merge merge! assign': mergeInto,
    'first last next nextElement peek sample': onData((use) => anyItem(use.receiver ?? ANYTHING)),
    getKey: onData(({ receiver }) => (receiver && isList(receiver) ? itemsOf(receiver)[0] : receiver)),
    getValue: onData(({ receiver }) => (receiver && isList(receiver) ? itemsOf(receiver)[1] : receiver)),
    'forEach each each_pair each_value each_with_index each_with_object for_each ifPresent': iterating(
      (_item, _given, whole) => whole,
    ),
    'flatMap flat_map filter_map reduce inject fold transform_values': iterating((_item, given) =>
      listOf(anyItem(given.objects ? given : listOf(given))),
    ),
    'select keep_if': only(
      ({ args }) => args.some((arg) => arg.closures),
      iterating((item, given) => chosen(listOf(kept(item, given)), given)),
    ),
    reject: iterating((item, given) => chosen(listOf(kept(item, negated(given))), negated(given))),
    'find detect': only(
      ({ args }) => args.some((arg) => arg.closures),
      iterating((item, given) => ({ ...kept(item, given), ifTrue: given.ifTrue, ifFalse: given.ifFalse })),
    ),
    'every all? allMatch all': only(
      ({ args }) => args.length > 0,
      iterating((_item, given) => test(given.ifTrue)),
    ),
    'is_some_and is_ok_and': iterating((_item, given) => test(given.ifTrue)),
    'some any? anyMatch any': iterating((item, given, whole) =>
      test(given.ifTrue, (given === item ? whole : given).ifFalse),
    ),
    'none? noneMatch': iterating((_item, given) => test(given.ifFalse, given.ifTrue)),
    'then and_then thenApply thenAccept tap yield_self': continues,
    'unwrap_or orElse unwrap_or_else orElseGet': ({ receiver = ANYTHING, args }) =>
      joinAll([
        receiver.objects && !receiver.instanceOf ? anyItem(receiver) : receiver,
        ...args.filter((arg) => !arg.closures),
      ]),
  }),
  ...on(ANY, {
    'map collect': (use) => {
      // An optional value and a string are mapped whole; only a collection gives a list.
      const isWhole = /rust|java$/.test(use.scope.module.unit.language) && !use.receiver?.objects
      return iterating((_item, given) => (isWhole ? given : listOf(given)))(use)
    },
    filter: iterating((item, given, whole) =>
      chosen(whole.objects ? listOf(kept(item, given)) : kept(item, given), given),
    ),
    'keys keySet names': onData((use) => listOf(anyKey(subjectOf(use).subject))),
    'values values_at': onData((use) => listOf(anyItem(subjectOf(use).subject))),
    'entries items entrySet enumerate lists': onData(entries),
    'iter into_iter iterator stream toList toArray to_a to_vec to_h to_hash to_dict to_unsafe_h dict list tuple copy clone cloned copied dup freeze frozenset compact uniq flatten flat permit findFirst findAny unmodifiableList unmodifiableSet unmodifiableMap':
      onData(same),
    'sort sorted reverse reversed toSorted': onData((use) => {
      const { subject } = subjectOf(use)
      return isList(subject) ? listOf(anyItem(subject)) : subject
    }),
    concat: (use) => {
      const { subject, rest } = subjectOf(use)
      if (isList(subject) && rest.length === 0 && use.scope.module.unit.language === 'rust') return joinItems(use)
      return isList(subject) ? newList([subject, ...rest].flatMap(itemsOf)) : concatenate([subject, ...rest])
    },
    'join Join': joinItems,
    'fromEntries zip': (use) => tainted(use.args.map((arg) => deepTaints(arg)).reduce(mergeTaints, [])),
  }),
]
