// Reading and writing what objects and lists hold, key by key where the key is known.

import { type FlowState, newCell, write } from './state.js'
import { mergeTaints, NO_TAINTS, partOf, type Taint, URL_FLAWS } from './taint.js'
import {
  ANYTHING,
  type Cell,
  type Contents,
  constantOf,
  join,
  joinAll,
  joinMaybe,
  tainted,
  type Value,
} from './value.js'

const MAX_FIELDS = 300
const MAX_ITEMS = 32
const MAX_DEPTH = 3
export const EMPTY: Contents = { fields: new Map() }

export const newObject = (contents: Contents = EMPTY): Value => ({ taints: NO_TAINTS, objects: [newCell(contents)] })

export function listContents(items: readonly Value[]): Contents {
  const fields = new Map(items.slice(0, MAX_ITEMS).map((item, at) => [String(at), item]))
  return items.length > MAX_ITEMS
    ? { fields, isList: true, rest: joinAll(items.slice(MAX_ITEMS)) }
    : { fields, isList: true, length: items.length }
}

export const newList = (items: readonly Value[]): Value => newObject(listContents(items))

/** A list of unknown length. */
export const listOf = (item: Value): Value => newObject({ ...EMPTY, isList: true, rest: item })

export const contentsOf = (value: Value | undefined): Contents[] =>
  value?.objects?.map((cell) => cell.held ?? EMPTY) ?? []

export const isList = (value: Value | undefined): boolean => value?.objects?.[0]?.held?.isList === true

const valuesIn = ({ fields, rest }: Contents): Value[] => (rest ? [...fields.values(), rest] : [...fields.values()])

/** A list's items in order, as far as it is known; anything else stands for itself. */
export const itemsOf = (value: Value): Value[] => (isList(value) ? contentsOf(value).flatMap(valuesIn) : [value])

/** What was stored under the key, or undefined when nothing was. */
export function stored(value: Value | undefined, key: string): Value | undefined {
  let found: Value | undefined
  for (const { held } of value?.objects ?? []) found = joinMaybe(found, joinMaybe(held?.fields.get(key), held?.rest))
  return found
}

/** The field of exactly this name. */
export const ownField = (value: Value | undefined, key: string): Value | undefined =>
  value?.objects?.[0]?.held?.fields.get(key)

/** Any one of the things that it holds. */
export function anyItem(value: Value): Value {
  const text = constantOf(value)
  if (typeof text === 'string' && text.length > 1) return { ...ANYTHING, constants: [...text] }
  const own = value.taints.length > 0 ? [tainted(value.taints.map((taint) => ({ ...taint, isCollection: false })))] : []
  const item = joinAll([...contentsOf(value).flatMap(valuesIn), ...own])
  // The collection may hold more than was seen going in, so a lone constant decides no branch.
  return item.constants?.length === 1 ? join(item, ANYTHING) : item
}

export function anyKey(value: Value): Value {
  return tainted(mergeTaints(partOf(value.taints, '#key'), ownField(value, KEYS)?.taints ?? NO_TAINTS))
}

/** The field that gathers an object's keys, where those are tainted. */
export const KEYS = '#keys'
/** The field that holds what was decoded into an object, for whoever else points to it. */
export const FILLED = '#filled'

export function withField(contents: Contents, key: string | undefined, value: Value): Contents {
  if (key === undefined || (contents.fields.size > MAX_FIELDS && !contents.fields.has(key)))
    return { ...contents, rest: joinMaybe(contents.rest, value), ifEmpty: undefined }
  return { ...contents, fields: new Map(contents.fields).set(key, value), ifEmpty: undefined }
}

export function withItem(contents: Contents, item: Value): Contents {
  const { length } = contents
  if (length === undefined || length >= MAX_ITEMS) return { ...withField(contents, undefined, item), length: undefined }
  return { ...withField(contents, String(length), item), length: length + 1 }
}

export function updateContents(state: FlowState, value: Value, edit: (contents: Contents) => Contents): void {
  for (const cell of value.objects ?? []) write(state, cell, edit(cell.held ?? EMPTY))
}

export const copyOf = (value: Value): Value =>
  value.objects ? { ...value, objects: contentsOf(value).map((contents) => newCell(contents)) } : value

/** The value as a string: itself, or what a string builder holds. */
export function asString(value: Value): Value {
  const built = value.objects?.[0]?.held?.built
  return built ? { ...built, taints: mergeTaints(built.taints, value.taints) } : value
}

/** The taints of the value and of all that it holds. Objects share their parts, so each is looked at once. */
export function deepTaints(value: Value): readonly Taint[] {
  let { taints, objects: level } = value
  let seen: Set<Cell<Contents>> | undefined
  for (let depth = 0; level && depth < MAX_DEPTH; depth++) {
    let next: Cell<Contents>[] | undefined
    const visit = (inner: Value): void => {
      taints = mergeTaints(taints, inner.taints)
      if (!inner.objects) return
      seen ??= new Set()
      next ??= []
      for (const cell of inner.objects) if (!seen.has(cell) && seen.add(cell)) next.push(cell)
    }
    for (const { held = EMPTY } of level) {
      held.fields.forEach(visit)
      if (held.rest) visit(held.rest)
      if (held.built) taints = mergeTaints(taints, held.built.taints)
    }
    level = next
  }
  return taints
}

export const taintsOfAll = (values: readonly Value[]): readonly Taint[] =>
  values.reduce((all, value) => mergeTaints(all, deepTaints(value)), NO_TAINTS)

/** Fields whose text the client cannot choose. */
const MEASURES = /^(?:length|size|byteLength|content_?length|port|temp_?file(?:_?path)?|tmp_name)$/i
const PARENT = /^(?:get)?parent(?:s|file)?$/i
const HOST = /^(?:get_?)?(?:host(?:_?name|_str)?|netloc|origin|authority|domain)$/i

/** The taints of a named part of a tainted value. */
export function taintsOfPart(whole: Value, name: string): readonly Taint[] {
  if (whole.taints.length === 0 || MEASURES.test(name)) return NO_TAINTS
  // A field of a parameter is no longer a string that the caller passed.
  const own = whole.taints.filter((taint) => taint.kind !== 'parameter')
  // A check of a path's folder is a check of the path.
  if (PARENT.test(name)) return own
  const parts = partOf(own, name)
  // An address on this site may hold any other in its query.
  if (/^(?:searchParams|query)$/.test(name)) return parts.map((taint) => ({ ...taint, safe: taint.safe & ~URL_FLAWS }))
  return HOST.test(name) ? parts.map((taint, at) => ({ ...taint, hostOf: own[at]?.key })) : parts
}
