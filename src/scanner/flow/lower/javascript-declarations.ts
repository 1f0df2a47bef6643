// JavaScript's and TypeScript's functions, classes, imports and exports.
import type { Annotation, ClassNode, FunctionNode, Node, Parameter } from '../ir.js'
import type { Syntax } from '../parse.js'
import {
  annotationOf,
  assign,
  block,
  childrenOf,
  commonShapes,
  field,
  fields,
  fieldText,
  identifier,
  imported,
  type Lower,
  type Lowerings,
  literal,
  member,
  named,
  record,
  returning,
  spanOf,
  textOf,
} from './build.js'

const typeOf = (node: Syntax, name = 'type'): string | undefined => textOf(field(node, name)?.children[0]) || undefined
const notesOf = (node: Syntax): Annotation[] => fields(node, 'decorator').map(annotationOf)
const moduleOf = (node: Syntax): string => fieldText(node, 'source').slice(1, -1)
const isProperty = (parameter: Syntax): boolean => /\b(private|public|protected|readonly)\s/.test(textOf(parameter))

function importStatement(node: Syntax): Node {
  const required = childrenOf(node, 'import_require_clause')[0]
  const from = imported(moduleOf(required ?? node))
  const bind = (name: Syntax | undefined, value: Node): Node => assign(node, identifier(name ?? node), value, 'block')
  if (required) return bind(required.children[0], from)
  return block(
    childrenOf(childrenOf(node, 'import_clause')[0]).flatMap((one) => {
      if (one.type === 'identifier') return bind(one, member(from, 'default', one.start))
      if (one.type === 'namespace_import') return bind(one.children[0], from)
      return one.children.map((name) =>
        bind(field(name, 'alias') ?? field(name, 'name'), member(from, fieldText(name, 'name'), name.start)),
      )
    }),
  )
}

export function declarations(lower: Lower): Lowerings {
  const { optional, part } = commonShapes(lower)

  function parameter(node: Syntax): Parameter {
    const pattern = field(node, 'pattern') ?? field(node, 'left') ?? node
    const target = lower(pattern)
    const shape = {
      type: typeOf(node),
      initial: optional(node, 'value') ?? optional(node, 'right'),
      notes: notesOf(node),
    }
    return target.kind === 'spread' ? { target: target.value, rest: 'list' } : { target, ...shape }
  }

  function routine(node: Syntax): FunctionNode {
    const given = field(node, 'parameters')?.children ?? fields(node, 'parameter')
    const inner = field(node, 'body')
    const body = inner?.type === 'statement_block' ? lower(inner) : returning(inner ?? node, lower(inner))
    const name = fieldText(node, 'name')
    const properties = (name === 'constructor' ? given.filter(isProperty) : []).map((one) =>
      assign(one, member(named('this', one.start), fieldText(one, 'pattern'), one.start), part(one, 'pattern')),
    )
    return {
      kind: 'function',
      name,
      parameters: given.filter((one) => fieldText(one, 'pattern') !== 'this').map(parameter),
      body: properties.length > 0 ? block([...properties, body]) : body,
      notes: notesOf(node),
      returns: typeOf(node, 'return_type'),
      isPrivate: name.startsWith('#') || textOf(childrenOf(node, 'accessibility_modifier')[0]) === 'private',
      ...spanOf(node),
    }
  }

  function type(node: Syntax): ClassNode {
    const heritage = textOf(childrenOf(node, 'class_heritage')[0])
    const bases = /extends\s+([\w.$]+)/.exec(heritage)?.slice(1) ?? []
    const made: ClassNode = {
      kind: 'class',
      name: fieldText(node, 'name'),
      bases,
      fields: [],
      body: [],
      notes: notesOf(node),
      ...spanOf(node),
    }
    let notes: Annotation[] = []
    for (const one of childrenOf(field(node, 'body'))) {
      if (one.type === 'decorator') {
        notes.push(annotationOf(one))
        continue
      }
      const name = fieldText(one, 'name') || fieldText(one, 'property')
      const value = one.type === 'method_definition' ? routine(one) : optional(one, 'value')
      if (/^get \w/.test(textOf(one))) notes.push({ name: 'property', text: '' })
      if (value?.kind === 'function') Object.assign(value, { name, notes: [...notes, ...notesOf(one)] })
      else made.fields.push({ name, type: typeOf(one), notes: notesOf(one) })
      if (value) made.body.push(assign(one, named(name, one.start), value, 'block'))
      notes = []
    }
    return made
  }

  const declared = (node: Syntax, value: Node): Node =>
    assign(node, named(fieldText(node, 'name'), node.start), value, 'block')

  function exportStatement(node: Syntax): Node {
    const exported = (name: string, value: Node): Node =>
      assign(node, member(named('exports', node.start), name, node.start), value)
    const declaration = field(node, 'declaration')
    if (declaration) {
      const lowered = lower(declaration)
      if (lowered.kind === 'assign' && lowered.value.kind === 'class') lowered.value.notes?.push(...notesOf(node))
      const names = (lowered.kind === 'block' ? lowered.body : [lowered]).flatMap((one) =>
        one.kind === 'assign' && one.target.kind === 'name' ? [one.target] : [],
      )
      const isDefault = /\bdefault\b/.test(node.source.slice(node.start, declaration.start))
      return block([lowered, ...names.map((name) => exported(isDefault ? 'default' : name.name, name))])
    }
    const from = field(node, 'source') && imported(moduleOf(node))
    const clause = childrenOf(node, 'export_clause')[0]
    const namespace = childrenOf(node, 'namespace_export')[0]
    if (from && namespace) return exported(textOf(namespace.children[0]), from)
    if (!clause)
      return from ? { kind: 'open', module: moduleOf(node) } : exported('default', lower(node.children.at(-1)))
    return block(
      clause.children.map((one) => {
        const name = fieldText(one, 'name')
        return exported(fieldText(one, 'alias') || name, from ? member(from, name, one.start) : named(name, one.start))
      }),
    )
  }

  const enumeration = (node: Syntax): Node =>
    record(
      node,
      childrenOf(field(node, 'body')).map((one) => ({
        key: literal(fieldText(one, 'name') || textOf(one)),
        value: part(one, 'value'),
        at: one.start,
      })),
    )

  return {
    'arrow_function function_expression generator_function method_definition': routine,
    'function_declaration generator_function_declaration': (node) => declared(node, routine(node)),
    class: type,
    'class_declaration abstract_class_declaration': (node) => declared(node, type(node)),
    enum_declaration: (node) => declared(node, enumeration(node)),
    import_statement: importStatement,
    export_statement: exportStatement,
  }
}
