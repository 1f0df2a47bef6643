import type { Node, RecordNode } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  assign,
  block,
  CONSTANTS,
  call,
  childrenOf,
  commonShapes,
  concat,
  countedLoop,
  field,
  fields,
  fieldText,
  identifier,
  imported,
  literal,
  lowering,
  member,
  named,
  not,
  number,
  quoted,
  record,
  spread,
  textOf,
  UNKNOWN,
  unescaped,
} from './build.js'
import { declarations } from './javascript-declarations.js'

export const lowerJavaScript = lowering(() => ({
  ...CONSTANTS,
  ...declarations(lowerJavaScript),
  'identifier this super shorthand_property_identifier shorthand_property_identifier_pattern': identifier,
  number,
  string: quoted,
  'string_fragment escape_sequence': (node) => literal(unescaped(textOf(node))),
  regex: (node) => ({
    kind: 'regex',
    source: `${/g/.test(fieldText(node, 'flags')) ? '' : '(?#once)'}${fieldText(node, 'pattern')}`,
  }),
  template_string: (node) => concat(all(node)),
  'program expression_statement parenthesized_expression sequence_expression template_substitution await_expression non_null_expression else_clause jsx_expression computed_property_name':
    sequence,
  'as_expression satisfies_expression': first,
  type_assertion: (node) => lowerJavaScript(node.children.at(-1)),
  'type_alias_declaration interface_declaration ambient_declaration function_signature': () => UNKNOWN,
  statement_block: scope,
  'array array_pattern': items,
  'object object_pattern': (node) => record(node, node.children.map(entry)),
  'spread_element rest_pattern': (node) => spread(first(node)),
  assignment_pattern: (node) => part(node, 'left'),
  member_expression: (node) =>
    member(part(node, 'object'), fieldText(node, 'property'), field(node, 'property')?.start ?? node.start),
  subscript_expression: (node) => ({
    kind: 'index',
    object: part(node, 'object'),
    key: part(node, 'index'),
    at: node.start,
  }),
  call_expression: invocation,
  new_expression: (node) => call(node, part(node, 'constructor'), all(field(node, 'arguments'))),
  binary_expression: comparison,
  unary_expression: (node) =>
    fieldText(node, 'operator') === 'typeof'
      ? call(node, named('typeof', node.start), [part(node, 'argument')])
      : unary(node),
  update_expression: step,
  'assignment_expression augmented_assignment_expression': assignment,
  'lexical_declaration variable_declaration': (node) =>
    block(childrenOf(node, 'variable_declarator').map((one) => declarator(one, node))),
  'if_statement ternary_expression': conditional,
  'while_statement do_statement': repetition,
  for_statement: (node) =>
    countedLoop([part(node, 'initializer')], part(node, 'condition'), part(node, 'body'), [part(node, 'increment')]),
  for_in_statement: (node) => {
    const right = part(node, 'right')
    const over = fieldText(node, 'operator') === 'in' ? call(node, member(right, 'keys', node.start), []) : right
    return block([{ kind: 'loop', each: { target: part(node, 'left'), over }, body: part(node, 'body') }], true)
  },
  switch_statement: (node) => ({
    kind: 'switch',
    subject: part(node, 'value'),
    cases: childrenOf(field(node, 'body')).map((one) => ({
      tests: fields(one, 'value').map(lowerJavaScript),
      body: block(fields(one, 'body').map(lowerJavaScript)),
    })),
    fallsThrough: true,
    breaks: true,
  }),
  try_statement: (node) => ({
    kind: 'try',
    body: part(node, 'body'),
    handlers: fields(node, 'handler').map((one) => part(one, 'body')),
    last: part(field(node, 'finalizer'), 'body'),
  }),
  return_statement: leaving('return'),
  throw_statement: leaving('throw'),
  break_statement: leaving('break'),
  continue_statement: leaving('continue'),
  jsx_attribute: (node) =>
    record(node, [
      { key: literal(textOf(node.children[0])), value: lowerJavaScript(node.children[1]), at: node.start },
    ]),
}))

const {
  all,
  assignment,
  conditional,
  first,
  items,
  leaving,
  operation,
  part,
  repetition,
  scope,
  sequence,
  step,
  unary,
} = commonShapes(lowerJavaScript)

function entry(node: Syntax): RecordNode['entries'][number] {
  const at = node.start
  const key = field(node, 'key')
  if (key) {
    const value = part(node, 'value')
    const name = key.type === 'property_identifier' ? textOf(key) : undefined
    if (name && value.kind === 'function') value.name ||= name
    return { key: name ? literal(name) : lowerJavaScript(key), value, at }
  }
  if (node.type === 'method_definition')
    return { key: literal(fieldText(node, 'name')), value: lowerJavaScript(node), at }
  if (node.type === 'spread_element' || node.type === 'rest_pattern') return { value: first(node), at }
  const name = field(node, 'left') ?? node
  return { key: literal(textOf(name)), value: identifier(name), at }
}

function invocation(node: Syntax): Node {
  const callee = field(node, 'function')
  const given = field(node, 'arguments')
  if (given?.type === 'template_string') return tagged(node, given)
  const args = all(given)
  const [module] = args
  if (/^(require|import)$/.test(callee?.children.length ? '' : textOf(callee)) && module?.kind === 'literal')
    return imported(String(module.value))
  return call(node, lowerJavaScript(callee), args)
}

/** A tag gets the values apart from the text, which is how tagged queries and markup stay safe. */
function tagged(node: Syntax, template: Syntax): Node {
  if (fieldText(node, 'function') === 'String.raw' || fieldText(node, 'function') === 'dedent')
    return lowerJavaScript(template)
  return block([...all(template), part(node, 'function'), UNKNOWN])
}

function declarator(node: Syntax, declaration: Syntax): Node {
  const value = part(node, 'value')
  if (value.kind === 'function') value.name = fieldText(node, 'name')
  return assign(
    node,
    part(node, 'name'),
    value,
    declaration.type === 'lexical_declaration' ? 'block' : 'function',
    textOf(field(node, 'type')?.children[0]) || undefined,
  )
}

/** `typeof a === 'number'` is a check that `a` is a number. */
function comparison(node: Syntax): Node {
  const [left, operator] = [field(node, 'left'), fieldText(node, 'operator')]
  if (fieldText(left, 'operator') !== 'typeof' || !/^.(number|boolean|string).$/.test(fieldText(node, 'right')))
    return operation(node)
  const check = call(node, named(fieldText(node, 'right').includes('string') ? 'isString' : 'isFinite', node.start), [
    part(left, 'argument'),
  ])
  return operator.startsWith('!') ? not(check) : check
}
