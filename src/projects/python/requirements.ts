// Every list of requirements that a project has: in its manifests, its requirements files, and its tox or nox config.
import { folderOf, nameOf, relativeTo, within } from '../../types/paths.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { iniAt, iniLines, packageName, pyproject, tomlAt } from './declarations.js'
import { noxSessionsIn } from './nox.js'
import { toxConfig } from './tox.js'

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

export const isRequirements = (name: string): boolean => /^([\w.]+[-_])?requirements([-_.][\w.-]+)?\.txt$/.test(name)

export const requirementFiles = (tree: Tree, folder: string): string[] => [
  ...tree
    .namesIn(folder)
    .filter(isRequirements)
    .map((name) => within(folder, name)),
  ...['tests', 'test'].map((name) => within(folder, `${name}/requirements.txt`)).filter((path) => tree.has(path)),
  ...tree.below(within(folder, 'requirements')).filter((path) => nameOf(path).endsWith('.txt')),
]

/** A compiled file also pins what other packages need, and says so in `# via` comments. Those are nobody's choice. */
function chosenLines(text = ''): string[] {
  const entries = text.replace(/\\\r?\n/g, ' ').split(/^(?=[^\s#])/m)
  const isChosen = (entry: string): boolean =>
    !/#\s+via\b/.test(entry) || /#.*(\s-r |\(\S*(pyproject\.toml|setup\.(py|cfg))\))/.test(entry)
  return entries
    .filter(isChosen)
    .flatMap(iniLines)
    .map((line) => line.replace(/\s+--hash.*/, ''))
}

function withIncludes(tree: Tree, folder: string, lines: readonly string[], seen = new Set<string>()): string[] {
  return lines.flatMap((line) => {
    const included = /^(?:-r|--requirement)[ =]?\s*(\S+)/.exec(line)?.[1]
    if (included === undefined) return line
    const path = within(folder, included)
    if (seen.has(path)) return []
    return withIncludes(tree, folderOf(path), chosenLines(tree.text(path)), seen.add(path))
  })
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

function manifestLists(tree: Tree, folder: string): RequirementList[] {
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

function runnerLists(tree: Tree, folder: string): RequirementList[] {
  const tox = toxConfig(tree, folder)
  const environments = (tox ? [...tox.names, 'py'] : []).flatMap((name): RequirementList[] => {
    const { deps = [], extras = [], groups = [] } = tox?.environment(name) ?? {}
    return [{ kind: 'runner', name, lines: withIncludes(tree, folder, deps), includes: [...extras, ...groups] }]
  })
  const sessions = noxSessionsIn(tree, folder).map(({ name, groups, calls }): RequirementList => {
    const words = calls()
      .flatMap(({ method, args }) => (method === 'install' ? args : []))
      .map((word) => word ?? '')
    // An option and its value make one line.
    const lines = words
      .join('\n')
      .replace(/^(-[rcefi]|--(?!no-deps|upgrade|pre$|force|no-build|no-cache)[\w-]+)\n/gm, '$1 ')
      .split('\n')
    const extras = lines.flatMap(
      (line) => /^(?:-e ?)?\.\[(.*)\]/.exec(line)?.[1]?.split(/, */) ?? /^--group[ =](.*)/.exec(line)?.[1] ?? [],
    )
    return {
      kind: 'runner',
      name,
      lines: withIncludes(tree, folder, lines.filter(Boolean)),
      includes: [...extras, ...groups],
    }
  })
  return [...environments, ...sessions]
}

export const requirementLists = perTree((tree: Tree, folder: string): RequirementList[] => [
  ...manifestLists(tree, folder),
  ...requirementFiles(tree, folder).map(
    (path): RequirementList => ({
      kind: 'file',
      name: relativeTo(folder, path),
      lines: withIncludes(tree, '.', [`-r ${path}`]),
    }),
  ),
  ...runnerLists(tree, folder),
])

/** The names of everything that the folder requires, for running or for development. */
export const requirementsIn = perTree(
  (tree: Tree, folder: string): ReadonlySet<string> =>
    new Set(
      requirementLists(tree, folder)
        .flatMap(({ lines }) => lines.map(packageName))
        .filter(Boolean),
    ),
)
