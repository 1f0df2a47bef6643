// The lists of requirements in pyproject.toml, Pipfile, setup.cfg and setup.py.
import { within } from '../../types/paths.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { iniAt, iniLines, packageName, pyproject, tomlAt } from './declarations.js'

export interface RequirementList {
  /** `runner` is a tox environment or a nox session. */
  kind: 'main' | 'extra' | 'group' | 'file' | 'runner'
  /** For a file, its path from the project's folder. */
  name: string
  /** Lines as in a requirements file, with the lists that it includes filled in. */
  lines: string[]
  /** The extras and groups that a `runner` asks for. */
  includes?: string[]
}

/** Poetry's `^1.2` and `~1.2`, and the plain versions of Poetry and Pipenv, as pip reads them. */
function fromTable([name, value]: [string, unknown]): string[] {
  const entry = tableOf(listOf(value).at(-1) ?? value)
  if (name === 'python' || entry.optional) return []
  if (entry.path) return [`./${entry.path}`]
  // A package of that name on PyPI may be a stranger's.
  if (entry.git ?? entry.url ?? entry.source ?? entry.file)
    return [`${name} @ ${entry.git ? `git+${entry.git}` : (entry.url ?? entry.file ?? 'unknown:')}`]
  const wanted = String(typeof value === 'string' ? value : (entry.version ?? '*')).trim()
  const [, mark, version = ''] = /^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted) ?? []
  const parts = version.split('.').map(Number)
  const fixed = mark === '^' ? Math.max(0, parts.findIndex(Boolean)) : Math.min(1, parts.length - 1)
  const range = mark
    ? `>=${version},<${[...parts.slice(0, fixed), (parts[fixed] ?? 0) + 1].join('.')}`
    : /^\d[\w.*]*$/.test(wanted)
      ? `==${wanted}`
      : /^[<>=!~]=?[^|^]*$/.test(wanted)
        ? wanted
        : ''
  const extras = stringsIn(entry.extras).join(',')
  return [`${name}${extras && `[${extras}]`}${range}`]
}

export function manifestLists(tree: Tree, folder: string): RequirementList[] {
  const at = (...keys: string[]): unknown => pyproject(tree, folder, ...keys)
  const tabled = (table: unknown): string[] => Object.entries(tableOf(table)).flatMap(fromTable)
  const each = (
    kind: RequirementList['kind'],
    table: unknown,
    linesOf: (value: unknown) => string[],
  ): RequirementList[] => Object.entries(tableOf(table)).map(([name, value]) => ({ kind, name, lines: linesOf(value) }))
  const ownName = packageName(String(at('project', 'name') ?? '?'))
  /** A list may take in a group, or the project's own extras, as `shop[tests]` does. */
  const filled = (list: unknown, seen = new Set<unknown>()): string[] =>
    seen.has(list)
      ? []
      : listOf(seen.add(list) && list).flatMap((entry) => {
          if (typeof entry !== 'string')
            return filled(at('dependency-groups', String(valueAt(entry, 'include-group'))), seen)
          if (!ownName || packageName(entry) !== ownName) return entry
          return (/\[(.*?)\]/.exec(entry)?.[1]?.split(',') ?? []).flatMap((extra) =>
            filled(at('project', 'optional-dependencies', extra.trim()), seen),
          )
        })
  const [pipfile, setupCfg] = [
    tableOf(tomlAt(tree, within(folder, 'Pipfile'))),
    iniAt(tree, within(folder, 'setup.cfg')),
  ]
  const inSetupPy = [
    ...(tree.text(within(folder, 'setup.py')) ?? '').matchAll(
      /([\w-]+)['"]? *([=:]) *\[((?:[^[\]]|\[[^\]]*\]){0,5000})\]/g,
    ),
  ].flatMap(([, name = '', sign, list = '']): RequirementList[] => {
    const lines = [...list.matchAll(/(['"])([A-Za-z].*?)\1/g)].map((match) => match[2] ?? '')
    if (/_(requires?|deps|requirements)$/i.test(name))
      return [{ kind: 'group', name: name.replace(/_[a-z]+$/i, '').toLowerCase(), lines }]
    return sign === ':' && !name.endsWith('_scripts') && !lines.some((line) => /[*/]| = /.test(line))
      ? [{ kind: 'extra', name, lines }]
      : []
  })
  const main = [
    ...filled(at('project', 'dependencies')),
    ...tabled(at('tool', 'poetry', 'dependencies')),
    ...tabled(pipfile.packages),
    ...iniLines(setupCfg.get('options')?.install_requires),
  ]
  const dev = [
    ...filled(at('tool', 'uv', 'dev-dependencies')),
    ...tabled(at('tool', 'poetry', 'dev-dependencies')),
    ...tabled(pipfile['dev-packages']),
    ...iniLines(setupCfg.get('options')?.tests_require),
  ]
  return [
    { kind: 'main', name: '', lines: main },
    { kind: 'main', name: 'dev', lines: dev },
    ...each('extra', at('project', 'optional-dependencies'), (list) => filled(list)),
    ...each('extra', setupCfg.get('options.extras_require'), (value) => iniLines(String(value))),
    ...each('group', at('dependency-groups'), (list) => filled(list)),
    ...each('group', at('tool', 'pdm', 'dev-dependencies'), (list) => filled(list)),
    ...each('group', at('tool', 'poetry', 'group'), (group) => tabled(valueAt(group, 'dependencies'))),
    ...each('group', at('tool', 'hatch', 'envs'), (env) =>
      filled([valueAt(env, 'dependencies'), valueAt(env, 'extra-dependencies')].flatMap(listOf)),
    ),
    ...inSetupPy,
  ]
}
