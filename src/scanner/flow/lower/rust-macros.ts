// The grammar leaves a macro's arguments as flat tokens. The usual macros are therefore parsed as calls; of the others'
// tokens, and of those inside them, this reads paths, fields and calls.
import type { Node } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  binary,
  block,
  branch,
  call,
  childrenOf,
  concat,
  fieldText,
  identifier,
  jump,
  type Lower,
  list,
  literal,
  member,
  named,
  not,
  textOf,
  UNKNOWN,
} from './build.js'

/** Text of the same length, in which the macros that take plain expressions read as functions. */
export const macrosAsCalls = (text: string): string =>
  text.replace(/\b(format|format_args|formatdoc|write|writeln|assert|ensure)!(?=\()/g, '$1_')

interface Argument {
  name?: string
  tokens: Syntax[]
}

/** Parsed arguments are each one token. */
function argumentsOfCall(list: Syntax): Argument[] {
  return list.children.map((one) =>
    one.type === 'assignment_expression'
      ? { name: fieldText(one, 'left'), tokens: one.children.slice(-1) }
      : { tokens: [one] },
  )
}

const between = (before: Syntax | undefined, after: Syntax): string =>
  after.source.slice(before?.end ?? after.start, after.start).trim()

function argumentsOf(tree: Syntax | undefined): Argument[] {
  if (tree?.type === 'arguments') return argumentsOfCall(tree)
  const args: Argument[] = []
  let previous: Syntax | undefined
  for (const token of childrenOf(tree)) {
    const gap = between(previous, token)
    const current = args.at(-1)
    if (!current || gap.includes(',')) args.push({ tokens: [token] })
    else if (/^=(?![=>])/.test(gap) && current.tokens.length === 1)
      Object.assign(current, { name: textOf(previous), tokens: [token] })
    else current.tokens.push(token)
    previous = token
  }
  return args
}

function expression(lower: Lower, tokens: Syntax[]): Node {
  const operands: Node[] = []
  for (const [at, token] of tokens.entries()) {
    const gap = between(tokens[at - 1], token)
    const last = operands.at(-1)
    const follow = (node: Node): Node[] => operands.splice(-1, 1, node)
    if (token.type === 'token_tree') {
      const inner = (): Node[] => argumentsOf(token).map((one) => expression(lower, one.tokens))
      if (!last) operands.push(list(inner()))
      else if (token.source[token.start - 1] === '!') follow(expand(lower, token, textOf(tokens[at - 1]), token))
      else if (textOf(token).startsWith('['))
        follow({ kind: 'index', object: last, key: inner()[0] ?? UNKNOWN, at: token.start })
      else follow(call({ ...token, start: tokens[0]?.start ?? token.start }, last, inner()))
    } else if (last && /(\.|::)$/.test(gap)) follow(member(last, textOf(token), token.start))
    else if (last && token.type === 'primitive_type') follow({ kind: 'cast', type: textOf(token), value: last })
    else if (token.type !== 'mutable_specifier')
      operands.push(token.type === 'primitive_type' ? identifier(token) : lower(token))
  }
  return operands.length === 1 ? (operands[0] as Node) : { kind: 'concat', parts: operands }
}

function formatted(lower: Lower, [template, ...args]: Argument[]): Node {
  const text = template ? expression(lower, template.tokens) : UNKNOWN
  if (text.kind !== 'literal') return text
  let next = 0
  const parts = String(text.value)
    .split(/(\{\{|\}\}|\{\w*(?::[^{}]*)?\})/)
    .map((piece, at) => {
      if (at % 2 === 0) return literal(piece)
      if (piece === '{{' || piece === '}}') return literal(piece.charAt(0))
      const key = /\w*/.exec(piece.slice(1))?.[0] ?? ''
      const given = key === '' ? args[next++] : (args[Number(key)] ?? args.find(({ name }) => name === key))
      return given ? expression(lower, given.tokens) : named(key, template?.tokens[0]?.start ?? 0)
    })
  return concat(parts)
}

export function expand(lower: Lower, node: Syntax, path: string, tree: Syntax | undefined): Node {
  const name = path.replace(/.*::|!$/g, '')
  const args = argumentsOf(tree)
  const values = (): Node[] => args.map((one) => expression(lower, one.tokens))
  const subject = (): Node => expression(lower, args[0]?.tokens ?? [])
  if (/^(format|format_args|formatdoc)$/.test(name)) return formatted(lower, args)
  if (/^write(ln)?$/.test(name))
    return call(node, member(subject(), 'push_str', node.start), [formatted(lower, args.slice(1))])
  if (name === 'vec' || name === 'concat') return name === 'vec' ? list(values()) : concat(values())
  if (/^(panic|unreachable|todo|unimplemented)$/.test(name)) return jump(node, 'throw')
  if (name === 'bail') return jump(node, 'return', literal(null))
  if (name === 'assert' || name === 'ensure') return branch(not(subject()), jump(node, 'throw'))
  if (name === 'matches')
    return (args[1]?.tokens ?? []).reduce<Node>(
      (rest, token) => binary('||', rest, binary('==', subject(), lower(token))),
      literal(false),
    )
  return block([...values(), UNKNOWN])
}

export const macro = (lower: Lower, node: Syntax): Node =>
  expand(lower, node, fieldText(node, 'macro'), childrenOf(node, 'token_tree')[0])
