// Where a project keeps its code and its tests.
import { folderOf, isInside, nameOf, relativeTo, within } from '../../types/paths.js'
import type { Context, Project, Tree } from '../language.js'

/** The projects inside this one's folder. */
export const nestedIn = ({ path }: Project, { projects }: Context): string[] =>
  projects.map((other) => other.path).filter((other) => other !== path && isInside(other, path))

/** Its own Python files, relative to its folder. */
export function sourcesOf(project: Project, context: Context): string[] {
  const nested = nestedIn(project, context)
  return context.tree
    .below(project.path)
    .filter((path) => path.endsWith('.py') && !nested.some((folder) => isInside(path, folder)))
    .map((path) => relativeTo(project.path, path))
}

const usesSrcLayout = (tree: Tree, folder: string): boolean =>
  !tree.has(within(folder, 'src/__init__.py')) &&
  ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => tree.has(within(folder, name))) &&
  tree.below(within(folder, 'src')).some((path) => path.endsWith('.py'))

/** The folders that its code and its local dependencies' code are imported from, relative to its own. */
export function importRoots(project: Project, { tree, projects }: Context): string[] {
  const needed = new Set([project.path])
  for (const path of needed)
    for (const next of projects.find((one) => one.path === path)?.dependsOn ?? []) needed.add(next)
  const roots = [...needed].map((folder) => (usesSrcLayout(tree, folder) ? within(folder, 'src') : folder))
  return [...new Set([project.path, ...roots])].map((root) => relativeTo(project.path, root))
}

export const isTestFile = (path: string): boolean => /^(test.*|.*_test)\.py$/.test(nameOf(path))

/** What a type checker gets when its config names nothing: `.` would take in scripts whose module names collide. */
export function typeTargets(sources: readonly string[]): string[] {
  if (sources.some((path) => path.startsWith('src/'))) return ['src']
  const isCode = (name: string): boolean =>
    !/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.test(name)
  const packages = sources.filter((path) => /^[^/]+\/__init__\.py$/.test(path)).map(folderOf)
  const targets = [...packages, ...sources.filter((path) => !path.includes('/') && !isTestFile(path))].filter(isCode)
  return targets.length > 0 ? targets : ['.']
}
