// PHP's functions, classes and imports.
import type { Annotation, ClassNode, FunctionNode, Node } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  annotationOf,
  assign,
  block,
  childrenOf,
  commonShapes,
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

/** `\A\B` is `B` from the module `A`. */
function importedName(name: string, at: number): Node {
  const parts = name.split('\\').filter(Boolean)
  const last = parts.pop() ?? ''
  return parts.length > 0 ? member(imported(parts.join('.')), last, at) : named(last, at)
}

export const qualifiedName = (node: Syntax): Node => importedName(textOf(node), node.start)

const typeOf = (node: Syntax, name = 'type'): string | undefined =>
  fieldText(node, name)
    .replace(/^[?\\]+/, '')
    .replaceAll('\\', '.') || undefined
const attributesOf = (node: Syntax): Annotation[] =>
  childrenOf(field(node, 'attributes')).flatMap((group) => group.children.map(annotationOf))

const MAX_COMMENT = 1500

/** Symfony's older routes stand in the comment before a method. */
function routesInComment({ source, start }: Syntax): Annotation[] {
  const before = source.slice(Math.max(0, start - MAX_COMMENT), start).trimEnd()
  const comment = before.endsWith('*/') ? before.slice(before.lastIndexOf('/*')) : ''
  return comment.includes('@Route(') ? [{ name: 'Route', text: comment }] : []
}

function useDeclaration(node: Syntax): Node {
  const group = field(node, 'body')
  const prefix = group ? `${textOf(node.children[0])}\\` : ''
  return block(
    childrenOf(group ?? node, 'namespace_use_clause').flatMap((one) => {
      const name = prefix + textOf(one.children.find((child) => !child.field))
      const alias = fieldText(one, 'alias') || name.replace(/.*\\/, '')
      return name.includes('\\') ? assign(one, named(alias, one.start), importedName(name, one.start), 'block') : []
    }),
  )
}

export function declarations(lower: Lower): Lowerings {
  const { optional } = commonShapes(lower)
  const declared = (node: Syntax, name: string, value: Node): Node =>
    assign(node, named(name, node.start), value, 'block')
  const promoted = (node: Syntax | undefined): Syntax[] =>
    childrenOf(field(node, 'parameters'), 'property_promotion_parameter')
  const fieldName = (node: Syntax): string => fieldText(node, 'name').slice(1)

  function routine(node: Syntax): FunctionNode {
    const name = fieldText(node, 'name')
    const body = optional(node, 'body')
    const properties = promoted(node).map((one) =>
      assign(one, member(named('this', one.start), fieldName(one), one.start), lower(field(one, 'name'))),
    )
    return {
      kind: 'function',
      name: name === '__construct' ? 'constructor' : name,
      parameters: childrenOf(field(node, 'parameters')).map((one) => ({
        target: lower(field(one, 'name')),
        type: typeOf(one),
        initial: optional(one, 'default_value'),
        rest: one.type === 'variadic_parameter' ? 'list' : undefined,
        notes: attributesOf(one),
      })),
      body: body && (node.type === 'arrow_function' ? returning(node, body) : block([...properties, body])),
      notes: [...attributesOf(node), ...(node.type === 'method_declaration' ? routesInComment(node) : [])],
      returns: typeOf(node, 'return_type')?.replace(/^(?:void|self|static|mixed|array)$/, '') || undefined,
      isPrivate: /private|protected/.test(textOf(childrenOf(node, 'visibility_modifier')[0])),
      ...spanOf(node),
    }
  }

  function type(node: Syntax): Node {
    const members = childrenOf(field(node, 'body'))
    const inherited = [...childrenOf(node, 'base_clause'), ...members.filter((one) => one.type === 'use_declaration')]
    const properties = members.filter(
      (one) => one.type === 'property_declaration' && childrenOf(one, 'static_modifier').length === 0,
    )
    const made: ClassNode = {
      kind: 'class',
      name: fieldText(node, 'name'),
      bases: inherited
        .flatMap((one) => childrenOf(one, 'name', 'qualified_name'))
        .map((one) => textOf(one).replace(/.*\\/, '')),
      fields: [
        ...properties.flatMap((one) =>
          childrenOf(one, 'property_element').map((each) => ({ name: fieldName(each), type: typeOf(one) })),
        ),
        ...members.flatMap(promoted).map((one) => ({ name: fieldName(one), type: typeOf(one) })),
      ],
      body: members.filter((one) => /^(?:method|const)_declaration$/.test(one.type)).map(lower),
      notes: attributesOf(node),
      isEnum: node.type === 'enum_declaration',
      ...spanOf(node),
    }
    return declared(node, made.name, made)
  }

  return {
    'anonymous_function arrow_function': routine,
    'function_definition method_declaration': (node) => {
      const made = routine(node)
      return declared(node, made.name, made)
    },
    'class_declaration trait_declaration interface_declaration enum_declaration': type,
    const_element: (node) => declared(node, textOf(node.children[0]), lower(node.children[1])),
    namespace_use_declaration: useDeclaration,
    namespace_definition: (node) => optional(node, 'body') ?? UNKNOWN,
  }
}
