import type * as z from 'zod'
import { nearest } from './nearest-name.js'
import { fromYamlList } from './setting-lists.js'
import { settingShape } from './setting-shape.js'
import {
  ProjectSettings,
  SETTING_NAMES,
  type SettingName,
  type SettingSource,
  Settings,
  sourcesOf,
} from './settings.js'
import { TASK_KEYS } from './task-settings.js'

export interface ReadSettings {
  /** The valid ones among those given, with no defaults. */
  values: Partial<Settings>
  problems: string[]
}

const SOURCE_NAMES: Record<SettingSource, string> = {
  input: 'an Action input',
  flag: 'a flag',
  request: 'a request',
  config: 'the config file',
}

export const FROM_ENVIRONMENT: Partial<Record<SettingName, string>> = {
  anthropic_api_key: 'ANTHROPIC_API_KEY',
  anthropic_base_url: 'ANTHROPIC_BASE_URL',
  anthropic_auth_token: 'VETGATE_AUTH_TOKEN',
  anthropic_workspace_id: 'ANTHROPIC_WORKSPACE_ID',
}

/** Their values never appear in a message. */
const SECRET: readonly SettingName[] = [
  'anthropic_api_key',
  'anthropic_auth_token',
  'anthropic_base_url',
  'github_token',
]

const INNER_KEYS: Partial<Record<SettingName, readonly string[]>> = {
  projects: Object.keys(ProjectSettings.shape),
  tasks: TASK_KEYS,
  waivers: ['id', 'reason'],
  model_prices: ['input', 'output'],
}

const asFlag = (name: string): string => `--${name.replaceAll('_', '-')}`

function shown(value: unknown): string {
  // A value may be nested too deeply to print whole.
  let room = 60
  const text = JSON.stringify(value, (_, inner) => (room-- > 0 ? inner : undefined)) ?? String(value)
  return text.length > 60 ? `${text.slice(0, 57)}...` : text
}

function describeIssue(label: string, name: SettingName, issue: z.core.$ZodIssue, value: unknown): string[] {
  const place = [label, ...issue.path.map(String)].join('.')
  if (issue.code === 'unrecognized_keys') {
    const known = INNER_KEYS[name] ?? []
    return issue.keys.map((key) => `${place}.${key}: unknown key. Did you mean ${nearest(key, known)}?`)
  }
  const given = issue.path.length === 0 ? value : issue.input
  const message =
    name === 'waivers' && issue.path[1] === 'id' ? 'must be the id of a finding, in quotes' : issue.message
  return [`${place}: ${message}${SECRET.includes(name) || given === undefined ? '' : `, not ${shown(given)}`}.`]
}

function refusal(name: SettingName, source: SettingSource): string {
  const allowed = sourcesOf(name).map((one) => SOURCE_NAMES[one])
  const variable = FROM_ENVIRONMENT[name]
  const ways = [...allowed, ...(variable ? [`the environment variable ${variable}`] : [])]
  return `cannot be set through ${SOURCE_NAMES[source]}. Use ${ways.join(' or ')}.`
}

/** Validates each setting alone, so that every problem is named at once. */
export async function readSettings(
  given: Readonly<Record<string, unknown>>,
  source: SettingSource,
): Promise<ReadSettings> {
  const values: Record<string, unknown> = {}
  const problems: string[] = []
  for (const [key, value] of Object.entries(given)) {
    if (key === '$schema') continue
    const name = SETTING_NAMES.find((known) => known === key)
    if (!name) {
      const suggestion = nearest(key, SETTING_NAMES)
      const [typed, meant] =
        source === 'flag' ? [asFlag(key), `${asFlag(suggestion)} (${suggestion})`] : [key, suggestion]
      problems.push(`${typed}: unknown setting. Did you mean ${meant}?`)
      continue
    }
    if (value === undefined || value === null) continue
    const label = source === 'flag' && name !== 'changed_files' ? `${name} (${asFlag(name)})` : name
    if (!sourcesOf(name).includes(source)) {
      problems.push(`${label}: ${refusal(name, source)}`)
      continue
    }
    const isList = settingShape(name).type === 'array'
    const parsed = Settings.shape[name].safeParse(isList ? await fromYamlList(value) : value, { reportInput: true })
    if (parsed.success) values[name] = parsed.data
    else problems.push(...parsed.error.issues.flatMap((issue) => describeIssue(label, name, issue, value)))
  }
  return { values, problems }
}

/** Later layers win; what none gives has its default. */
export const withDefaults = (...layers: readonly Partial<Settings>[]): Settings =>
  Object.assign(Settings.parse({}, { jitless: true }), ...layers)
