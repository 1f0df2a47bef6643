import { parseArgs } from 'node:util'
import { distance } from 'fastest-levenshtein'
import { fromYamlList } from '../types/setting-lists.js'
import { flagOf, settingShape } from '../types/setting-shape.js'
import { SETTING_NAMES, type SettingName, Settings } from '../types/settings.js'
import { CODING_AGENTS } from './hook/agents.js'
import { FORMATS } from './invocation.js'

/** The flags that are not settings. */
export const OWN_FLAGS = {
  format: { value: FORMATS.join('|'), summary: 'How to print the result. Default: text.' },
  request: { value: 'FILE', summary: 'Take the settings from a JSON file (- for standard input), and print JSON.' },
  shards: { value: 'N', summary: 'For plan: the most shards in the matrix.' },
  agent: { value: Object.keys(CODING_AGENTS).join('|'), summary: 'For init and hook: the coding agent.' },
  verbose: { value: '', summary: 'Show each command and its output, and list every finding.' },
  help: { value: '', summary: 'Show this text.' },
  version: { value: '', summary: 'Show the version.' },
}
type OwnFlag = keyof typeof OWN_FLAGS

export const SHORT_FLAGS: Readonly<Record<string, string>> = { working_directory: 'C', help: 'h', version: 'V' }

export interface Flags {
  own: Partial<Record<OwnFlag, string>>
  /** By `snake_case` name, known or not. */
  settings: Record<string, string | string[]>
  operands: string[]
  /** Whether `--` came before the first operand. */
  literal: boolean
  problems: string[]
}

const isOwn = (name: string): name is OwnFlag => Object.hasOwn(OWN_FLAGS, name)
const isSetting = (name: string): name is SettingName => Object.hasOwn(Settings.shape, name)

/** Whether it means something alone, and so never takes the next word. */
const standsAlone = (name: string): boolean =>
  isOwn(name) ? !OWN_FLAGS[name].value : !isSetting(name) || name === 'fix' || settingShape(name).type === 'boolean'

const canTurnOff = (name: string): boolean =>
  isSetting(name) && (settingShape(name).type === 'boolean' || settingShape(name).choices.includes('off'))

export const closeName = (word: string, names: readonly string[]): string | undefined =>
  names.find((name) => distance(word.toLowerCase(), name) <= (word.length > 3 ? 2 : 1))

function tokensOf(args: readonly string[]): NonNullable<ReturnType<typeof parseArgs>['tokens']> {
  const options = [...SETTING_NAMES, ...Object.keys(OWN_FLAGS)].flatMap((name) => {
    const option = {
      type: standsAlone(name) ? 'boolean' : 'string',
      ...(SHORT_FLAGS[name] && { short: SHORT_FLAGS[name] }),
    }
    return [name, name.replaceAll('_', '-')].map((spelling) => [spelling, option])
  })
  return parseArgs({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true }).tokens
}

/** Each value of a list flag may be a list itself. One that is not valid is left for validation to name. */
export async function listed(name: SettingName, values: string | readonly string[] = []): Promise<string[]> {
  if (typeof values !== 'string') return [...values]
  return (Settings.shape[name].safeParse(await fromYamlList(values)).data as string[] | undefined) ?? [values]
}

/** Sorts the words of a command line. Values stay text: the gate validates them, with the config file's. */
export async function readFlags(args: readonly string[]): Promise<Flags> {
  const flags: Flags = { own: {}, settings: Object.create(null), operands: [], literal: false, problems: [] }

  async function take(name: string, value: string): Promise<void> {
    const earlier = flags.settings[name]
    const meant = isOwn(name) || isSetting(name) ? undefined : closeName(name, Object.keys(OWN_FLAGS))
    if (isOwn(name)) flags.own[name] = value
    else if (meant) flags.problems.push(`${flagOf(name)} is not a flag. Did you mean --${meant}?`)
    else if (earlier !== undefined && isSetting(name) && settingShape(name).type === 'array')
      flags.settings[name] = [...(await listed(name, earlier)), ...(await listed(name, value))]
    else flags.settings[name] = value
  }

  let words = args
  let tokens = tokensOf(words)
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]
    if (token?.kind === 'positional') flags.operands.push(token.value)
    if (token?.kind === 'option-terminator') flags.literal = flags.operands.length === 0
    if (token?.kind !== 'option') continue

    const { rawName, value, inlineValue } = token
    const name = token.name.replaceAll('-', '_')
    const next = tokens[at + 1]
    if (!rawName.startsWith('--') && !Object.hasOwn(SHORT_FLAGS, name))
      flags.problems.push(`${rawName} is not a flag. A file whose name starts with a dash goes after --.`)
    else if (value !== undefined && !inlineValue && value.startsWith('--')) {
      flags.problems.push(`${rawName} needs a value.`)
      // What it swallowed may be `--format`, which decides how the problem is shown.
      words = words.slice(token.index + 1)
      tokens = tokensOf(words)
      at = -1
    } else if (value !== undefined) await take(name, value)
    else if (!standsAlone(name)) flags.problems.push(`${rawName} needs a value.`)
    else if (name.startsWith('no_') && canTurnOff(name.slice(3))) await take(name.slice(3), 'false')
    // Read as a file, the `off` of `--fix off` would leave a bare `--fix`, which rewrites files.
    else if (isSetting(name) && next?.kind === 'positional' && /^(true|false|off|suggest|apply)$/i.test(next.value)) {
      flags.problems.push(`Write ${rawName}=${next.value}. For a file of that name, write ./${next.value}.`)
      at++
    } else await take(name, 'true')
  }
  return flags
}
