import type { ClassNode, FunctionNode, Node, Parameter, RecordNode } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  assign,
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
  list,
  literal,
  lowering,
  member,
  named,
  not,
  number,
  record,
  returning,
  spanOf,
  spread,
  textOf,
  UNKNOWN,
  unescaped,
  withKeywords,
} from './build.js'

/** A here-document's text follows its statement in the tree, so it is filled in after its beginning is lowered. */
let openHeredocs: Node[][] = []

export function lowerRuby(root: Syntax | undefined): Node {
  openHeredocs = []
  return lower(root)
}

const lower = lowering(() => ({
  ...CONSTANTS,
  'identifier constant global_variable': identifier,
  super: (node) => call(node, identifier(node), []),
  self: (node) => named('this', node.start),
  'instance_variable class_variable': (node) =>
    member(named('this', node.start), textOf(node).replace(/^@+/, ''), node.start),
  scope_resolution: (node) =>
    field(node, 'scope') ? member(part(node, 'scope'), fieldText(node, 'name'), node.start) : part(node, 'name'),
  'integer float': number,
  'simple_symbol hash_key_symbol': (node) => literal(textOf(node).replace(':', '')),
  'string_content heredoc_content escape_sequence': (node) => literal(unescaped(textOf(node))),
  'string bare_string bare_symbol delimited_symbol chained_string': (node) => concat(all(node)),
  // `^` is the start of any line, so it anchors nothing.
  regex: (node) => ({
    kind: 'regex',
    source: node.children
      .map((one) => (one.type === 'interpolation' ? 'x' : textOf(one)))
      .join('')
      .replace(/^\^/, ''),
  }),
  subshell: (node) => call(node, named('`', node.start), [concat(all(node))]),
  heredoc_beginning: () => {
    const parts: Node[] = []
    openHeredocs.push(parts)
    return { kind: 'concat', parts }
  },
  heredoc_body: (node) => {
    openHeredocs.shift()?.push(...childrenOf(node, 'heredoc_content', 'escape_sequence', 'interpolation').map(lower))
    return block([])
  },
  'program then else do block_body parenthesized_statements interpolation pattern in ensure': (node) =>
    statements(node.children),
  'body_statement begin': rescued,
  rescue_modifier: (node) => ({ kind: 'try', body: part(node, 'body'), handlers: [part(node, 'handler')] }),
  'array string_array symbol_array left_assignment_list right_assignment_list destructured_parameter destructured_left_assignment':
    items,
  argument_list: (node) => (node.children.length === 1 ? first(node) : items(node)),
  'splat_argument rest_assignment': (node) => spread(first(node)),
  hash: (node) => record(node, node.children.map(entry)),
  element_reference: element,
  call: invocation,
  yield: (node) => call(node, named('&block', node.start), all(node.children[0])),
  block_argument: (node) => (node.children[0]?.type === 'simple_symbol' ? symbolBlock(node) : first(node)),
  binary: (node) => {
    const operator = fieldText(node, 'operator')
    const asCall = (name: string): Node =>
      call(node, member(part(node, 'left'), name, node.start), [part(node, 'right')])
    if (operator === '!~') return not(asCall('=~'))
    return operator === '<<' || operator === '=~' ? asCall(operator) : operation(node)
  },
  unary,
  'assignment operator_assignment': (node) => {
    const made = assignment(node)
    // `a.b = c` sets a field, where `a.b` alone is a call.
    return made.kind === 'assign' && made.target.kind === 'call' ? { ...made, target: made.target.callee } : made
  },
  'if elsif conditional': conditional,
  unless: (node) => branch(not(part(node, 'condition')), part(node, 'consequence'), optional(node, 'alternative')),
  if_modifier: (node) => branch(part(node, 'condition'), part(node, 'body')),
  unless_modifier: (node) => branch(not(part(node, 'condition')), part(node, 'body')),
  'while while_modifier': repetition,
  'until until_modifier': (node) => ({ kind: 'loop', test: not(part(node, 'condition')), body: part(node, 'body') }),
  for: (node) => ({
    kind: 'loop',
    each: { target: part(node, 'pattern'), over: part(node, 'value') },
    body: part(node, 'body'),
  }),
  'case case_match': (node) => ({
    kind: 'switch',
    subject: part(node, 'value'),
    cases: childrenOf(node, 'when', 'in_clause', 'else').map((one) => ({
      tests: fields(one, 'pattern').map(lower),
      body: one.type === 'else' ? lower(one) : part(one, 'body'),
    })),
  }),
  'return next': leaving('return'),
  break: leaving('break'),
  'block do_block lambda': routine,
  method: (node) => declared(node, routine(node)),
  // A class and its instances may each have a method of one name.
  singleton_method: (node) => {
    const made = routine(node)
    return block([declared(node, made), assign(node, named(`self.${made.name}`, node.start), made, 'block')])
  },
  forward_parameter: (node) => named('...', node.start),
  forward_argument: (node) => spread(named('...', node.start)),
  'class module': (node) => declared(node, type(node)),
  singleton_class: (node) => part(node, 'body'),
}))

const { all, assignment, conditional, first, items, leaving, operation, optional, part, repetition, unary } =
  commonShapes(lower)

const declared = (node: Syntax, made: FunctionNode | ClassNode): Node =>
  assign(node, named(made.name, node.start), made, 'block')

function statements(nodes: Syntax[]): Node {
  const lowered = nodes.map(lower).filter((_, at) => nodes[at]?.type !== 'heredoc_body')
  return lowered.length === 1 ? (lowered[0] as Node) : block(lowered)
}

function rescued(node: Syntax): Node {
  const body = statements(node.children.filter((one) => one.type !== 'rescue' && one.type !== 'ensure'))
  const handlers = childrenOf(node, 'rescue').map((one) => part(one, 'body'))
  const [last] = childrenOf(node, 'ensure').map(lower)
  return handlers.length > 0 || last ? { kind: 'try', body, handlers, last } : body
}

function entry(node: Syntax): RecordNode['entries'][number] {
  if (node.type !== 'pair') return { value: first(node), at: node.start }
  return {
    key: part(node, 'key'),
    value: optional(node, 'value') ?? named(fieldText(node, 'key'), node.start),
    at: node.start,
  }
}

/** On a Sequel database, `[]` runs a query. */
function element(node: Syntax): Node {
  const [object, ...keys] = [part(node, 'object'), ...node.children.slice(1).map(lower)]
  return /^[@$]?db$/i.test(fieldText(node, 'object'))
    ? call(node, member(object, '[]', node.start), keys)
    : { kind: 'index', object, key: keys[0] ?? UNKNOWN, at: node.start }
}

function invocation(node: Syntax): Node {
  const receiver = optional(node, 'receiver')
  const method = field(node, 'method')
  const name = textOf(method) || 'call'
  const given = childrenOf(field(node, 'arguments'))
  const isKeyword = (one: Syntax): boolean => one.type === 'pair' || one.type === 'hash_splat_argument'
  const positional = given
    .filter((one) => !isKeyword(one))
    .map(lower)
    .filter((one) => one.kind !== 'block' || one.body.length > 0)
  const args = [
    ...withKeywords(node, positional, given.filter(isKeyword).map(entry)),
    ...fields(node, 'block').map(lower),
  ]
  if (!receiver && (name === 'raise' || name === 'fail')) return jump(node, 'throw', list(args))
  const [label, body] = args
  // A model's `scope` defines a class method.
  if (!receiver && name === 'scope' && label?.kind === 'literal' && body?.kind === 'function')
    return declared(node, { ...body, name: String(label.value) })
  const at = method?.start ?? node.start
  return call(node, receiver ? member(receiver, name, at) : named(name, at), args)
}

/** `&:name` is a block that calls `name` on its argument. */
function symbolBlock(node: Syntax): Node {
  const target = named('it', node.start)
  const body = jump(node, 'return', call(node, member(target, textOf(node).slice(2), node.start), []))
  return { kind: 'function', name: '', parameters: [{ target }], body, ...spanOf(node) }
}

function parameter(node: Syntax): Parameter {
  const rest = /^(?:splat|forward)_parameter$/.test(node.type)
    ? 'list'
    : node.type === 'hash_splat_parameter'
      ? 'keywords'
      : undefined
  return {
    target: optional(node, 'name') ?? lower(node),
    initial: optional(node, 'value'),
    rest,
    type: node.type === 'block_parameter' ? 'Proc' : undefined,
  }
}

function routine(node: Syntax): FunctionNode {
  const inner = node.type === 'lambda' ? field(node, 'body') : node
  const name = fieldText(node, 'name')
  return {
    kind: 'function',
    name: name === 'initialize' ? 'constructor' : name,
    parameters: childrenOf(field(node, 'parameters')).map(parameter),
    body: returning(field(inner, 'body')?.children.at(-1) ?? node, optional(inner, 'body') ?? UNKNOWN),
    ...spanOf(node),
  }
}

function type(node: Syntax): ClassNode {
  const members = childrenOf(field(node, 'body'))
  const body = members.map(lower)
  const privateFrom = members.findIndex((one) => one.type === 'identifier' && textOf(one) === 'private')
  for (const one of privateFrom < 0 ? [] : body.slice(privateFrom))
    if (one.kind === 'assign' && one.value.kind === 'function') one.value.isPrivate = true
  const calls = (name: RegExp): Syntax[] => members.filter((one) => name.test(fieldText(one, 'method')))
  const mixins = calls(/^(include|extend)$/).flatMap((one) => childrenOf(field(one, 'arguments')))
  return {
    kind: 'class',
    name: fieldText(node, 'name').replace(/.*::/, ''),
    bases: [...childrenOf(field(node, 'superclass')), ...mixins].map(textOf),
    fields: [],
    body,
    notes: calls(/^before_(action|filter)$/).map((one) => ({ name: 'before', text: fieldText(one, 'arguments') })),
    ...spanOf(node),
  }
}
