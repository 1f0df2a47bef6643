import type * as z from 'zod'
import { LANGUAGE_ALIASES } from '../../src/types/language-names.js'
import { shapeOf } from '../../src/types/setting-shape.js'
import { ProjectSettings, SETTING_NAMES, type SettingName, Settings, sourcesOf } from '../../src/types/settings.js'
import { code, GENERATED_NOTE, table } from './markdown.js'

const TYPES: Record<string, string> = { array: 'list', record: 'mapping', string: 'text' }
const ONLY: Record<string, string> = {
  config: 'Config file only.',
  input: 'Never a flag, a request or the config file.',
}

function valuesOf(schema: z.ZodType): string {
  const { type, choices } = shapeOf(schema)
  if (choices.length > 0) return choices.map(code).join(', ')
  const range = type === 'number' && schema.safeParse('').error?.issues[0]?.message.replace(/^must be an? /, '')
  return range || (TYPES[type] ?? type)
}

function row(name: SettingName): string[] {
  const schema = Settings.shape[name]
  const { type, fallback } = shapeOf(schema)
  const defaults = type === 'record' ? [] : [fallback ?? []].flat().map((value) => code(String(value)))
  const meaning = [schema.description, ONLY[sourcesOf(name).join()]].filter(Boolean).join(' ')
  return [code(name), valuesOf(schema), defaults.join(', '), meaning]
}

const projectRows = Object.entries(ProjectSettings.shape).map(([name, schema]) => [
  code(name),
  name === 'language' ? 'as above' : valuesOf(schema),
  name.endsWith('_command')
    ? 'As above, for this project.'
    : (schema.description ?? Settings.shape[name as SettingName].description ?? ''),
])

const aliases = Object.entries(LANGUAGE_ALIASES).map(([alias, name]) => `${code(alias)} (${name})`)

export const settingsPage = (): string => `# Settings

${GENERATED_NOTE}

One set of settings serves the Action's inputs, the config file and [requests](command.md#requests), all in
\`snake_case\`, and the [command's flags](command.md#flags), in \`--kebab-case\`. A flag, input or request wins over the
config file, which wins over the default. An empty Action input is unset.

Booleans and choices are read in any letter case. A list is an array, or text with one item per line; \`checks\` also
takes commas. Invalid settings are reported all at once, and an unknown name gets the nearest known one as a suggestion.

## The config file

It is \`.github/vetgate.yml\` (or \`.yaml\`) at the repository's root. On a pull request or in a merge queue it is read from
the base commit, so a change cannot loosen its own gate; elsewhere it is read from the work tree. Editors can check it
against [config.schema.json](../schemas/config.schema.json).

\`\`\`yaml
# .github/vetgate.yml
fail_on_severity: medium
exclude:
  - docs/examples
projects:
  services/api:
    test_command: make test
    inputs:
      - proto/**
waivers:
  - id: 9f2c41ab07de
    reason: The table name comes from a fixed list.
\`\`\`

## Every setting

${table(['Setting', 'Values', 'Default', 'Meaning'], SETTING_NAMES.map(row))}

\`language\` also takes ${aliases.join(', ')}.

## Settings of one project

Each key under \`projects\` is a folder, from the repository's root.

${table(['Setting', 'Values', 'Meaning'], projectRows)}
`
