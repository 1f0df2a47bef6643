import type { Node, RecordNode } from '../ir.js'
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
  field,
  fields,
  fieldText,
  identifier,
  jump,
  literal,
  lowering,
  member,
  named,
  not,
  number,
  record,
  spread,
  textOf,
  UNKNOWN,
  unescaped,
  withKeywords,
} from './build.js'
import { declarations } from './python-declarations.js'

export const lowerPython = lowering(() => ({
  ...CONSTANTS,
  ...declarations(lowerPython),
  'identifier dotted_name': identifier,
  'integer float': number,
  string,
  concatenated_string: (node) => concat(all(node)),
  'module block expression_statement parenthesized_expression await as_pattern_target else_clause finally_clause':
    sequence,
  'list tuple set expression_list pattern_list tuple_pattern list_pattern': items,
  'list_splat list_splat_pattern': (node) => spread(first(node)),
  dictionary: (node) => record(node, node.children.map(entry)),
  pair: (node) => record(node, [entry(node)]),
  'list_comprehension set_comprehension generator_expression dictionary_comprehension': comprehension,
  attribute: (node) =>
    member(part(node, 'object'), fieldText(node, 'attribute'), field(node, 'attribute')?.start ?? node.start),
  subscript,
  call: invocation,
  'binary_operator boolean_operator': (node) =>
    fieldText(node, 'operator') === '/'
      ? binary('divide or join', part(node, 'left'), part(node, 'right'))
      : operation(node),
  comparison_operator: comparison,
  'not_operator unary_operator': unary,
  conditional_expression: ({ children: [yes, test, no] }) =>
    branch(lowerPython(test), lowerPython(yes), lowerPython(no)),
  assignment: (node) =>
    assign(node, part(node, 'left'), part(node, 'right'), 'function', fieldText(node, 'type') || undefined),
  augmented_assignment: assignment,
  named_expression: (node) => assign(node, part(node, 'name'), part(node, 'value'), 'function'),
  as_pattern: (node) => assign(node, part(node, 'alias'), first(node), 'function'),
  if_statement: (node) =>
    [node, ...fields(node, 'alternative')].reduceRight<Node | undefined>(
      (rest, one) =>
        one.type === 'else_clause' ? lowerPython(one) : branch(part(one, 'condition'), part(one, 'consequence'), rest),
      undefined,
    ) ?? UNKNOWN,
  while_statement: (node) => block([repetition(node), part(node, 'alternative')]),
  for_statement: (node) =>
    block([
      { kind: 'loop', each: { target: part(node, 'left'), over: part(node, 'right') }, body: part(node, 'body') },
      part(node, 'alternative'),
    ]),
  match_statement: (node) => ({
    kind: 'switch',
    subject: part(node, 'subject'),
    cases: childrenOf(field(node, 'body')).map(matchCase),
  }),
  try_statement: (node) => ({
    kind: 'try',
    body: block([part(node, 'body'), ...childrenOf(node, 'else_clause').map(lowerPython)]),
    handlers: childrenOf(node, 'except_clause', 'except_group_clause').map((one) => lowerPython(one.children.at(-1))),
    last: lowerPython(childrenOf(node, 'finally_clause')[0]),
  }),
  assert_statement: (node) => branch(not(first(node)), jump(node, 'throw')),
  return_statement: leaving('return'),
  raise_statement: leaving('throw'),
  break_statement: leaving('break'),
  continue_statement: leaving('continue'),
}))

const { all, assignment, first, items, leaving, operation, part, repetition, sequence, unary } =
  commonShapes(lowerPython)

function string(node: Syntax): Node {
  const isRaw = /r/i.test(textOf(node.children[0]))
  return concat(
    childrenOf(node, 'string_content', 'interpolation').map((one) => {
      if (one.type === 'string_content') return literal(isRaw ? textOf(one) : unescaped(textOf(one)))
      const value = part(one, 'expression')
      return /[dfx]$/.test(fieldText(one, 'format_specifier')) ? { kind: 'cast', type: 'int', value } : value
    }),
  )
}

function entry(node: Syntax): RecordNode['entries'][number] {
  const at = node.start
  if (node.type === 'dictionary_splat') return { value: first(node), at }
  const key = node.type === 'keyword_argument' ? literal(fieldText(node, 'name')) : part(node, 'key')
  return { key, value: part(node, 'value'), at }
}

function invocation(node: Syntax): Node {
  const given = field(node, 'arguments')
  const args = given?.type === 'generator_expression' ? [given] : childrenOf(given)
  const isKeyword = (one: Syntax): boolean => one.type === 'keyword_argument' || one.type === 'dictionary_splat'
  const positional = args.filter((one) => !isKeyword(one)).map(lowerPython)
  return call(node, part(node, 'function'), withKeywords(node, positional, args.filter(isKeyword).map(entry)))
}

function subscript(node: Syntax): Node {
  const key = field(node, 'subscript')
  const object = part(node, 'value')
  return key?.type === 'slice'
    ? call(node, member(object, '[:]', node.start), all(key))
    : { kind: 'index', object, key: lowerPython(key), at: node.start }
}

function comparison(node: Syntax): Node {
  const [left, operator, right, more] = node.children
  if (more) return block([...all(node), UNKNOWN])
  const made = binary(operator?.type.replace('not in', 'in') ?? '', lowerPython(left), lowerPython(right))
  return operator?.type === 'not in' ? not(made) : made
}

function comprehension(node: Syntax): Node {
  const pair = node.type === 'dictionary_comprehension' ? field(node, 'body') : undefined
  const made = named('{}', node.start)
  const loops = childrenOf(node, 'for_in_clause', 'if_clause').reduceRight<Node>(
    (body, clause) =>
      clause.type === 'if_clause'
        ? branch(first(clause), body, jump(clause, 'continue'))
        : { kind: 'loop', each: { target: part(clause, 'left'), over: part(clause, 'right') }, body, collects: true },
    pair
      ? assign(pair, { kind: 'index', object: made, key: part(pair, 'key'), at: pair.start }, part(pair, 'value'))
      : part(node, 'body'),
  )
  return block(pair ? [assign(node, made, record(node, []), 'block'), loops, made] : [loops], true)
}

function matchCase(node: Syntax): { tests: Node[]; body: Node } {
  const patterns = childrenOf(node, 'case_pattern').flatMap((one) => one.children)
  const tests = patterns
    .flatMap((one) => (one.type === 'union_pattern' ? one.children : [one]))
    .map((one) => (one.type === 'dotted_name' ? UNKNOWN : lowerPython(one)))
  return { tests: field(node, 'guard') ? [UNKNOWN] : tests, body: part(node, 'consequence') }
}
