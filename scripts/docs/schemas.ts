import * as z from 'zod'
import { JsonReport } from '../../src/types/json-report.js'
import { LANGUAGE_ALIASES, LANGUAGE_NAMES } from '../../src/types/language-names.js'
import { SETTING_NAMES, type SettingSource, Settings, sourcesOf } from '../../src/types/settings.js'

type Schema = z.core.JSONSchema.BaseSchema

const printed = ({ $schema, ...schema }: Schema, title: string): string =>
  `${JSON.stringify({ $schema, title, ...schema }, null, 2)}\n`

/** zod describes a setting as it is once read. An editor should accept the other usual spellings too. */
function widen({ jsonSchema: schema }: { jsonSchema: Schema }): void {
  const ofMappings = typeof schema.items === 'object' && 'properties' in schema.items
  if (schema.type === 'array' && !ofMappings) Object.assign(schema, { type: ['array', 'string'] })
  if (schema.enum?.join() === LANGUAGE_NAMES.join()) schema.enum = [...LANGUAGE_NAMES, ...Object.keys(LANGUAGE_ALIASES)]
}

function settingsSchema(source: SettingSource): Schema {
  const names = SETTING_NAMES.filter((name) => sourcesOf(name).includes(source))
  const shape = Object.fromEntries(names.map((name) => [name, Settings.shape[name]]))
  return z.toJSONSchema(z.strictObject(shape), { target: 'draft-7', io: 'input', override: widen })
}

export function configSchema(): string {
  const { properties, ...rest } = settingsSchema('config')
  const version = { const: 1, description: "The version of this file's format. It may be left out." }
  return printed({ ...rest, properties: { version, ...properties } }, "vetgate's config file")
}

export function requestSchema(): string {
  const { properties = {}, ...rest } = settingsSchema('request')
  const schema = {
    ...rest,
    properties: {
      $schema: { type: 'string' },
      ...properties,
      fix: { ...(properties.fix as Schema), default: 'apply' },
    },
    required: ['working_directory', 'changed_files'],
  }
  return printed(schema as Schema, 'A request for vetgate --request')
}

// As input, so that the schema stays open to the keys that a later release adds.
export const reportSchema = (): string =>
  printed(z.toJSONSchema(JsonReport, { target: 'draft-7', io: 'input' }), "vetgate's JSON report")
