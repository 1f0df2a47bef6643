import type { SettingSource } from './settings.js'

/** Settings as a front door received them, not yet validated. */
export interface RawSettings {
  source: Exclude<SettingSource, 'config'>
  /** By `snake_case` name. Unset ones are left out. */
  values: Readonly<Record<string, unknown>>
  /** What the front door itself found wrong, to be reported together with the rest. */
  problems?: readonly string[]
  /** What relative folders start from. Default: the current folder. */
  cwd?: string
  /** Outside CI too, take the gate's rules from the base, so that whoever edits the work tree cannot loosen them. */
  rulesFromBase?: boolean
  /** Defaults of this front door, which the config file overrides. */
  defaults?: Readonly<Record<string, unknown>>
}
