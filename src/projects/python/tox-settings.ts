// Finds an environment's setting in a tox config, through its factors, its references and what it inherits.
import { quote } from '../../system/shell.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import { type IniSection, iniLines } from './declarations.js'

/** The lines of a setting, with `{…}` still in them. */
export type Lookup = (name: string, keys: readonly string[]) => string[]

/** Past these, a name list is cut and a value is unreadable. */
export const MAX_NAMES = 2000
export const MAX_VALUE_LENGTH = 20_000
/** Marks a value that only tox can fill in. */
export const UNKNOWN = '\0'

/** `py3{9,10}-a, lint` and `py3{9-12}` as single names. */
export function expandNames(list: string): string[] {
  const choicesIn = (inner: string): string[] =>
    inner.split(',').flatMap((one) => {
      const [, from, to] = /^\s*(\d{1,3})-(\d{1,3})\s*$/.exec(one) ?? []
      return from
        ? Array.from({ length: Math.max(0, Number(to) - Number(from) + 1) }, (_, at) => `${Number(from) + at}`)
        : one.trim()
    })
  const expand = (name: string): string[] =>
    name
      .split(/\{([^{}]*)\}/)
      .reduce(
        (names, part, at) =>
          names.flatMap((start) => (at % 2 ? choicesIn(part) : [part]).map((end) => start + end)).slice(0, MAX_NAMES),
        [''],
      )
  return (list.slice(0, MAX_VALUE_LENGTH).match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? []).flatMap(expand).slice(0, MAX_NAMES)
}

export const factorsOf = (name: string): string[] => name.split('-')

/** A line such as `py39,!lint: pytest` holds only for some environments. */
function forFactors(lines: readonly string[], name: string): string[] {
  const has = (factor: string): boolean => factorsOf(name).includes(factor.replace(/^!/, '')) !== factor.startsWith('!')
  return lines.flatMap((line) => {
    const [, condition, rest = ''] = /^((?:[\w{}!.-]|, ?)+):(?:\s+(.*))?$/.exec(line) ?? []
    if (condition === undefined) return line
    return rest && expandNames(condition).some((one) => factorsOf(one).every(has)) ? rest : []
  })
}

export function iniLookup(sections: ReadonlyMap<string, IniSection>): Lookup {
  const linesIn = (value: string | undefined, name: string, depth: number): string[] =>
    forFactors(iniLines(value), name)
      .flatMap((line) => {
        let room = MAX_VALUE_LENGTH
        return line
          .replace(/\{\[([^\]]+)\]([\w-]+)\}/g, (_, heading, key) => {
            const other = depth < 3 && room > 0 ? sections.get(heading)?.[key] : undefined
            const text = other === undefined ? UNKNOWN : linesIn(other, name, depth + 1).join('\n')
            room -= text.length
            return text
          })
          .split('\n')
      })
      .slice(0, 200)
  return (name, keys) => {
    const own = [...sections].filter(
      ([heading]) => heading.startsWith('testenv:') && expandNames(heading.slice(8)).includes(name),
    )
    const values = [...own.map(([, section]) => section), sections.get('testenv')].flatMap((section) =>
      keys.map((key) => section?.[key]),
    )
    return linesIn(
      values.find((value) => value !== undefined),
      name,
      0,
    )
  }
}

export function tomlLookup(root: Record<string, unknown>): Lookup {
  const settingOf = (name: unknown, key: unknown): unknown =>
    valueAt(root, 'env', String(name), String(key)) ?? valueAt(root, 'env_run_base', String(key))
  const word = (value: unknown): string => {
    const { replace, name, default: fallback } = tableOf(value)
    if (replace === 'posargs') return `{posargs:${listOf(fallback).map(word).join(' ')}}`
    if (replace === 'env') return `{env:${name}:${fallback ?? ''}}`
    return typeof value === 'object'
      ? UNKNOWN
      : /^\{posargs/.test(String(value))
        ? String(value)
        : quote(String(value), 'linux')
  }
  const linesOf = (value: unknown, depth = 0): string[] => {
    const { replace, of, env, key } = tableOf(value)
    if (replace === 'ref' && depth < 3)
      return linesOf(of ? valueAt(root, ...stringsIn(of)) : settingOf(env, key), depth + 1)
    if (replace) return [word(value)]
    if (Array.isArray(value))
      return value.slice(0, 200).flatMap((one) => (Array.isArray(one) ? one.map(word).join(' ') : linesOf(one, depth)))
    if (typeof value !== 'object') return value === undefined ? [] : [String(value)]
    return Object.entries(tableOf(value)).map(
      ([variable, text]) => `${variable}=${typeof text === 'object' ? word(text) : text}`,
    )
  }
  return (name, [key]) => linesOf(settingOf(name, key))
}
