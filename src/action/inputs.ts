import { closest, distance } from 'fastest-levenshtein'
import type { RawSettings } from '../types/raw-settings.js'
import { SETTING_NAMES } from '../types/settings.js'

/** The runner also passes inputs that action.yml lacks. One far from every name may be the job's own variable. */
function looksLikeSetting(name: string): boolean {
  const typed = name.replaceAll('-', '_')
  return distance(typed, closest(typed, SETTING_NAMES)) <= Math.floor((typed.length - 1) / 4)
}

/** The step's inputs. An empty one is unset. */
export function readInputs(env: NodeJS.ProcessEnv, workspace: string): RawSettings {
  const values = Object.entries(env).flatMap(([variable, value]) => {
    const name = /^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase()
    return name && value?.trim() && looksLikeSetting(name) ? [[name, value.trim()]] : []
  })
  return {
    source: 'input',
    values: Object.fromEntries(values),
    cwd: workspace,
    defaults: { install: true, advisories: true },
  }
}
