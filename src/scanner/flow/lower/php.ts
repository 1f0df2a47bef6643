// Variables keep their `$`, which sets them apart from functions and classes. Fields lose it.

import type { Node } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  assign,
  binary,
  block,
  branch,
  CONSTANTS,
  call,
  childrenOf,
  commonShapes,
  concat,
  countedLoop,
  field,
  fields,
  fieldText,
  jump,
  list,
  literal,
  lowering,
  member,
  named,
  number,
  record,
  spread,
  textOf,
  UNKNOWN,
  unescaped,
  withKeywords,
} from './build.js'
import { declarations, qualifiedName } from './php-declarations.js'

export const lowerPhp = lowering(() => ({
  ...CONSTANTS,
  ...declarations(lowerPhp),
  variable_name: (node) => named(textOf(node) === '$this' ? 'this' : textOf(node), node.start),
  'name qualified_name': (node) => (/^die$/i.test(textOf(node)) ? jump(node, 'throw') : qualifiedName(node)),
  relative_scope: (node) => named(textOf(node) === 'parent' ? 'super' : 'Self', node.start),
  boolean: (node) => literal(/true/i.test(textOf(node))),
  'integer float': number,
  'string_content escape_sequence nowdoc_string': (node) => literal(unescaped(textOf(node))),
  'string encapsed_string heredoc_body nowdoc_body': (node) => concat(all(node)),
  'heredoc nowdoc': (node) => part(node, 'value'),
  shell_command_expression: (node) => call(node, named('shell_exec', node.start), [concat(all(node))]),
  program: (node) => block(statements(node)),
  'compound_statement colon_block': (node) => block(statements(node)),
  'expression_statement parenthesized_expression sequence_expression error_suppression_expression by_ref else_clause clone_expression':
    sequence,
  'echo_statement print_intrinsic': (node) => printing(node, node.children.flatMap(operandsOf)),
  exit_statement: (node) => block([printing(node, node.children), jump(node, 'throw')]),
  'include_expression include_once_expression require_expression require_once_expression': inclusion,
  array_creation_expression: array,
  list_literal: (node) => list(childrenOf(node, 'variable_name').map(lowerPhp)),
  variadic_unpacking: (node) => spread(first(node)),
  'member_access_expression nullsafe_member_access_expression': (node) =>
    access(part(node, 'object'), field(node, 'name')),
  scoped_property_access_expression: (node) =>
    member(part(node, 'scope'), fieldText(node, 'name').slice(1), node.start),
  class_constant_access_expression: (node) => member(first(node), textOf(node.children[1]), node.start),
  subscript_expression: (node) => {
    const [, key] = node.children
    // In a string, `$a[key]` needs no quotes.
    const isBare = key?.type === 'name' && /[a-z]/.test(textOf(key))
    return { kind: 'index', object: first(node), key: isBare ? literal(textOf(key)) : lowerPhp(key), at: node.start }
  },
  function_call_expression: (node) =>
    /^die$/i.test(fieldText(node, 'function'))
      ? block([
          printing(
            node,
            childrenOf(field(node, 'arguments')).flatMap((one) => one.children),
          ),
          jump(node, 'throw'),
        ])
      : call(node, part(node, 'function'), argumentsOf(node)),
  'member_call_expression nullsafe_member_call_expression': (node) =>
    call(node, access(part(node, 'object'), field(node, 'name')), argumentsOf(node)),
  scoped_call_expression: (node) => call(node, access(part(node, 'scope'), field(node, 'name')), argumentsOf(node)),
  object_creation_expression: (node) => call(node, first(node), argumentsOf(node)),
  cast_expression: (node) =>
    /^(?:int|float|double|bool)/.test(fieldText(node, 'type'))
      ? { kind: 'cast', type: 'int', value: part(node, 'value') }
      : part(node, 'value'),
  binary_expression: (node) => {
    const operator = fieldText(node, 'operator').toLowerCase()
    const [left, right] = [part(node, 'left'), part(node, 'right')]
    return operator === '.' ? concat([left, right]) : binary(operator === '+' ? '*' : operator, left, right)
  },
  unary_op_expression: unary,
  update_expression: step,
  'assignment_expression reference_assignment_expression': (node) => {
    const target = field(node, 'left')
    const isAppend = target?.type === 'subscript_expression' && target.children.length === 1
    return isAppend
      ? call(node, member(first(target), 'push', node.start), [part(node, 'right')])
      : assign(node, lowerPhp(target), part(node, 'right'), target?.type === 'variable_name' ? 'function' : undefined)
  },
  augmented_assignment_expression: (node) =>
    fieldText(node, 'operator') === '.='
      ? assign(node, part(node, 'left'), concat([part(node, 'left'), part(node, 'right')]))
      : assignment(node),
  conditional_expression: (node) =>
    field(node, 'body')
      ? branch(part(node, 'condition'), part(node, 'body'), part(node, 'alternative'))
      : binary('||', part(node, 'condition'), part(node, 'alternative')),
  if_statement: (node) =>
    [node, ...fields(node, 'alternative')].reduceRight<Node | undefined>(
      (rest, one) =>
        one.type === 'else_clause' ? lowerPhp(one) : branch(part(one, 'condition'), part(one, 'body'), rest),
      undefined,
    ) ?? UNKNOWN,
  'while_statement do_statement': repetition,
  for_statement: (node) =>
    countedLoop([part(node, 'initialize')], optional(node, 'condition'), part(node, 'body'), [part(node, 'update')]),
  foreach_statement: (node) => {
    const [, target] = node.children
    const each =
      target?.type === 'pair'
        ? { target: list(all(target)), over: call(node, member(first(node), 'entries', node.start), []) }
        : { target: lowerPhp(target), over: first(node) }
    return { kind: 'loop', each, body: part(node, 'body') }
  },
  switch_statement: (node) => ({
    kind: 'switch',
    subject: part(node, 'condition'),
    cases: childrenOf(field(node, 'body'), 'case_statement', 'default_statement').map((one) => ({
      tests: fields(one, 'value').map(lowerPhp),
      body: block(statements(one)),
    })),
    fallsThrough: true,
    breaks: true,
  }),
  match_expression: (node) => ({
    kind: 'switch',
    subject: part(node, 'condition'),
    cases: childrenOf(field(node, 'body')).map((one) => ({
      tests: all(field(one, 'conditional_expressions')),
      body: part(one, 'return_expression'),
    })),
  }),
  try_statement: (node) => ({
    kind: 'try',
    body: part(node, 'body'),
    handlers: childrenOf(node, 'catch_clause').map((one) => part(one, 'body')),
    last: part(childrenOf(node, 'finally_clause')[0], 'body'),
  }),
  return_statement: leaving('return'),
  throw_expression: leaving('throw'),
  break_statement: (node) => jump(node, 'break'),
  continue_statement: (node) => jump(node, 'continue'),
}))

const { all, assignment, first, leaving, optional, part, repetition, sequence, step, unary } = commonShapes(lowerPhp)

const operandsOf = (node: Syntax): Syntax[] =>
  node.type === 'sequence_expression' ? node.children.flatMap(operandsOf) : [node]

const printing = (node: Syntax, values: Syntax[]): Node =>
  call(node, named('echo', node.start), [concat(values.map(lowerPhp))])

/** The grammar shows `<?= $a ?>` as a tag and then an ordinary statement. */
const statements = (node: Syntax): Node[] =>
  node.children
    .filter((one) => one.field !== 'value')
    .map((one) =>
      one.type === 'expression_statement' && /<\?=\s*$/.test(one.source.slice(Math.max(0, one.start - 20), one.start))
        ? printing(one, one.children.flatMap(operandsOf))
        : lowerPhp(one),
    )

const access = (object: Node, name: Syntax | undefined): Node =>
  name?.type === 'name'
    ? member(object, textOf(name), name.start)
    : { kind: 'index', object, key: lowerPhp(name), at: name?.start ?? 0 }

function argumentsOf(node: Syntax): Node[] {
  const given = childrenOf(childrenOf(node, 'arguments')[0], 'argument')
  const lowered = (one: Syntax): Node => lowerPhp(one.children.at(-1))
  const keywords = given
    .filter((one) => field(one, 'name'))
    .map((one) => ({ key: literal(fieldText(one, 'name')), value: lowered(one), at: one.start }))
  return withKeywords(node, given.filter((one) => !field(one, 'name')).map(lowered), keywords)
}

function array(node: Syntax): Node {
  if (node.children.every((one) => one.children.length === 1)) return list(node.children.map(first))
  return record(
    node,
    node.children.map((one, position) => ({
      key: one.children.length === 1 ? literal(position) : first(one),
      value: lowerPhp(one.children.at(-1)),
      at: one.start,
    })),
  )
}

/** A file with a fixed name brings its functions into sight. */
function inclusion(node: Syntax): Node {
  const module = /['"]([\w./-]+\.php)['"]\)?$/.exec(textOf(node))?.[1]
  const included = call(node, named('include', node.start), [first(node)])
  return module ? block([{ kind: 'open', module }, included]) : included
}
