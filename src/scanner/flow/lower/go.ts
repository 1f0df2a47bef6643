import type { FunctionNode, Node, Parameter } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  annotationOf,
  assign,
  binary,
  block,
  branch,
  CONSTANTS,
  call,
  childrenOf,
  commonShapes,
  countedLoop,
  field,
  fields,
  fieldText,
  identifier,
  imported,
  jump,
  list,
  literal,
  lowering,
  member,
  named,
  number,
  quoted,
  record,
  spanOf,
  spread,
  textOf,
  UNKNOWN,
} from './build.js'

export const lowerGo = lowering(() => ({
  ...CONSTANTS,
  identifier,
  'int_literal float_literal': number,
  'interpreted_string_literal rune_literal': quoted,
  raw_string_literal: (node) => literal(textOf(node).slice(1, -1)),
  'source_file statement_list expression_statement parenthesized_expression literal_element go_statement var_declaration var_spec_list const_declaration type_declaration import_declaration import_spec_list':
    sequence,
  block: scope,
  expression_list: (node) =>
    node.children.length === 1 ? first(node) : { kind: 'list', items: all(node), results: true },
  composite_literal: (node) => composite(field(node, 'body') ?? node, fieldText(node, 'type'), node),
  literal_value: (node) => composite(node, '', node),
  selector_expression: (node) =>
    member(part(node, 'operand'), fieldText(node, 'field'), field(node, 'field')?.start ?? node.start),
  index_expression: (node) => ({
    kind: 'index',
    object: part(node, 'operand'),
    key: part(node, 'index'),
    at: node.start,
  }),
  slice_expression: (node) => call(node, member(part(node, 'operand'), '[:]', node.start), []),
  'type_conversion_expression type_assertion_expression': conversion,
  call_expression: (node) => call(node, part(node, 'function'), all(field(node, 'arguments'))),
  variadic_argument: (node) => spread(first(node)),
  binary_expression: operation,
  unary_expression: unary,
  'inc_statement dec_statement': step,
  assignment_statement: assignment,
  send_statement: (node) => assign(node, part(node, 'channel'), part(node, 'value')),
  short_var_declaration: (node) => assign(node, part(node, 'left'), part(node, 'right'), 'block'),
  'var_spec const_spec': variables,
  if_statement: (node) => block([part(node, 'initializer'), conditional(node)], true),
  for_statement: loop,
  expression_switch_statement: (node) => block([part(node, 'initializer'), expressionSwitch(node)], true),
  'type_switch_statement select_statement': (node) =>
    block(
      [assign(node, part(node, 'alias'), part(node, 'value'), 'block'), choice(node, UNKNOWN, () => [UNKNOWN])],
      true,
    ),
  return_statement: leaving('return'),
  break_statement: (node) => jump(node, 'break'),
  continue_statement: (node) => jump(node, 'continue'),
  func_literal: routine,
  'function_declaration method_declaration': (node) => {
    const made = routine(node)
    return made.owner ? made : assign(node, named(made.name, node.start), made, 'block')
  },
  type_spec: (node) => structure(node),
  import_spec: importSpec,
}))

const { all, assignment, conditional, first, leaving, operation, optional, part, scope, sequence, step, unary } =
  commonShapes(lowerGo)

/** The grammar cannot tell a call of a generic function from a conversion to a generic type. */
function conversion(node: Syntax): Node {
  const [type, value] = [field(node, 'type'), part(node, 'operand')]
  if (type?.type !== 'generic_type') return { kind: 'cast', type: textOf(type), value }
  const [first = '', second] = fieldText(type, 'type').split('.')
  const callee = named(first, node.start)
  return call(node, second ? member(callee, second, node.start) : callee, [value])
}

function composite(body: Syntax, type: string, whole: Syntax): Node {
  if (/^\[/.test(type) || body.children[0]?.type === 'literal_element') return list(all(body))
  const entries = body.children.map(({ children: [key, value], start }) => ({
    key: key?.children[0]?.type === 'identifier' && !type.startsWith('map[') ? literal(textOf(key)) : lowerGo(key),
    value: lowerGo(value),
    at: start,
  }))
  return record(whole, entries, type || undefined)
}

function variables(node: Syntax): Node {
  const names = fields(node, 'name').map(identifier)
  const isUnnamed = field(node, 'type')?.type === 'struct_type'
  const type = isUnnamed ? `struct${node.start}` : fieldText(node, 'type') || undefined
  const value = optional(node, 'value')
  const zero = type === 'string' ? literal('') : type?.startsWith('[]') ? list([]) : UNKNOWN
  if (value && names.length > 1) return assign(node, { kind: 'list', items: names, results: true }, value, 'block')
  const made = names.map((name) => assign(node, name, value ?? zero, 'block', type))
  return block(isUnnamed ? [structure(node, type), ...made] : made)
}

function loop(node: Syntax): Node {
  const body = part(node, 'body')
  const head = node.children.find((one) => one.field !== 'body')
  if (head?.type === 'for_clause')
    return countedLoop([part(head, 'initializer')], optional(head, 'condition'), body, [part(head, 'update')])
  if (head?.type !== 'range_clause') return { kind: 'loop', test: head && lowerGo(head), body }
  const over = call(head, member(part(head, 'right'), 'entries', head.start), [])
  return block([{ kind: 'loop', each: { target: list(all(field(head, 'left'))), over }, body }], true)
}

const bodyOf = (one: Syntax): Node => block(one.children.filter((inner) => !inner.field).map(lowerGo), true)
const casesOf = (node: Syntax): Syntax[] => node.children.filter((one) => one.type.endsWith('_case'))

const choice = (node: Syntax, subject: Node, tests: (one: Syntax) => Node[]): Node => ({
  kind: 'switch',
  subject,
  cases: casesOf(node).map((one) => ({ tests: one.type === 'default_case' ? [] : tests(one), body: bodyOf(one) })),
  breaks: true,
})

function expressionSwitch(node: Syntax): Node {
  if (field(node, 'value')) return choice(node, part(node, 'value'), (one) => all(field(one, 'value')))
  const otherwise = childrenOf(node, 'default_case').map(bodyOf)[0] ?? UNKNOWN
  const body = childrenOf(node, 'expression_case').reduceRight(
    (rest, one) =>
      branch(
        all(field(one, 'value')).reduce((a, b) => binary('||', a, b), literal(false)),
        bodyOf(one),
        rest,
      ),
    otherwise,
  )
  return { kind: 'switch', subject: UNKNOWN, cases: [{ tests: [], body }], breaks: true }
}

function parameters(node: Syntax): Parameter[] {
  const shape = {
    type: fieldText(node, 'type'),
    rest: node.type.startsWith('variadic') ? ('list' as const) : undefined,
  }
  const names = fields(node, 'name').map(identifier)
  return (names.length > 0 ? names : [UNKNOWN]).map((target) => ({ target, ...shape }))
}

function routine(node: Syntax): FunctionNode {
  const receiver = field(node, 'receiver')?.children[0]
  const name = fieldText(node, 'name')
  const result = field(node, 'result')
  return {
    kind: 'function',
    name,
    parameters: childrenOf(field(node, 'parameters')).flatMap(parameters),
    body: optional(node, 'body'),
    returns: result?.type === 'parameter_list' ? undefined : textOf(result) || undefined,
    self: fieldText(receiver, 'name') || undefined,
    owner: /\w+/.exec(fieldText(receiver, 'type'))?.[0],
    isPrivate: /^[a-z]/.test(name),
    ...spanOf(node),
  }
}

function structure(node: Syntax, name = fieldText(node, 'name')): Node {
  const shape = field(node, 'type')
  const declared = childrenOf(shape?.children[0], 'field_declaration')
  const made: Node = {
    kind: 'class',
    name,
    bases:
      shape?.type === 'type_identifier'
        ? [textOf(shape)]
        : declared.filter((one) => !field(one, 'name')).map((one) => fieldText(one, 'type')),
    fields: declared.flatMap((one) =>
      fields(one, 'name').map((each) => ({
        name: textOf(each),
        type: fieldText(one, 'type'),
        notes: fields(one, 'tag').map(annotationOf),
      })),
    ),
    body: [],
    ...spanOf(node),
  }
  return assign(node, named(name, node.start), made, 'block')
}

function importSpec(node: Syntax): Node {
  const module = fieldText(node, 'path').slice(1, -1)
  const usual = /([^/]+?)(?:[/.]v\d+)?$/.exec(module)?.[1]?.replace(/^go-|[-.]go$/, '')
  const name = fieldText(node, 'name') || usual || module
  return name === '.' ? { kind: 'open', module } : assign(node, named(name, node.start), imported(module), 'block')
}
