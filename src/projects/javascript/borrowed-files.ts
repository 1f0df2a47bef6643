// What a package imports from outside its folder without declaring it: by a relative path, a path of its tsconfig, or
// the name of another member.
import { memoize } from '../../system/once.js'
import { folderOf, isInside, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Project, Tree } from '../language.js'
import { textOnDisk } from '../tree.js'
import { importsIn, isRelative, packageOf, resolveImport, SOURCE_FILE } from './imports.js'
import { fileIn } from './manifest.js'
import { mappedPaths } from './tsconfig.js'

/** For each package's folder, the packages that it borrows from, and the files or folders of those above it. */
export function borrowedFiles(
  projects: readonly Project[],
  memberNamed: (workspace: string, name: string) => string | undefined,
  tree: Tree,
): Map<string, Set<string>> {
  const borrowed = new Map<string, Set<string>>()
  if (projects.every(({ path }) => path === '.')) return borrowed
  const byPath = new Map(projects.map((project) => [project.path, project]))
  const ownerOf = memoize((path: string) => upwardFrom(path).flatMap((above) => byPath.get(above) ?? [])[0])
  const tsconfigOf = memoize((folder: string) =>
    upwardFrom(folder)
      .map((above) => fileIn(above, 'tsconfig.json'))
      .find((path) => tree.has(path)),
  )

  function targetsOf(name: string, file: string, { workspace }: Project): string[] {
    if (isRelative(name)) return [within(folderOf(file), name)]
    const config = tsconfigOf(folderOf(file))
    const mapped = config ? mappedPaths(tree, config, name) : []
    return mapped.length > 0 ? mapped : [memberNamed(workspace, packageOf(name)) ?? []].flat()
  }

  for (const file of tree.below('.')) {
    const importer = SOURCE_FILE.test(file) ? ownerOf(folderOf(file)) : undefined
    if (!importer) continue
    // Not through the tree, which would keep every file's text.
    const targets = importsIn(textOnDisk(tree.root, file) ?? '').flatMap((name) => targetsOf(name, file, importer))
    for (const target of targets.filter((one) => !isInside(one, '..'))) {
      const owner = ownerOf(target)?.path ?? '.'
      if (owner === importer.path || importer.dependsOn.includes(owner)) continue
      // Of a package above it, only the part that it names: any change to the root would otherwise affect it.
      const part = within(owner, relativeTo(owner, target).split('/')[0] ?? '')
      const isFolder = !isInside(importer.path, part) && tree.below(part).length > 0
      const read = !isInside(importer.path, owner)
        ? owner
        : isFolder
          ? part
          : resolveImport(tree, 'root', `./${target}`)
      if (read) borrowed.set(importer.path, (borrowed.get(importer.path) ?? new Set()).add(read))
    }
  }
  return borrowed
}
