import { folderOf, isInside, upwardFrom, within } from '../../types/paths.js'
import { parseWith, parseYaml, stringsIn, valueAt } from '../documents.js'
import type { Project, Tree } from '../language.js'
import { memberTest } from '../member-globs.js'
import { perTree } from '../remember.js'
import { borrowedFiles } from './borrowed-files.js'
import { fileIn, manifestIn } from './manifest.js'
import { LOCKFILES } from './package-managers.js'
import { tsconfigAt } from './tsconfig.js'

const membersOf = perTree((tree: Tree, folder: string): ((member: string) => boolean) | undefined => {
  const { workspaces } = manifestIn(tree, folder).fields
  const own = stringsIn(Array.isArray(workspaces) ? workspaces : valueAt(workspaces, 'packages'))
  const pnpm = parseYaml(tree.text(fileIn(folder, 'pnpm-workspace.yaml')))
  const lerna = parseWith(JSON.parse, tree.text(fileIn(folder, 'lerna.json')))
  const globs = [...own, ...stringsIn([valueAt(pnpm, 'packages'), valueAt(lerna, 'packages')])]
  return globs.length > 0 ? memberTest(globs) : undefined
})

/** Yarn lets a member have members; they all belong to the outermost root. */
function workspaceOf(folder: string, marked: ReadonlySet<string>, tree: Tree): string {
  const root = upwardFrom(folder).find(
    (above) =>
      above !== folder &&
      marked.has(above) &&
      membersOf(tree, above)?.(above === '.' ? folder : folder.slice(above.length + 1)),
  )
  return root === undefined ? folder : workspaceOf(root, marked, tree)
}

const CONFIG_FILE = /^\.\w+(rc|ignore)\b|\.config\.\w+$|^(?!package\.).*\.jsonc?$/

/** Such as `{"type": "module"}` or a second entry point: its files belong to the package around it. */
function isStub(folder: string, marked: ReadonlySet<string>, tree: Tree): boolean {
  const { scripts, broken, dependencies } = manifestIn(tree, folder)
  return (
    scripts.size === 0 &&
    !broken &&
    !membersOf(tree, folder) &&
    upwardFrom(folder).some((above) => above !== folder && marked.has(above)) &&
    !tree.namesIn(folder).some((name) => LOCKFILES.has(name) || (dependencies.size > 0 && CONFIG_FILE.test(name)))
  )
}

/** The packages beside this one whose files its tsconfig extends, includes or maps imports to. */
function namedByConfig(folder: string, config: string, packages: ReadonlySet<string>): string[] {
  const places = [...config.matchAll(/"(\.\.\/(?:\.\.\/)*[^"/.][^"/]*\/[^"]*)"/g)].map(([, place = '']) =>
    within(folder, place),
  )
  return places
    .flatMap((place) => upwardFrom(place).find((above) => packages.has(above)) ?? [])
    .filter((other) => !isInside(folder, other))
}

export function projects(folders: readonly string[], tree: Tree): Project[] {
  const marked = new Set(folders)
  const found = folders
    .map((path) => ({ path, workspace: workspaceOf(path, marked, tree) }))
    .filter(({ path, workspace }) => workspace !== path || !isStub(path, marked, tree))
  const paths = new Set(found.map(({ path }) => path))
  const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${manifestIn(tree, path).name}`, path]))

  const declaring = found.map(({ path, workspace }) => {
    const declared = [...manifestIn(tree, path).dependencies].map(([name, range]) => {
      const local = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?\/))(.+)/.exec(range)?.[1]
      const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1]
      return local ? within(path, local) : named.get(`${workspace}\0${alias ?? name}`)
    })
    // A root's references list its members, and would make every change a change to the root.
    const config = fileIn(path, 'tsconfig.json')
    const referenced =
      !tree.text(config)?.includes('references') || membersOf(tree, path)
        ? []
        : tsconfigAt(tree, config).references.map(folderOf)
    const needs = [...new Set([...declared, ...referenced, ...namedByConfig(path, tree.text(config) ?? '', paths)])]
    return {
      path,
      workspace,
      dependsOn: needs.filter((need): need is string => need !== path && paths.has(need ?? '')),
    }
  })
  const borrowed = borrowedFiles(declaring, (workspace, name) => named.get(`${workspace}\0${name}`), tree)
  return declaring.map((project) => ({ ...project, reads: [...(borrowed.get(project.path) ?? [])] }))
}
