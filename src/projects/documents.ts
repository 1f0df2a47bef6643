// Manifests as data of unknown shape. A broken one reads as undefined: its own tool reports it better.
import type { Tree } from './language.js'

export function parseWith(parse: (text: string) => unknown, text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : parse(text)
  } catch {
    return undefined
  }
}

let yaml: typeof import('yaml') | undefined

/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
export async function loadYamlFor(tree: Tree, name: string): Promise<void> {
  if (!yaml && tree.below('.').some((path) => path.endsWith(name))) yaml = await import('yaml')
}

export function parseYaml(text: string | undefined): unknown {
  const parser = yaml
  if (text === undefined) return undefined
  if (!parser) throw new Error('the language was not prepared for this tree')
  return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text)
}

export const tableOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const valueAt = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => tableOf(inner)[key], value)

/** Every string in a value, at any depth. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
      ? Object.values(value).flatMap(stringsIn)
      : []
