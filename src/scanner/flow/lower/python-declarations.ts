// Python's functions, classes and imports.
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
  member,
  named,
  returning,
  spanOf,
  textOf,
} from './build.js'

const bind = (node: Syntax, name: string, value: Node): Node => assign(node, named(name, node.start), value, 'function')

function importStatement(node: Syntax): Node {
  const from = fieldText(node, 'module_name')
  if (childrenOf(node, 'wildcard_import').length > 0) return { kind: 'open', module: from }
  return block(
    fields(node, 'name').map((one) => {
      const alias = fieldText(one, 'alias')
      const name = alias ? fieldText(one, 'name') : textOf(one)
      if (from) return bind(one, alias || name, member(imported(from), name, one.start))
      const [top = name] = name.split('.')
      return bind(one, alias || top, imported(alias ? name : top))
    }),
  )
}

export function declarations(lower: Lower): Lowerings {
  const { optional, part } = commonShapes(lower)

  function parameter(node: Syntax): Parameter {
    const name = field(node, 'name') ?? (node.type === 'typed_parameter' ? node.children[0] : node) ?? node
    if (name.type.endsWith('splat_pattern'))
      return { target: lower(name.children[0]), rest: name.type === 'list_splat_pattern' ? 'list' : 'keywords' }
    const initial = field(node, 'value')
    // Frameworks say where a parameter comes from, and what it may be, in its default: `q: str = Query()`.
    const notes = initial?.type === 'call' ? [annotationOf(initial)] : []
    return {
      target: identifier(name),
      type: fieldText(node, 'type') || undefined,
      initial: optional(node, 'value'),
      notes,
    }
  }

  function routine(node: Syntax, notes: Annotation[] = []): FunctionNode {
    const given = childrenOf(field(node, 'parameters')).filter((one) => !one.type.endsWith('_separator'))
    const self = /^(self|cls)\b/.exec(textOf(given[0]))?.[0]
    const name = fieldText(node, 'name')
    return {
      kind: 'function',
      name,
      parameters: given.slice(self ? 1 : 0).map(parameter),
      body: node.type === 'lambda' ? returning(node, part(node, 'body')) : part(node, 'body'),
      notes,
      returns: fieldText(node, 'return_type') || undefined,
      self,
      isPrivate: /^_(?!_.*__$)/.test(name),
      ...spanOf(node),
    }
  }

  function type(node: Syntax, notes: Annotation[]): ClassNode {
    const bases = childrenOf(field(node, 'superclasses'), 'identifier', 'attribute').map(textOf)
    const statements = childrenOf(field(node, 'body'))
    // A model's validators name the fields that they check.
    const decorators = statements.flatMap((one) => childrenOf(one, 'decorator')).map(annotationOf)
    return {
      kind: 'class',
      name: fieldText(node, 'name'),
      bases,
      fields: statements
        .flatMap((one) => childrenOf(one, 'assignment'))
        .filter((one) => field(one, 'type'))
        .map((one) => ({
          name: fieldText(one, 'left'),
          type: fieldText(one, 'type'),
          notes: [
            ...fields(one, 'right').map(annotationOf),
            ...decorators.filter(({ text }) => text.includes(fieldText(one, 'left'))),
          ],
        })),
      body: statements.map(lower),
      notes,
      isEnum: bases.some((base) => /Enum$|Choices$/.test(base)),
      ...spanOf(node),
    }
  }

  function definition(node: Syntax): Node {
    const inner = field(node, 'definition') ?? node
    const notes = childrenOf(node, 'decorator').map(annotationOf)
    return bind(
      inner,
      fieldText(inner, 'name'),
      inner.type === 'class_definition' ? type(inner, notes) : routine(inner, notes),
    )
  }

  return {
    'function_definition class_definition decorated_definition': definition,
    lambda: routine,
    'import_statement import_from_statement': importStatement,
  }
}
