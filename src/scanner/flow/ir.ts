// The common form that every grammar is lowered to. Everything in it is an expression; `at` and `end` are offsets.

export type Constant = string | number | boolean | null

export interface Span {
  at: number
  end: number
}

/** A decorator, annotation or attribute. */
export interface Annotation {
  name: string
  text: string
}

export interface Parameter {
  target: Node
  type?: string
  initial?: Node
  /** It takes the remaining arguments, or the remaining keyword arguments. */
  rest?: 'list' | 'keywords'
  notes?: Annotation[]
}

export interface FunctionNode extends Span {
  kind: 'function'
  name: string
  parameters: Parameter[]
  /** Absent for an abstract method. */
  body?: Node
  notes?: Annotation[]
  returns?: string
  /** The name under which the body knows its receiver, besides `this`. */
  self?: string
  /** The type of which it is a method, where methods are declared outside their type. */
  owner?: string
  /** Nothing outside its file or package calls it. */
  isPrivate?: boolean
}

export interface Field {
  name: string
  type?: string
  notes?: Annotation[]
}

export interface ClassNode extends Span {
  kind: 'class'
  name: string
  bases: string[]
  fields: Field[]
  body: Node[]
  notes?: Annotation[]
  isEnum?: boolean
}

export interface CallNode extends Span {
  kind: 'call'
  callee: Node
  /** Keyword arguments are one record, marked `keywords`. */
  args: Node[]
}

export interface RecordNode extends Span {
  kind: 'record'
  /** An entry with no key is spread into the record. */
  entries: { key?: Node; value: Node; at: number }[]
  type?: string
  keywords?: boolean
}

export interface AssignNode extends Span {
  kind: 'assign'
  target: Node
  value: Node
  /** Makes the variable in this block, or in this function. Otherwise the nearest one is assigned. */
  declare?: 'block' | 'function'
  type?: string
}

export interface LoopNode {
  kind: 'loop'
  test?: Node
  each?: { target: Node; over: Node; type?: string }
  body: Node
  /** The loop's value is the list of its body's values. */
  collects?: boolean
}

export interface SwitchNode {
  kind: 'switch'
  subject: Node
  /** A case with no tests is the default. */
  cases: { tests: Node[]; body: Node }[]
  fallsThrough?: boolean
  /** A `break` inside it leaves the switch, not a loop around it. */
  breaks?: boolean
}

export interface JumpNode extends Span {
  kind: 'jump'
  to: 'return' | 'throw' | 'break' | 'continue'
  value?: Node
}

export type Node =
  | { kind: 'unknown' }
  | { kind: 'literal'; value: Constant }
  | { kind: 'regex'; source: string }
  | { kind: 'name'; name: string; at: number }
  | { kind: 'member'; object: Node; name: string; at: number }
  | { kind: 'index'; object: Node; key: Node; at: number }
  | { kind: 'concat'; parts: Node[] }
  | { kind: 'binary'; operator: string; left: Node; right: Node }
  | { kind: 'not'; value: Node }
  /** As a target with `results`, it takes a call's results, of which a library's first is the one that matters. */
  | { kind: 'list'; items: Node[]; results?: boolean }
  | { kind: 'spread'; value: Node }
  | { kind: 'cast'; type: string; value: Node }
  | { kind: 'import'; module: string }
  /** Every name of the module becomes visible. */
  | { kind: 'open'; module: string }
  | { kind: 'block'; body: Node[]; scoped?: boolean }
  | { kind: 'if'; test: Node; yes: Node; no?: Node }
  | { kind: 'try'; body: Node; handlers: Node[]; last?: Node }
  | AssignNode
  | CallNode
  | ClassNode
  | FunctionNode
  | JumpNode
  | LoopNode
  | RecordNode
  | SwitchNode

export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>

/** The name that an expression ends in: `b` for `a.b`, `a['b']` and `a.b()`. */
export function lastName(node: Node): string {
  if (node.kind === 'name' || node.kind === 'member') return node.name
  if (node.kind === 'call') return lastName(node.callee)
  return node.kind === 'index' && node.key.kind === 'literal' ? String(node.key.value) : ''
}
