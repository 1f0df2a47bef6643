import { folderOf, nameOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import { stringsIn, tableOf, valueAt } from '../documents.js'
import type { Project, Tree } from '../language.js'
import { memberTest } from '../member-globs.js'
import { perTree } from '../remember.js'
import { packageName, pyproject } from './declarations.js'
import { isRequirements, requirementLists, requirementsIn } from './requirements.js'

export function isMarker(name: string, path: string, tree: Tree): boolean {
  if (name === 'pyproject.toml' || name === 'Pipfile') return true
  if (name === 'setup.cfg') return /^\[(metadata|options)\]/m.test(tree.text(path) ?? '')
  // Inside a package, `setup.py` is a module like any other.
  if (name === 'setup.py')
    return !tree.has(within(folderOf(path), '__init__.py')) || /setuptools|distutils/.test(tree.text(path) ?? '')
  return isRequirements(name) && !/^(docs?|requirements|\.github|\.ci|binder)$/.test(nameOf(folderOf(path)))
}

const membersOf = perTree((tree: Tree, folder: string): ((member: string) => boolean) => {
  const { members, exclude } = tableOf(pyproject(tree, folder, 'tool', 'uv', 'workspace'))
  return memberTest([...stringsIn(members), ...stringsIn(exclude).map((glob) => `!${glob}`)])
})

function localPaths(tree: Tree, folder: string): string[] {
  const pathsIn = (value: unknown): string[] =>
    typeof value === 'object' && value
      ? [...stringsIn(valueAt(value, 'path')), ...Object.values(value).flatMap(pathsIn)]
      : []
  const editable = requirementLists(tree, folder)
    .flatMap(({ kind, lines }) => (kind === 'file' ? lines : []))
    .flatMap((line) => /^(?:-e +|--editable[ =])?(\.[^\s[;]*)/.exec(line)?.[1] ?? [])
  const sources = [pyproject(tree, folder, 'tool', 'uv', 'sources'), pyproject(tree, folder, 'tool', 'poetry')]
  return [...pathsIn(sources), ...editable].map((path) => within(folder, path))
}

export function projects(folders: readonly string[], tree: Tree): Project[] {
  const found = folders.map((path) => {
    const root = upwardFrom(path).find((above) => above !== path && membersOf(tree, above)(relativeTo(above, path)))
    return { path, workspace: root ?? path }
  })
  const marked = new Set(folders)
  const nameIn = (path: string): string => packageName(stringsIn(pyproject(tree, path, 'project', 'name'))[0] ?? '')
  const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${nameIn(path)}`, path]))
  return found.map(({ path, workspace }) => {
    const members = [...requirementsIn(tree, path)].flatMap((name) => named.get(`${workspace}\0${name}`) ?? [])
    const needs = new Set([...members, ...localPaths(tree, path)])
    return { path, workspace, dependsOn: [...needs].filter((need) => need !== path && marked.has(need)) }
  })
}
