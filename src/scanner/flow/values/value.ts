// What the engine knows about a value. Values never change; cells do.

import type { ClassNode, Constant, FunctionNode } from '../ir.js'
import type { Unit } from '../unit.js'
import {
  bothFacts,
  cleaned,
  EVERY_FLAW,
  type Facts,
  factsAbout,
  knownSafe,
  mergeTaints,
  NO_TAINTS,
  sharedFacts,
  type Taint,
  URL_FLAWS,
} from './taint.js'

export interface Cell<Held> {
  held: Held | undefined
  /** Its place in the order in which cells are made. */
  born: number
}

/** What an object, a list or a string builder holds. */
export interface Contents {
  fields: ReadonlyMap<string, Value>
  /** Whatever was stored under a key that is not known. */
  rest?: Value
  isList?: boolean
  length?: number
  built?: Value
  /** What is established if it is still empty, as a list of errors may be. */
  ifEmpty?: Facts
}

/** A file whose top level has been run. */
export interface Module {
  unit: Unit
  top: Scope
  /** Methods that are declared apart from their type, by their own name. */
  methods: Map<string, Closure[]>
  /** The modules whose names it takes in whole. */
  opened: string[]
  /** What its top level set up, such as a hardened XML parser. */
  settings: Set<string>
  /** What each function returns when nothing is known of its arguments, by how deep the summary was made. */
  summaries: Map<FunctionNode, { value: Value; settings: Set<string>; ends: boolean }[]>
}

export interface Scope {
  kind: 'module' | 'class' | 'function' | 'block'
  cells: Map<string, Cell<Value>>
  parent?: Scope
  module: Module
  /** The class whose members these are. */
  owner?: Class
}

export interface Closure {
  node: FunctionNode
  scope: Scope
}

export interface Class {
  node: ClassNode
  /** Holds its methods, and its fields' first values. */
  members: Scope
  /** Those of its bases that are in the repository, once all have been looked for. */
  bases?: Class[]
}

export interface Value {
  taints: readonly Taint[]
  /** Everything that it can be, when that is known. */
  constants?: readonly Constant[]
  /** A string's known parts, with HOLE for the rest. */
  text?: string
  regex?: string
  truthy?: boolean
  /** What is established when it turns out true, or false. */
  ifTrue?: Facts
  ifFalse?: Facts
  /** On some paths it is not the input that it is on others. */
  isMixed?: boolean
  /** It is the result of a search, where -1 stands for false. */
  isPosition?: boolean
  /** How it was got from a library: `os.path`, `express()`. A name that starts with `?` is only a variable's name. */
  name?: string
  /** Its declared type, and where the type's name is looked up. */
  type?: string
  home?: Scope
  objects?: readonly Cell<Contents>[]
  closures?: readonly Closure[]
  /** The receiver that its closures are bound to. */
  self?: Value
  isClass?: Class
  instanceOf?: Class
  /** A module or package, as `home` spells it. */
  module?: string
  /** Stands for a value that is worked out only if it is used, since that may need another file. */
  deferred?: () => Value
}

export const HOLE = '\0'
export const ANYTHING: Value = { taints: NO_TAINTS }
const MAX_CHOICES = 8

export const constant = (value: Constant): Value => ({ taints: NO_TAINTS, constants: [value] })
export const tainted = (taints: readonly Taint[]): Value => (taints.length === 0 ? ANYTHING : { taints })
export const library = (name: string): Value => ({ taints: NO_TAINTS, name })

/** The one constant that it is, if so. */
export const constantOf = (value: Value | undefined): Constant | undefined =>
  value?.constants?.length === 1 ? value.constants[0] : undefined

export const shapeOf = (value: Value | undefined): string =>
  value?.text ?? (value?.constants ? String(value.constants.find((one) => one !== null && one !== '') ?? '') : HOLE)

export function truthOf(value: Value): boolean | undefined {
  if (value.truthy !== undefined || !value.constants) return value.truthy
  return value.constants.every(Boolean) ? true : value.constants.some(Boolean) ? undefined : false
}

/** What is established when the value turns out false or empty: missing input is harmless, as is a URL with no host. */
export function factsIfFalse({ taints, ifFalse, name, text, objects, isMixed }: Value): Facts | undefined {
  const [first] = taints
  const hosts = taints.filter(({ hostOf }) => hostOf)
  if (hosts.length > 0) return bothFacts(ifFalse, factsAbout(hosts, URL_FLAWS))
  const isDerived = isMixed || objects || text !== undefined || name?.endsWith(')') || first?.isCollection
  return first && taints.length === 1 && !isDerived ? bothFacts(ifFalse, factsAbout(taints, EVERY_FLAW)) : ifFalse
}

export const negated = (value: Value): Value => {
  const truth = truthOf(value)
  const constants = truth === undefined ? undefined : [!truth]
  return { taints: NO_TAINTS, constants, ifTrue: factsIfFalse(value), ifFalse: value.ifTrue }
}

/** The value, given what checks have established. */
export function applyFacts(facts: Facts, value: Value): Value {
  if (facts.size === 0 || value.taints.length === 0) return value
  const taints = cleaned(value.taints, (taint) => knownSafe(facts, taint))
  return taints === value.taints ? value : { ...value, taints }
}

/** Attaches a branch's facts to its result, so that a later test of the result, as in `if (ok)`, restores them. */
export const withPathFacts = (facts: Facts, value: Value): Value => ({
  ...applyFacts(facts, value),
  ifTrue: bothFacts(facts, value.ifTrue),
  ifFalse: bothFacts(facts, value.ifFalse),
})

function either<T>(a: readonly T[] | undefined, b: readonly T[] | undefined): readonly T[] | undefined {
  if (!a || !b || a === b) return a ?? b
  const added = a.length < MAX_CHOICES ? b.filter((one) => !a.includes(one)) : []
  return added.length === 0 ? a : a.concat(added).slice(0, MAX_CHOICES)
}

export function join(a: Value, b: Value): Value {
  if (a === b) return a
  const truthA = truthOf(a)
  const truthB = truthOf(b)
  const constants = a.constants && b.constants && either(a.constants, b.constants)
  const given = (truth: boolean, ofA?: Facts, ofB?: Facts): Facts | undefined =>
    truthA === !truth ? ofB : truthB === !truth ? ofA : ofA && ofB && sharedFacts(ofA, ofB)
  const typed = a.type || a.module ? a : b
  const shape = a.text ?? b.text ?? (a.constants && !constants ? shapeOf(a) : undefined)
  return {
    taints: mergeTaints(a.taints, b.taints),
    constants: constants && constants.length < MAX_CHOICES ? constants : undefined,
    text: a.text ?? b.text ?? (shape && shape.length > 12 ? shape : undefined),
    regex: a.regex ?? b.regex,
    truthy: truthA === truthB ? truthA : undefined,
    ifTrue: given(true, a.ifTrue, b.ifTrue),
    ifFalse: given(false, a.ifFalse, b.ifFalse),
    isMixed: a.isMixed || b.isMixed || a.taints.length !== b.taints.length,
    name: a.name ?? b.name,
    type: typed.type,
    home: typed.home,
    module: typed.module,
    objects: either(a.objects, b.objects),
    closures: either(a.closures, b.closures),
    self: a.self ?? b.self,
    isClass: a.isClass ?? b.isClass,
    instanceOf: a.instanceOf ?? b.instanceOf,
    deferred: a.deferred && (b.deferred || b.constants) ? a.deferred : a.constants && b.deferred,
  }
}

export const joinMaybe = (a: Value | undefined, b: Value | undefined): Value | undefined =>
  a && b ? join(a, b) : (a ?? b)

export const joinAll = (values: readonly Value[]): Value => (values.length === 0 ? ANYTHING : values.reduce(join))

function joinFields(a: Contents['fields'], b: Contents['fields']): Contents['fields'] {
  if (a === b) return a
  const fields = new Map(a)
  b.forEach((value, key) => {
    const other = a.get(key)
    if (other !== value) fields.set(key, other ? join(other, value) : value)
  })
  return fields
}

export function joinContents(a: Contents, b: Contents): Contents {
  if (a === b) return a
  return {
    fields: joinFields(a.fields, b.fields),
    rest: joinMaybe(a.rest, b.rest),
    isList: a.isList,
    length: a.length === b.length ? a.length : undefined,
    built: joinMaybe(a.built, b.built),
    ifEmpty: a.ifEmpty && b.ifEmpty ? sharedFacts(a.ifEmpty, b.ifEmpty) : (a.ifEmpty ?? b.ifEmpty),
  }
}
