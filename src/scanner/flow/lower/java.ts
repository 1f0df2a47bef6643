import type { Node, SwitchNode } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  assign,
  block,
  CONSTANTS,
  call,
  childrenOf,
  commonShapes,
  countedLoop,
  field,
  fields,
  fieldText,
  identifier,
  jump,
  list,
  literal,
  lowering,
  member,
  named,
  number,
  quoted,
  textOf,
  UNKNOWN,
} from './build.js'
import { classOf, declarations } from './java-declarations.js'

export const lowerJava = lowering(() => ({
  ...CONSTANTS,
  ...declarations(lowerJava),
  'identifier this super': identifier,
  'decimal_integer_literal hex_integer_literal decimal_floating_point_literal': number,
  'string_literal character_literal': (node) =>
    textOf(node).startsWith('"""') ? literal(textOf(node).slice(3, -3)) : quoted(node),
  'program expression_statement parenthesized_expression finally_clause': sequence,
  'block constructor_body': scope,
  array_initializer: items,
  array_creation_expression: (node) => optional(node, 'value') ?? list([]),
  class_literal: (node) => member(typeName(node.children[0] ?? node), 'class', node.start),
  field_access: (node) =>
    member(part(node, 'object'), fieldText(node, 'field'), field(node, 'field')?.start ?? node.start),
  array_access: (node) => ({ kind: 'index', object: part(node, 'array'), key: part(node, 'index'), at: node.start }),
  cast_expression: (node) => ({ kind: 'cast', type: fieldText(node, 'type'), value: part(node, 'value') }),
  method_invocation: (node) => {
    const name = field(node, 'name') ?? node
    const object = optional(node, 'object')
    return call(
      node,
      object ? member(object, textOf(name), name.start) : identifier(name),
      all(field(node, 'arguments')),
    )
  },
  method_reference: (node) => member(first(node), textOf(node.children[1]), node.start),
  explicit_constructor_invocation: (node) => call(node, part(node, 'constructor'), all(field(node, 'arguments'))),
  object_creation_expression: creation,
  binary_expression: operation,
  unary_expression: unary,
  update_expression: step,
  assignment_expression: assignment,
  'local_variable_declaration field_declaration constant_declaration': (node) =>
    block(fields(node, 'declarator').map((one) => variable(one, node))),
  resource: (node) => variable(node, node),
  'if_statement ternary_expression': conditional,
  'while_statement do_statement': repetition,
  for_statement: (node) =>
    countedLoop(
      fields(node, 'init').map(lowerJava),
      optional(node, 'condition'),
      part(node, 'body'),
      fields(node, 'update').map(lowerJava),
    ),
  enhanced_for_statement: (node) =>
    block(
      [
        {
          kind: 'loop',
          each: { target: part(node, 'name'), over: part(node, 'value'), type: fieldText(node, 'type') },
          body: part(node, 'body'),
        },
      ],
      true,
    ),
  switch_expression: choice,
  'try_statement try_with_resources_statement': (node) => ({
    kind: 'try',
    body: block([part(node, 'resources'), part(node, 'body')], true),
    handlers: childrenOf(node, 'catch_clause').map((one) => part(one, 'body')),
    last: lowerJava(childrenOf(node, 'finally_clause')[0]),
  }),
  return_statement: leaving('return'),
  throw_statement: leaving('throw'),
  yield_statement: leaving('break'),
  break_statement: (node) => jump(node, 'break'),
  continue_statement: (node) => jump(node, 'continue'),
}))

const {
  all,
  assignment,
  conditional,
  first,
  items,
  leaving,
  operation,
  optional,
  part,
  repetition,
  scope,
  sequence,
  step,
  unary,
} = commonShapes(lowerJava)

function typeName(node: Syntax): Node {
  const [top = '', ...rest] = textOf(node)
    .replace(/<[\s\S]*/, '')
    .split('.')
  return rest.reduce((object, name) => member(object, name.trim(), node.start), named(top, node.start))
}

function creation(node: Syntax): Node {
  const type = field(node, 'type') ?? node
  const args = all(field(node, 'arguments'))
  const body = childrenOf(node, 'class_body')[0]
  if (!body) return call(node, typeName(type), args)
  return block([...args, call(node, { ...classOf(lowerJava, node, body), bases: [textOf(type)] }, [])])
}

function variable(node: Syntax, declaration: Syntax): Node {
  const type = fieldText(declaration, 'type')
  return assign(
    node,
    part(node, 'name'),
    optional(node, 'value') ?? UNKNOWN,
    'block',
    type === 'var' ? undefined : type,
  )
}

function choice(node: Syntax): SwitchNode {
  const groups = childrenOf(field(node, 'body'))
  const cases = groups.flatMap((group) => {
    const labels = childrenOf(group, 'switch_label')
    const body = block(group.children.slice(labels.length).map(lowerJava))
    return labels.map((label, at) => ({ tests: all(label), body: at === labels.length - 1 ? body : UNKNOWN }))
  })
  return {
    kind: 'switch',
    subject: part(node, 'condition'),
    cases,
    fallsThrough: groups[0]?.type !== 'switch_rule',
    breaks: true,
  }
}
