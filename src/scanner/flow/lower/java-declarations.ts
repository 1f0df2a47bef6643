// Java's methods, classes and imports.
import type { Annotation, ClassNode, Field, FunctionNode, Node, Parameter } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  annotationOf,
  assign,
  childrenOf,
  field,
  fields,
  fieldText,
  identifier,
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

const modifiersOf = (node: Syntax): Syntax | undefined => childrenOf(node, 'modifiers')[0]
const notesOf = (node: Syntax): Annotation[] => childrenOf(modifiersOf(node)).map(annotationOf)

function parameter(node: Syntax): Parameter {
  if (node.type === 'spread_parameter') return { target: identifier(node.children.at(-1) ?? node), rest: 'list' }
  return {
    target: identifier(field(node, 'name') ?? node),
    type: fieldText(node, 'type') || undefined,
    notes: notesOf(node),
  }
}

function routine(lower: Lower, node: Syntax): FunctionNode {
  const given = field(node, 'parameters')
  const body = field(node, 'body')
  const isExpression = node.type === 'lambda_expression' && body?.type !== 'block'
  return {
    kind: 'function',
    name: node.type === 'constructor_declaration' ? 'constructor' : fieldText(node, 'name'),
    parameters: (given?.type === 'identifier' ? [given] : childrenOf(given)).map(parameter),
    body: body && (isExpression ? returning(body, lower(body)) : lower(body)),
    notes: notesOf(node),
    returns: fieldText(node, 'type') || undefined,
    isPrivate: /\bprivate\b/.test(textOf(modifiersOf(node))),
    ...spanOf(node),
  }
}

const instanceFields = (node: Syntax): Field[] =>
  /\bstatic\b/.test(textOf(modifiersOf(node)))
    ? []
    : (node.type === 'formal_parameter' ? [node] : fields(node, 'declarator')).map((one) => ({
        name: fieldText(one, 'name'),
        type: fieldText(node, 'type'),
        notes: notesOf(node),
      }))

export function classOf(lower: Lower, node: Syntax, body: Syntax | undefined): ClassNode {
  const members = childrenOf(body).flatMap((one) => (one.type === 'enum_body_declarations' ? one.children : [one]))
  const interfaces = childrenOf(node, 'super_interfaces', 'extends_interfaces').flatMap((one) =>
    childrenOf(one.children[0]),
  )
  return {
    kind: 'class',
    name: fieldText(node, 'name'),
    bases: [...childrenOf(field(node, 'superclass')), ...interfaces].map(textOf),
    fields: [
      ...childrenOf(field(node, 'parameters')),
      ...members.filter((one) => one.type === 'field_declaration'),
    ].flatMap(instanceFields),
    body: members.map(lower),
    notes: notesOf(node),
    isEnum: node.type === 'enum_declaration',
    ...spanOf(node),
  }
}

function importDeclaration(node: Syntax): Node {
  const path = textOf(node.children[0])
  if (childrenOf(node, 'asterisk').length > 0) return { kind: 'open', module: path }
  const dot = path.lastIndexOf('.')
  const name = path.slice(dot + 1)
  return dot < 0
    ? UNKNOWN
    : assign(node, named(name, node.start), member(imported(path.slice(0, dot)), name, node.start), 'block')
}

export function declarations(lower: Lower): Lowerings {
  const declared = (node: Syntax, made: FunctionNode | ClassNode): Node =>
    assign(node, named(made.name, node.start), made, 'block')
  return {
    lambda_expression: (node) => routine(lower, node),
    'method_declaration constructor_declaration': (node) => declared(node, routine(lower, node)),
    'class_declaration interface_declaration enum_declaration record_declaration': (node) =>
      declared(node, classOf(lower, node, field(node, 'body'))),
    import_declaration: importDeclaration,
    package_declaration: () => UNKNOWN,
  }
}
