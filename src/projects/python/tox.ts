// The environments of a tox config, in its INI or its TOML form.
import { quote } from '../../system/shell.js'
import { relativeTo, within } from '../../types/paths.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { type IniSection, iniAt, iniLines, iniList, parseIni, pyproject, tomlAt } from './declarations.js'

export interface ToxEnvironment {
  /** Shell lines. Undefined stands for one with a value that only tox can fill in. */
  commands: (string | undefined)[]
  /** Lines as in a requirements file. */
  deps: string[]
  extras: string[]
  groups: string[]
  labels: string[]
  env: Record<string, string>
  /** From the root. */
  folder: string
  /** Its failure does not fail tox. */
  isOptional: boolean
}

export interface ToxConfig {
  /** What a bare `tox` runs. */
  defaults: string[]
  /** Those, and the ones with a section of their own. */
  names: string[]
  labels: Record<string, string[]>
  /** The factors that tox-gh-actions or tox-gh selects, for any version of Python. */
  actionFactors: string[]
  environment(name: string, posargs?: readonly string[]): ToxEnvironment
}

/** The lines of a setting, with `{…}` still in them. */
type Lookup = (name: string, keys: readonly string[]) => string[]

/** Past these, a name list is cut and a value is unreadable. */
export const MAX_NAMES = 2000
const MAX_VALUE_LENGTH = 20_000
const MAX_DEPTH = 8
const UNKNOWN = '\0'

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

function iniLookup(sections: ReadonlyMap<string, IniSection>): Lookup {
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

function tomlLookup(root: Record<string, unknown>): Lookup {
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

/** tox's own folders get one name for all environments, so that equal commands stay equal. */
function substitute(line: string, name: string, root: string, posargs: readonly string[]): string {
  const fillIn = (_: string, inner: string): string => {
    const [key = '', ...rest] = inner.split(':')
    const plain = key.replaceAll('_', '')
    if (key === 'posargs')
      return posargs.length > 0 ? posargs.map((word) => quote(word, 'linux')).join(' ') : rest.join(':')
    if (key === 'env') return rest.slice(1).join(':')
    if (/^(toxinidir|toxroot)$/.test(plain)) return root
    if (/^(toxworkdir|workdir|tempdir|envdir|envtmpdir|envlogdir)$/.test(plain)) return within(root, '.tox')
    return (
      new Map([
        ['envpython', 'python'],
        ['envname', name],
        ['/', '/'],
        ['', ':'],
        ['tty', rest[1] ?? ''],
      ]).get(plain) ?? UNKNOWN
    )
  }
  let text = line.replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, '').replace(/(^|\s)\[\](?=\s|$)/, '$1{posargs}')
  for (let depth = 0; depth < MAX_DEPTH; depth++)
    text = text.slice(0, MAX_VALUE_LENGTH).replace(/\{([^{}]*)\}/g, fillIn)
  return line.length > MAX_VALUE_LENGTH ? UNKNOWN : text.trim()
}

function environmentOf(lookup: Lookup, home: string, name: string, posargs: readonly string[]): ToxEnvironment {
  const lines = (root: string, ...keys: string[]): string[] =>
    lookup(name, keys)
      .map((line) => substitute(line, name, root, posargs))
      .filter(Boolean)
  const known = (root: string, ...keys: string[]): string[] =>
    lines(root, ...keys).filter((line) => !line.includes(UNKNOWN))
  const folder = within(home, known('.', 'change_dir', 'changedir')[0] ?? '.')
  const root = relativeTo(folder, home)
  const variables = known(root, 'set_env', 'setenv').map((line) => /^(\w+)\s*=\s*(.+)/.exec(line)?.slice(1))
  return {
    commands: ['commands_pre', 'commands', 'commands_post']
      .flatMap((key) => lines(root, key))
      .map((line) => (line.includes(UNKNOWN) ? undefined : line.replace(/^-\s*(.*)/, '$1 || true'))),
    deps: known('.', 'deps'),
    extras: known('.', 'extras').flatMap(iniList),
    groups: known('.', 'dependency_groups').flatMap(iniList),
    labels: known('.', 'labels').flatMap(iniList),
    env: Object.fromEntries(variables.filter((pair) => pair !== undefined)),
    folder,
    isOptional: /^true$/i.test(known('.', 'ignore_outcome')[0] ?? ''),
  }
}

function fromIni(sections: ReadonlyMap<string, IniSection>, folder: string): ToxConfig | undefined {
  const core = sections.get('tox') ?? sections.get('tox:tox')
  const own = [...sections.keys()].filter((heading) => /^testenv(:|$)/.test(heading))
  if (!core && own.length === 0) return undefined
  const namesIn = (value?: string): string[] => expandNames(iniLines(value).join(','))
  const pairsIn = (value?: string): [string, string[]][] =>
    iniLines(value).map((line) => [line.replace(/\s*[=:].*/, ''), namesIn(line.replace(/^[^=:]*[=:]/, ''))])
  const defaults = namesIn(core?.env_list ?? core?.envlist)
  const lookup = iniLookup(sections)
  return {
    defaults,
    names: [...new Set([...defaults, ...own.flatMap((heading) => expandNames(heading.slice(8)))])].slice(0, MAX_NAMES),
    labels: Object.fromEntries(pairsIn(core?.labels)),
    actionFactors: pairsIn((sections.get('gh-actions') ?? sections.get('gh'))?.python).flatMap(
      ([, factors]) => factors,
    ),
    environment: (name, posargs = []) => environmentOf(lookup, folder, name, posargs),
  }
}

function fromToml(document: unknown, folder: string): ToxConfig | undefined {
  const root = tableOf(document)
  if (typeof root.legacy_tox_ini === 'string')
    return fromIni(parseIni(root.legacy_tox_ini.replace(dedentOf(root.legacy_tox_ini), '')), folder)
  if (Object.keys(root).length === 0) return undefined
  const defaults = listOf(root.env_list).filter((name) => typeof name === 'string')
  const lookup = tomlLookup(root)
  return {
    defaults,
    names: [...new Set([...defaults, ...Object.keys(tableOf(root.env))])].slice(0, MAX_NAMES),
    labels: Object.fromEntries(Object.entries(tableOf(root.labels)).map(([label, names]) => [label, stringsIn(names)])),
    actionFactors: stringsIn(valueAt(root, 'gh', 'python')),
    environment: (name, posargs = []) => environmentOf(lookup, folder, name, posargs),
  }
}

/** Matches the indentation that the whole of an embedded INI text has. */
const dedentOf = (text: string): RegExp => new RegExp(`^${/^([ \t]*)\[/m.exec(text)?.[1] ?? ''}`, 'gm')

export const toxConfig = perTree(
  (tree: Tree, folder: string): ToxConfig | undefined =>
    fromIni(iniAt(tree, within(folder, 'tox.ini')), folder) ??
    fromIni(iniAt(tree, within(folder, 'setup.cfg')), folder) ??
    fromToml(pyproject(tree, folder, 'tool', 'tox'), folder) ??
    fromToml(tomlAt(tree, within(folder, 'tox.toml')), folder),
)
