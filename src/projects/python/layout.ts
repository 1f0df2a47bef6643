// Where a project keeps its code and its tests.
import { folderOf, isInside, nameOf, relativeTo, within } from '../../types/paths.js'
import { listOf, stringsIn, valueAt } from '../documents.js'
import type { LanguageContext, Project, ProjectContext, Tree } from '../language.js'
import { iniAt, pyproject } from './declarations.js'

/** The projects inside this one's folder. */
export const nestedIn = ({ path }: Project, { projects }: LanguageContext): string[] =>
  projects.map((other) => other.path).filter((other) => other !== path && isInside(other, path))

/** Its own Python files, relative to its folder. */
export function sourcesOf(project: Project, context: LanguageContext): string[] {
  const nested = nestedIn(project, context)
  return context.tree
    .below(project.path)
    .filter((path) => path.endsWith('.py') && !nested.some((folder) => isInside(path, folder)))
    .map((path) => relativeTo(project.path, path))
}

/** Where a manifest says that the packages lie, else `src` if it holds them. */
function sourceFolders(tree: Tree, folder: string): string[] {
  const at = (...keys: string[]): unknown => pyproject(tree, folder, 'tool', ...keys)
  const declared = [
    ...stringsIn([
      at('setuptools', 'package-dir', ''),
      at('setuptools', 'packages', 'find', 'where'),
      at('maturin', 'python-source'),
    ]),
    ...stringsIn([at('pdm', 'build', 'package-dir'), at('uv', 'build-backend', 'module-root')]),
    ...listOf(at('poetry', 'packages')).flatMap((one) => stringsIn(valueAt(one, 'from'))),
    ...stringsIn(at('hatch', 'build', 'targets', 'wheel', 'packages')).map(folderOf),
    /^=\s*(\S+)/m.exec(iniAt(tree, within(folder, 'setup.cfg')).get('options')?.package_dir ?? '')?.[1],
    /package_dir\s*=\s*\{\s*(?:''|"")\s*:\s*['"]([^'"]+)/.exec(tree.text(within(folder, 'setup.py')) ?? '')?.[1],
  ].flatMap((path) => (path ? within(folder, path) : []))
  const usesSrc =
    !tree.has(within(folder, 'src/__init__.py')) &&
    ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => tree.has(within(folder, name))) &&
    tree.below(within(folder, 'src')).some((path) => path.endsWith('.py'))
  return declared.length > 0 ? declared : [usesSrc ? within(folder, 'src') : folder]
}

/** The folders that its code and its local dependencies' code are imported from, relative to its own. */
export function importRoots(project: Project, { tree, projects }: LanguageContext): string[] {
  const needed = new Set([project.path])
  for (const path of needed)
    for (const next of projects.find((one) => one.path === path)?.dependsOn ?? []) needed.add(next)
  const roots = [...needed].flatMap((folder) => sourceFolders(tree, folder))
  return [...new Set([project.path, ...roots])].map((root) => relativeTo(project.path, root))
}

export const isTestFile = (path: string): boolean => /^(test.*|.*_test)\.py$/.test(nameOf(path))

export const testFilesOf = (project: Project, context: LanguageContext): string[] =>
  sourcesOf(project, context).filter(isTestFile)

/** The project itself, or for a member with no tests of its own its workspace's root, whose tests may cover it. */
export const testedWith = (context: ProjectContext): Project =>
  testFilesOf(context.project, context).length > 0 ? context.project : projectAt(context.project.workspace, context)

export const projectAt = (folder: string, { projects, project }: ProjectContext): Project =>
  projects.find(({ path }) => path === folder) ?? project

/** Such tests fail under any runner that the project has not set up for them. */
export function needsDjangoSettings(context: ProjectContext): boolean {
  const { project, tree, dependsOn } = context
  const usesDjango = (path: string): boolean =>
    /^from django\.test\b/m.test(tree.text(within(project.path, path)) ?? '')
  return dependsOn('django') && testFilesOf(project, context).some(usesDjango)
}
