// Rust's functions, types, modules and `use`.
import type { Annotation, ClassNode, FunctionNode, Node } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  annotationOf,
  assign,
  block,
  childrenOf,
  field,
  fieldText,
  imported,
  type Lower,
  type Lowerings,
  member,
  named,
  returning,
  spanOf,
  textOf,
  UNKNOWN,
} from './build.js'

const declared = (node: Syntax, name: string, value: Node): Node =>
  assign(node, named(name, node.start), value, 'block')

/** Attributes stand before their item in the tree. Items that exist only for tests are left out. */
export function withAttributes(lower: Lower, parent: Syntax | undefined): Node[] {
  const lowered: Node[] = []
  let notes: Annotation[] = []
  for (const node of childrenOf(parent)) {
    if (node.type === 'attribute_item') {
      notes.push(annotationOf(node))
      continue
    }
    const made = notes.some(({ text }) => /^#\[(cfg\(test\)|(\w+::)?test\b)/.test(text)) ? UNKNOWN : lower(node)
    if (made.kind === 'assign' && made.value.kind === 'function') made.value.notes = notes
    lowered.push(made)
    notes = []
  }
  return lowered
}

function uses(node: Syntax | undefined, prefix: string[]): Node[] {
  if (!node) return []
  const pathOf = (one: Syntax | undefined): string[] => [...prefix, ...textOf(one).split('::').filter(Boolean)]
  if (node.type === 'use_list') return node.children.flatMap((one) => uses(one, prefix))
  if (node.type === 'scoped_use_list') return uses(field(node, 'list'), pathOf(field(node, 'path')))
  if (node.type === 'use_wildcard') return [{ kind: 'open', module: pathOf(node.children[0]).join('.') }]
  const whole = pathOf(node.type === 'use_as_clause' ? field(node, 'path') : node)
  const path = whole.at(-1) === 'self' ? whole.slice(0, -1) : whole
  const name = path.at(-1) ?? ''
  const value = path.length > 1 ? member(imported(path.slice(0, -1).join('.')), name, node.start) : imported(name)
  return [declared(node, fieldText(node, 'alias') || name, value)]
}

function type(node: Syntax, body: Node[] = []): ClassNode {
  return {
    kind: 'class',
    name: fieldText(node, 'name'),
    bases: [],
    fields: childrenOf(field(node, 'body'), 'field_declaration').map((one) => ({
      name: fieldText(one, 'name'),
      type: fieldText(one, 'type'),
    })),
    body,
    isEnum: node.type === 'enum_item' && !childrenOf(field(node, 'body')).some((one) => field(one, 'body')),
    ...spanOf(node),
  }
}

export function declarations(lower: Lower): Lowerings {
  function routine(node: Syntax): FunctionNode {
    const body = field(node, 'body')
    const given = childrenOf(field(node, 'parameters')).filter(
      (one) => !/^(self_parameter|attribute_item)$/.test(one.type),
    )
    return {
      kind: 'function',
      name: fieldText(node, 'name'),
      parameters: given.map((one) => ({
        target: lower(field(one, 'pattern') ?? one),
        type: fieldText(one, 'type') || undefined,
      })),
      body: body && returning(body.type === 'block' ? (body.children.at(-1) ?? body) : body, lower(body)),
      returns: fieldText(node, 'return_type') || undefined,
      isPrivate: childrenOf(node, 'visibility_modifier').length === 0,
      ...spanOf(node),
    }
  }

  function implementation(node: Syntax): Node {
    const owner = /\w+/.exec(fieldText(node, 'type') || fieldText(node, 'name'))?.[0]
    const items = withAttributes(lower, field(node, 'body'))
    return block(
      items.map((one) => (one.kind === 'assign' && one.value.kind === 'function' ? { ...one.value, owner } : one)),
    )
  }

  function module(node: Syntax): Node {
    const name = fieldText(node, 'name')
    const body = field(node, 'body')
    return declared(node, name, body ? type(node, withAttributes(lower, body)) : imported(`self.${name}`))
  }

  return {
    closure_expression: routine,
    function_item: (node) => declared(node, fieldText(node, 'name'), routine(node)),
    'struct_item enum_item': (node) => declared(node, fieldText(node, 'name'), type(node)),
    impl_item: implementation,
    trait_item: (node) => block([declared(node, fieldText(node, 'name'), type(node)), implementation(node)]),
    mod_item: module,
    use_declaration: (node) => block(uses(field(node, 'argument'), [])),
    'macro_definition type_item inner_attribute_item': () => UNKNOWN,
  }
}
