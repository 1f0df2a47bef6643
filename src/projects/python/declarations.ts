// What a Python project's files say about it.
import { parse } from 'smol-toml'
import { nameOf, within } from '../../types/paths.js'
import { parseWith, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

export const tomlAt = perTree((tree: Tree, path: string): unknown => parseWith(parse, tree.text(path)))

export const pyproject = (tree: Tree, folder: string, ...keys: string[]): unknown =>
  valueAt(tomlAt(tree, within(folder, 'pyproject.toml')), ...keys)

const INI_FILES = ['setup.cfg', 'tox.ini', '.flake8', 'mypy.ini', '.mypy.ini', 'pytest.ini', '.pytest.ini']

/** The text under a heading, from the first of the folder's INI files that has it. */
export function iniSection(tree: Tree, folder: string, ...headings: string[]): string | undefined {
  const sections = INI_FILES.flatMap((name) => tree.text(within(folder, name))?.split(/^(?=\[)/m) ?? [])
  return sections.find((section) => headings.some((heading) => section.startsWith(`[${heading}]`)))
}

/** The items of a key whose value may go on over indented lines. */
export function iniList(section: string, key: string): string[] {
  const value = new RegExp(String.raw`^(?:${key}) *[=:](.*(?:\r?\n(?:[ \t#].*)?)*)`, 'm').exec(section)?.[1] ?? ''
  return value
    .replace(/[#;].*/g, '')
    .split(/[\s,]+/)
    .filter(Boolean)
}

/** A requirement's name, as PyPI compares names. */
export const packageName = (requirement: string): string =>
  (/^\s*([A-Za-z0-9][\w.-]*)/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-')

export const isRequirements = (name: string): boolean => /^([\w.]+[-_])?requirements([-_.][\w.-]+)?\.txt$/.test(name)

export const requirementFiles = (tree: Tree, folder: string): string[] => [
  ...tree
    .namesIn(folder)
    .filter(isRequirements)
    .map((name) => within(folder, name)),
  ...['tests', 'test'].map((name) => within(folder, `${name}/requirements.txt`)).filter((path) => tree.has(path)),
  ...tree.below(within(folder, 'requirements')).filter((path) => nameOf(path).endsWith('.txt')),
]

export const requirementLines = (tree: Tree, path: string): string[] =>
  (tree.text(path) ?? '')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean)

function poetryNames(poetry: unknown): string[] {
  const groups = Object.values(tableOf(valueAt(poetry, 'group'))).map((group) => valueAt(group, 'dependencies'))
  return [valueAt(poetry, 'dependencies'), valueAt(poetry, 'dev-dependencies'), ...groups].flatMap((table) =>
    Object.keys(tableOf(table)),
  )
}

/** The names of everything that the folder's manifests require, for running or for development. */
export const requirementsIn = perTree((tree: Tree, folder: string): ReadonlySet<string> => {
  const at = (...keys: string[]): unknown => pyproject(tree, folder, ...keys)
  const textOf = (name: string): string => tree.text(within(folder, name)) ?? ''
  const pipfile = tableOf(tomlAt(tree, within(folder, 'Pipfile')))
  const lists =
    /^(?:deps|install_requires|tests_require) *=.*(?:\r?\n[ \t].*)*|^\[options\.extras_require\](?:\r?\n(?!\[).*)*/gm
  const inIni = `${textOf('tox.ini')}\n${textOf('setup.cfg')}`.match(lists) ?? []
  const inSetup =
    textOf('setup.py').match(/(?:_requires?|_deps|_REQUIRES?)['"]? *[=:] *(?:\[[^\]]*\]|\{[^}]*\})/g) ?? []
  const requirements = [
    ...stringsIn([at('project', 'dependencies'), at('project', 'optional-dependencies'), at('dependency-groups')]),
    ...stringsIn([at('tool', 'uv', 'dev-dependencies'), at('tool', 'pdm', 'dev-dependencies')]),
    ...poetryNames(at('tool', 'poetry')),
    ...Object.keys({ ...tableOf(pipfile.packages), ...tableOf(pipfile['dev-packages']) }),
    ...requirementFiles(tree, folder).flatMap((path) => requirementLines(tree, path)),
    ...inIni.flatMap((list) => list.split('\n').map((line) => line.replace(/^\w+ *=|^\s*[\w,!{}-]+: /, ''))),
    ...inSetup.flatMap((list) => list.match(/(?<=['"])[A-Za-z][^'"]*(?=['"])/g) ?? []),
  ]
  return new Set(requirements.map(packageName).filter((name) => name && name !== 'python'))
})
