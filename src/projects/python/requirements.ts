// Every list of requirements that a project has: in its manifests, its requirements files, and its tox or nox config.
import { folderOf, nameOf, relativeTo, within } from '../../types/paths.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { iniLines, packageName } from './declarations.js'
import { manifestLists, type RequirementList } from './manifest-lists.js'
import { noxSessionsIn } from './nox.js'
import { toxConfig } from './tox.js'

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
