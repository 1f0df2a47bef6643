import type { Node } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  assign,
  binary,
  block,
  branch,
  call,
  childrenOf,
  commonShapes,
  field,
  fieldText,
  identifier,
  jump,
  list,
  literal,
  lowering,
  member,
  named,
  not,
  number,
  quoted,
  record,
  textOf,
  UNKNOWN,
} from './build.js'
import { declarations, withAttributes } from './rust-declarations.js'
import { expand, macro } from './rust-macros.js'

// `Some` and `Ok` are transparent, and `None` and `Err` are null, so that a check of either is a plain condition.
const WRAPPERS = /^(Some|Ok|Box::new|Arc::new|Rc::new|Cow::\w+|(?:sqlx::)?AssertSqlSafe)$/

export const lowerRust = lowering(() => ({
  ...declarations(lowerRust),
  'identifier type_identifier shorthand_field_identifier crate super': (node) =>
    textOf(node) === 'None' ? literal(null) : identifier(node),
  self: (node) => named('this', node.start),
  'scoped_identifier scoped_type_identifier': (node) =>
    member(part(node, 'path'), fieldText(node, 'name'), field(node, 'name')?.start ?? node.start),
  generic_type: (node) => part(node, 'type'),
  generic_function: (node) => part(node, 'function'),
  'integer_literal float_literal': number,
  boolean_literal: (node) => literal(textOf(node) === 'true'),
  'string_literal char_literal': (node) =>
    quoted(textOf(node).startsWith('b') ? { ...node, start: node.start + 1 } : node),
  raw_string_literal: (node) => literal(textOf(node.children[0])),
  unit_expression: () => literal(true),
  source_file: (node) => block(withAttributes(lowerRust, node)),
  block: (node) => block(withAttributes(lowerRust, node), true),
  'expression_statement parenthesized_expression await_expression else_clause async_block unsafe_block': sequence,
  'reference_expression reference_pattern mut_pattern ref_pattern': (node) => lowerRust(node.children.at(-1)),
  'array_expression tuple_expression': items,
  'tuple_pattern slice_pattern': positions,
  tuple_struct_pattern: (node) => {
    const inner = node.children.slice(1).map(lowerRust)
    return inner.length === 1 ? (inner[0] as Node) : list(inner)
  },
  captured_pattern: first,
  struct_pattern: (node) =>
    record(
      node,
      childrenOf(node, 'field_pattern').map((one) => ({
        key: literal(fieldText(one, 'name')),
        value: optional(one, 'pattern') ?? part(one, 'name'),
        at: one.start,
      })),
    ),
  struct_expression: structure,
  field_expression: (node) =>
    member(part(node, 'value'), fieldText(node, 'field'), field(node, 'field')?.start ?? node.start),
  index_expression: (node) => ({
    kind: 'index',
    object: first(node),
    key: lowerRust(node.children[1]),
    at: node.start,
  }),
  type_cast_expression: (node) => ({ kind: 'cast', type: fieldText(node, 'type'), value: part(node, 'value') }),
  call_expression: invocation,
  macro_invocation: (node) => macro(lowerRust, node),
  try_expression: (node) => checked(node, first(node), jump(node, 'return', literal(null))),
  binary_expression: operation,
  unary_expression: unary,
  'assignment_expression compound_assignment_expr': assignment,
  'let_declaration const_item static_item': (node) => {
    const otherwise = optional(node, 'alternative')
    const value = otherwise ? checked(node, part(node, 'value'), otherwise) : part(node, 'value')
    return assign(
      node,
      optional(node, 'pattern') ?? part(node, 'name'),
      value,
      'block',
      fieldText(node, 'type') || undefined,
    )
  },
  let_condition: (node) => matches(field(node, 'pattern') ?? node, part(node, 'value')),
  let_chain: (node) => all(node).reduce((a, b) => binary('&&', a, b), literal(true)),
  if_expression: (node) => block([conditional(node)], true),
  'while_expression loop_expression': repetition,
  for_expression: (node) =>
    block(
      [{ kind: 'loop', each: { target: part(node, 'pattern'), over: part(node, 'value') }, body: part(node, 'body') }],
      true,
    ),
  match_expression: choice,
  return_expression: leaving('return'),
  break_expression: leaving('break'),
  continue_expression: (node) => jump(node, 'continue'),
}))

const { all, assignment, conditional, first, items, leaving, operation, optional, part, repetition, sequence, unary } =
  commonShapes(lowerRust)

/** `_` takes a position, though the tree has no node for it. */
const positions = (node: Syntax): Node =>
  list(
    node.children.flatMap((child, at) => {
      const skipped = node.source.slice(node.children[at - 1]?.end ?? node.start, child.start).match(/_/g) ?? []
      return [...skipped.map(() => UNKNOWN), lowerRust(child)]
    }),
  )

function checked(node: Syntax, value: Node, otherwise: Node): Node {
  const held = named('?', node.start)
  return block([branch(not(assign(node, held, value, 'block')), otherwise), held], true)
}

/** Binds what the pattern names, and is true when it matches. */
function matches(pattern: Syntax, value: Node): Node {
  if (pattern.type === 'or_pattern')
    return pattern.children.map((one) => matches(one, value)).reduce((a, b) => binary('||', a, b), literal(false))
  const [name, shape] = pattern.children
  if (pattern.type === 'tuple_pattern' && name?.type === 'or_pattern' && !shape) return matches(name, value)
  if (pattern.type === 'captured_pattern' && shape)
    return binary('&&', matches(shape, value), block([assign(pattern, lowerRust(name), value, 'block'), literal(true)]))
  if (pattern.type.endsWith('literal')) return binary('==', value, lowerRust(pattern))
  const wrapper = fieldText(pattern, 'type')
  const inner = pattern.children[1]
  if (wrapper === 'Err' || textOf(pattern) === 'None') return not(value)
  if (WRAPPERS.test(wrapper) && inner && /literal$|^or_/.test(inner.type)) return matches(inner, value)
  const bound = assign(pattern, lowerRust(pattern), value, 'block')
  return WRAPPERS.test(wrapper) ? bound : block([bound, UNKNOWN])
}

function choice(node: Syntax): Node {
  const subject = named('match', node.start)
  const arms = childrenOf(field(node, 'body'), 'match_arm').reduceRight<Node | undefined>((rest, arm) => {
    const pattern = field(arm, 'pattern')
    const shape = pattern?.children.find((one) => !one.field)
    const fits = shape ? matches(shape, subject) : literal(true)
    const guard = optional(pattern, 'condition')
    // A match is exhaustive, so nothing gets past its last arm.
    return branch(guard ? binary('&&', fits, guard) : fits, part(arm, 'value'), rest ?? jump(arm, 'throw'))
  }, undefined)
  return block([assign(node, subject, part(node, 'value'), 'block'), arms ?? UNKNOWN], true)
}

function invocation(node: Syntax): Node {
  const callee = field(node, 'function')
  const name = callee?.type === 'field_expression' ? '' : textOf(callee)
  if (name.endsWith('!')) return expand(lowerRust, node, name, field(node, 'arguments'))
  const args = all(field(node, 'arguments'))
  if (WRAPPERS.test(name)) return args[0] ?? UNKNOWN
  if (name === 'Err') return block([...args, literal(null)])
  const made = call(node, lowerRust(callee), args)
  const wanted = textOf(field(callee, 'type_arguments')?.children[0])
  return wanted ? { kind: 'cast', type: wanted, value: made } : made
}

function structure(node: Syntax): Node {
  const entries = childrenOf(field(node, 'body')).map((one) => {
    const value = lowerRust(one.children.at(-1))
    return {
      key: one.type === 'base_field_initializer' ? undefined : literal(textOf(one.children[0])),
      value,
      at: one.start,
    }
  })
  return record(node, entries, fieldText(node, 'name'))
}
