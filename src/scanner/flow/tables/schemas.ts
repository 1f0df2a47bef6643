// JavaScript's schemas: zod, Joi, yup, TypeBox and JSON Schema. Of what one lets through, only free text is still input.
import { callBack } from '../engine/library.js'
import { inputAt } from '../engine/report.js'
import type { Effect, Rule, Use } from '../engine/run.js'
import { chains, firstArgument, only } from '../rules/effects.js'
import { from, METHOD, on } from '../rules/rule.js'
import { contentsOf, newObject, ownField } from '../values/objects.js'
import { bothFacts, EVERY_FLAW, type Facts, partOf } from '../values/taint.js'
import { ANYTHING, constantOf, tainted, type Value } from '../values/value.js'

const NARROWS =
  /\.(?:regex|pattern|matches|uuid|guid|cuid2?|ulid|date|datetime|isoDate|ip|hostname|domain|alphanum|hex|token|valid|oneOf|refine|custom|test|transform|pipe)\(\)/

function isFreeText(schema: Value): boolean {
  const type = constantOf(ownField(schema, 'type'))
  if (type) return type === 'string' && !['enum', 'const', 'pattern', 'format'].some((key) => ownField(schema, key))
  return /\.(?:string|url|String)\(\)/.test(schema.name ?? '') && !NARROWS.test(schema.name ?? '')
}

const fieldsOf = (schema: Value): [string, Value][] => [
  ...(contentsOf(ownField(schema, 'properties') ?? schema)[0]?.fields ?? []),
]

const isObject = (schema: Value): boolean => schema.name?.endsWith('.object()') ?? false

/** What the schema establishes about the input with this key. */
export const factsOfSchema = (schema: Value, key: string): Facts =>
  new Map(
    fieldsOf(schema)
      .filter(([, field]) => !isFreeText(field) && !isObject(field))
      .map(([name]) => [`${key}.${name}`, EVERY_FLAW]),
  )

function letThrough(schema: Value, input: Value): Value {
  if (!isObject(schema)) return isFreeText(schema) ? input : ANYTHING
  const part = (name: string): Value => ownField(input, name) ?? tainted(partOf(input.taints, name))
  return newObject({ fields: new Map(fieldsOf(schema).map(([name, field]) => [name, letThrough(field, part(name))])) })
}

function parsed({ run, receiver = ANYTHING, args: [input = ANYTHING] }: Use): Value {
  for (const { key } of input.taints) run.state.facts = bothFacts(run.state.facts, factsOfSchema(receiver, key))
  return letThrough(receiver, input)
}

const parsedInto =
  (name: string): Effect =>
  (use) =>
    newObject({ fields: new Map([[name, parsed(use)]]) })

const hasFields = ({ receiver }: Use): boolean => receiver?.objects !== undefined

const procedure: Effect = (use) => {
  const { run, scope, at, receiver, args } = use
  const input = letThrough(ownField(receiver, 'schema') ?? ANYTHING, inputAt(run, scope.module.unit, at, 'input'))
  callBack(use, args[0] ?? ANYTHING, [newObject({ fields: new Map([['input', input]]) })])
  return ANYTHING
}

export const SCHEMAS: Rule[] = [
  ...on(from('zod joi yup typebox'), {
    'object Object keys shape': ({ args: [shape = ANYTHING] }) => ({ ...shape, name: 'zod.object()' }),
    'array Array Optional': firstArgument,
    'strict strip passthrough partial optional required unknown': only(hasFields, chains),
    'parse parseAsync validateAsync validateSync': parsed,
    'safeParse safeParseAsync': parsedInto('data'),
    // Joi gives its result as `value`, and yup gives it bare.
    validate: only(hasFields, (use) => {
      const value = parsed(use)
      return newObject({ fields: new Map([...fieldsOf(value), ['value', value]]) })
    }),
  }),
  ...on(/procedure$/i, {
    input: ({ args: [schema = ANYTHING] }) => ({
      ...newObject({ fields: new Map([['schema', schema]]) }),
      name: 'procedure.input()',
    }),
  }),
  ...on(METHOD, { 'query mutation': only(({ receiver }) => receiver?.name === 'procedure.input()', procedure) }),
]
