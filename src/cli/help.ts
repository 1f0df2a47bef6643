import { hang, page, type Screen, section } from '../render/text/screen.js'
import { flagOf, settingShape } from '../types/setting-shape.js'
import { SETTING_NAMES, type SettingName, Settings, sourcesOf } from '../types/settings.js'
import { COMMANDS, usageOf } from './command-table.js'
import { OWN_FLAGS, SHORT_FLAGS } from './flags.js'
import { type CommandName, NAMED_COMMANDS } from './invocation.js'

const WIDEST = 110
const COLUMN = 38
const ROOM_FOR_COLUMNS = 76

function entry(term: string, meaning: string, screen: Screen): string[] {
  const lead = `  ${screen.colors.cyan(term)}`
  if (screen.width < ROOM_FOR_COLUMNS) return [lead, ...hang('      ', meaning, screen)]
  if (term.length + 4 > COLUMN) return [lead, ...hang(' '.repeat(COLUMN), meaning, screen)]
  return hang(lead + ' '.repeat(COLUMN - term.length - 2), meaning, screen)
}

const spelling = (name: string): string => (SHORT_FLAGS[name] ? `-${SHORT_FLAGS[name]}, ` : '') + flagOf(name)

function settingEntry(name: SettingName, screen: Screen): string[] {
  const { type, choices, fallback } = settingShape(name)
  const few = choices.length > 0 && choices.length <= 4
  const value = few ? choices.join('|') : ({ array: 'LIST', number: 'N', enum: 'NAME' }[type] ?? 'TEXT')
  const after = type === 'boolean' ? (fallback ? '=false' : '') : name === 'fix' ? `[=${value}]` : ` ${value}`
  const usual = type === 'boolean' ? '' : [fallback].flat().join(', ')
  const meaning = [
    Settings.shape[name].description,
    choices.length > 4 && `One of ${choices.join(', ')}.`,
    fallback === true && 'On unless turned off.',
    usual && `Default: ${usual}.`,
  ]
  return entry(spelling(name) + after, meaning.filter(Boolean).join(' '), screen)
}

/** The flags that only some commands take. */
const FLAG_COMMANDS: Partial<Record<string, CommandName[]>> = {
  request: ['gate'],
  shards: ['plan'],
  agent: ['init', 'hook'],
}

const CLOSING = [
  'Settings also come from .github/vetgate.yml. ANTHROPIC_API_KEY turns on the Claude reviewers.',
  'Exit status: 0 pass, 1 fail, 2 invalid settings or no recognisable project.',
]

/** For a named command its own usage; the settings are listed once, under `vetgate --help`. */
export function helpText(command: CommandName, wide: Screen): string {
  const screen = { ...wide, width: Math.min(wide.width, WIDEST) }
  const whole = command === 'gate'
  const commands = [command, ...(whole ? NAMED_COMMANDS : [])]
  const options = Object.entries(OWN_FLAGS)
    .filter(([name]) => whole || (FLAG_COMMANDS[name]?.includes(command) ?? true))
    .flatMap(([name, { value, summary }]) => {
      const shown = name === 'format' ? COMMANDS[command].formats.join('|') : value
      return entry(`${spelling(name)} ${shown}`.trim(), summary, screen)
    })
  const usage = commands.flatMap((name) => entry(usageOf(name), COMMANDS[name].summary, screen))
  const flags = whole ? SETTING_NAMES.filter((name) => sourcesOf(name).includes('flag')) : []
  const settings = flags.flatMap((name) => settingEntry(name, screen))
  return page([
    whole ? hang('', 'vetgate: may this change merge, and what is the evidence?', screen) : [],
    section('Usage', usage, screen),
    section('Options', options, screen),
    section('Settings', settings, screen),
    (whole ? CLOSING : ['"vetgate --help" lists the settings.']).flatMap((text) => hang('', text, screen)),
  ])
}
