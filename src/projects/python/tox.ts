// The environments of a tox config, in its INI or its TOML form.
import { quote } from '../../system/shell.js'
import { relativeTo, within } from '../../types/paths.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { type IniSection, iniAt, iniLines, iniList, parseIni, pyproject, tomlAt } from './declarations.js'
import {
  expandNames,
  factorsOf,
  iniLookup,
  type Lookup,
  MAX_NAMES,
  MAX_VALUE_LENGTH,
  tomlLookup,
  UNKNOWN,
} from './tox-settings.js'

interface ToxEnvironment {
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

const MAX_DEPTH = 8

/** tox's own folders get one name for all environments, so that equal commands stay equal. */
function substitute(line: string, name: string, root: string, posargs: readonly string[]): string {
  const fillIn = (_: string, inner: string): string => {
    const [key = '', ...rest] = inner.split(':')
    const plain = key.replaceAll('_', '')
    if (key === 'posargs')
      return posargs.length > 0 ? posargs.map((word) => quote(word, 'linux')).join(' ') : rest.join(':')
    if (key === 'env') return rest.slice(1).join(':')
    if (/^(toxinidir|toxroot)$/.test(plain)) return root
    if (/^(toxworkdir|workdir|envdir|envlogdir)$/.test(plain)) return within(root, '.tox')
    // A command may empty it, as pytest does with `--basetemp`.
    if (/^(tempdir|envtmpdir)$/.test(plain)) return within(root, '.tox/tmp')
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
  // A factor that only a condition names, as in `lint: flake8`, is an environment too.
  const conditions = (sections.get('testenv')?.deps?.match(/(?<=^\s*)[a-z]\w*(?=:\s)/gm) ?? []).filter(
    (factor) => !defaults.some((name) => factorsOf(name).includes(factor)),
  )
  return {
    defaults,
    names: [...new Set([...defaults, ...own.flatMap((heading) => expandNames(heading.slice(8))), ...conditions])].slice(
      0,
      MAX_NAMES,
    ),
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
