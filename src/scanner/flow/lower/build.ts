// What the lowerings share: reading syntax nodes, and making nodes of the common form.
import type { Annotation, AssignNode, Constant, JumpNode, Node, RecordNode, Span } from '../ir.js'
import type { Syntax } from '../parse.js'

export type Lower = (node: Syntax | undefined) => Node
export type Lowerings = Record<string, (node: Syntax) => Node>

export const UNKNOWN: Node = { kind: 'unknown' }

export const textOf = (node: Syntax | undefined): string => node?.source.slice(node.start, node.end) ?? ''
export const field = (node: Syntax | undefined, name: string): Syntax | undefined =>
  node?.children.find((child) => child.field === name)
export const fields = (node: Syntax | undefined, name: string): Syntax[] =>
  node?.children.filter((child) => child.field === name) ?? []
export const fieldText = (node: Syntax | undefined, name: string): string => textOf(field(node, name))
export const childrenOf = (node: Syntax | undefined, ...types: string[]): Syntax[] =>
  node?.children.filter((child) => types.length === 0 || types.includes(child.type)) ?? []
export const spanOf = (node: Syntax): Span => ({ at: node.start, end: node.end })

export const literal = (value: Constant): Node => ({ kind: 'literal', value })
export const named = (name: string, at: number): Node => ({ kind: 'name', name, at })
export const identifier = (node: Syntax): Node => named(textOf(node), node.start)
export const member = (object: Node, name: string, at: number): Node => ({ kind: 'member', object, name, at })
export const block = (body: Node[], scoped = false): Node => ({ kind: 'block', body, scoped })
export const list = (items: Node[]): Node => ({ kind: 'list', items })
export const not = (value: Node): Node => ({ kind: 'not', value })
export const spread = (value: Node): Node => ({ kind: 'spread', value })
export const imported = (module: string): Node => ({ kind: 'import', module })
export const branch = (test: Node, yes: Node, no?: Node): Node => ({ kind: 'if', test, yes, no })
export const call = (from: Syntax, callee: Node, args: Node[]): Node => ({
  kind: 'call',
  callee,
  args,
  at: from.start,
  end: from.end,
})
export const record = (from: Syntax, entries: RecordNode['entries'], type?: string): RecordNode => ({
  kind: 'record',
  entries,
  type,
  at: from.start,
  end: from.end,
})
export const jump = (from: Syntax, to: JumpNode['to'], value?: Node): Node => ({
  kind: 'jump',
  to,
  value,
  ...spanOf(from),
})
export const assign = (
  from: Syntax,
  target: Node,
  value: Node,
  declare?: AssignNode['declare'],
  type?: string,
): Node => ({
  kind: 'assign',
  target,
  value,
  declare,
  type,
  at: from.start,
  end: from.end,
})

const OPERATORS: Record<string, string> = {
  '===': '==',
  '!==': '!=',
  and: '&&',
  or: '||',
  is: '==',
  'is not': '!=',
  '//': '/',
}

export const binary = (operator: string, left: Node, right: Node): Node => ({
  kind: 'binary',
  operator: OPERATORS[operator] ?? operator,
  left,
  right,
})

export function number(node: Syntax): Node {
  const value = Number(textOf(node).replace(/_|(?<=\d)([lLfFdDn]|[iuf](8|16|32|64|size))$/g, ''))
  return literal(Number.isNaN(value) ? 1 : value)
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' }

/** Only the escapes that matter to a query, a path or a pattern; `\d` in a loosely written pattern stays. */
export const unescaped = (text: string): string =>
  text.includes('\\') ? text.replace(/\\([ntr\n\\'"`$])/g, (_, letter: string) => ESCAPES[letter] ?? letter) : text

export const quoted = (node: Syntax): Node => literal(unescaped(textOf(node).slice(1, -1)))

export const concat = (parts: Node[]): Node =>
  parts.every((part) => part.kind === 'literal')
    ? literal(parts.map((part) => part.value).join(''))
    : { kind: 'concat', parts }

export function annotationOf(node: Syntax): Annotation {
  const text = textOf(node)
  return { name: /[\w.:]+/.exec(text)?.[0] ?? '', text }
}

/** Positional arguments, with the keyword ones gathered in a record after them. */
export const withKeywords = (from: Syntax, args: Node[], entries: RecordNode['entries']): Node[] =>
  entries.length === 0 ? args : [...args, { ...record(from, entries), keywords: true }]

/** Makes explicit the return of a body's last value. */
export function returning(from: Syntax, node: Node): Node {
  const tail = (inner: Node): Node => returning(from, inner)
  switch (node.kind) {
    case 'jump':
      return node
    case 'block':
      return { ...node, body: node.body.map((inner, at) => (at === node.body.length - 1 ? tail(inner) : inner)) }
    case 'if':
      return branch(node.test, tail(node.yes), node.no && tail(node.no))
    case 'switch':
      return { ...node, cases: node.cases.map(({ tests, body }) => ({ tests, body: tail(body) })) }
    default:
      return 'end' in node
        ? { kind: 'jump', to: 'return', value: node, at: node.at, end: node.end }
        : jump(from, 'return', node)
  }
}

/** A lowering from its table. A node that the table lacks, such as an error, is searched for what it holds. */
export function lowering(table: () => Lowerings): Lower {
  let lowerings: Map<string, Lowerings[string]> | undefined
  const lower: Lower = (node) => {
    if (!node) return UNKNOWN
    lowerings ??= new Map(
      Object.entries(table()).flatMap(([types, one]) => types.split(' ').map((type) => [type, one] as const)),
    )
    const known = lowerings.get(node.type)
    if (known) return known(node)
    return node.children.length === 0 ? UNKNOWN : block([...node.children.map(lower), UNKNOWN])
  }
  return lower
}

/** The constructs that most grammars shape alike. */
export function commonShapes(lower: Lower) {
  const part = (node: Syntax | undefined, name: string): Node => lower(field(node, name))
  const optional = (node: Syntax | undefined, name: string): Node | undefined => field(node, name) && part(node, name)
  const all = (node: Syntax | undefined): Node[] => node?.children.map(lower) ?? []
  const first = (node: Syntax): Node => lower(node.children[0])
  return {
    part,
    optional,
    all,
    first,
    sequence: (node: Syntax): Node => (node.children.length === 1 ? first(node) : block(all(node))),
    scope: (node: Syntax): Node => block(all(node), true),
    items: (node: Syntax): Node => list(all(node)),
    operation: (node: Syntax): Node => binary(fieldText(node, 'operator'), part(node, 'left'), part(node, 'right')),
    conditional: (node: Syntax): Node =>
      branch(part(node, 'condition'), part(node, 'consequence'), optional(node, 'alternative')),
    repetition: (node: Syntax): Node => ({ kind: 'loop', test: optional(node, 'condition'), body: part(node, 'body') }),
    leaving:
      (to: JumpNode['to']) =>
      (node: Syntax): Node =>
        jump(node, to, node.children[0] && first(node)),
    /** `a = b`, and `a += b` as `a = a + b`. */
    assignment: (node: Syntax): Node => {
      const [target, value] = [part(node, 'left'), part(node, 'right')]
      const operator = fieldText(node, 'operator').slice(0, -1)
      return assign(node, target, operator ? binary(operator, target, value) : value)
    },
    /** `a++` and its kin leave a number that is no longer known. */
    step: (node: Syntax): Node => {
      const target = lower(node.children.find((child) => child.field !== 'operator'))
      return assign(node, target, { kind: 'cast', type: 'int', value: UNKNOWN })
    },
    unary: (node: Syntax): Node => {
      const operand = lower(node.children.at(-1))
      const operator = /^(not\b|.)/.exec(textOf(node))?.[0] ?? ''
      if (operator === '!' || operator === 'not') return not(operand)
      return '&*<'.includes(operator) ? operand : binary(operator === '-' ? '-' : '^', literal(0), operand)
    },
  }
}

/** A loop in the style of C. */
export const countedLoop = (start: Node[], test: Node | undefined, body: Node, update: Node[]): Node =>
  block([...start, { kind: 'loop', test, body: block([...update, body]) }], true)

export const CONSTANTS: Lowerings = {
  true: () => literal(true),
  false: () => literal(false),
  'null nil none undefined null_literal': () => literal(null),
}
