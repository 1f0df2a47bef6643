import type * as z from 'zod'
import { type SettingName, Settings } from './settings.js'

export interface SettingShape {
  /** zod's name for it: `boolean`, `array`, `enum`, `number`, `string`, `record`. */
  type: string
  choices: readonly string[]
  fallback?: unknown
}

/** What a schema holds under its defaults and its reading of text. */
export function shapeOf(schema: z.core.$ZodType): SettingShape {
  const { def } = (schema as z.core.$ZodTypes)._zod
  if (def.type === 'default') return { ...shapeOf(def.innerType), fallback: def.defaultValue }
  if (def.type === 'optional') return shapeOf(def.innerType)
  if (def.type === 'pipe') return shapeOf(def.out)
  return { type: def.type, choices: def.type === 'enum' ? Object.keys(def.entries) : [] }
}

export const settingShape = (name: SettingName): SettingShape => shapeOf(Settings.shape[name])

export const flagOf = (name: string): string => `--${name.replaceAll('_', '-')}`
