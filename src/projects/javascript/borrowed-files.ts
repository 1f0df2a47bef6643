// What a package imports from outside its folder without declaring it: by a relative path, a path of its tsconfig, or
// the name of another member.
import { readFileSync } from 'node:fs'
import { orNothing, targetOf } from '../../system/files.js'
import { memoize } from '../../system/once.js'
import { folderOf, isInside, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Project, Tree } from '../language.js'
import { importsIn, isRelative, packageOf, resolveImport, SOURCE_FILE } from './imports.js'
import { fileIn } from './manifest.js'
import { mappedPaths } from './tsconfig.js'

/** A larger file is a bundle. */
const MAX_SOURCE_BYTES = 1024 * 1024
const known = new Map<string, { modified: number; imports: string[] }>()

/** From the disk, since a tree would keep every file's text. The head and the base share one reading. */
function importsOf(absolute: string): readonly string[] {
  const stat = targetOf(absolute)
  if (!stat?.isFile() || stat.size > MAX_SOURCE_BYTES) return []
  const kept = known.get(absolute)
  if (kept?.modified === stat.mtimeMs) return kept.imports
  const imports = importsIn(orNothing(() => readFileSync(absolute, 'utf8')) ?? '')
  known.set(absolute, { modified: stat.mtimeMs, imports })
  return imports
}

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
  const holders = new Set(projects.flatMap(({ path }) => upwardFrom(path).slice(1)))
  const tsconfigOf = memoize((folder: string) =>
    upwardFrom(folder)
      .map((above) => fileIn(above, 'tsconfig.json'))
      .find((path) => tree.has(path)),
  )

  function targetsOf(name: string, file: string, { path, workspace }: Project): string[] {
    if (name.startsWith('./') && !holders.has(path)) return []
    if (isRelative(name)) return [within(folderOf(file), name)]
    const config = tsconfigOf(folderOf(file))
    const mapped = config ? mappedPaths(tree, config, name) : []
    return mapped.length > 0 ? mapped : [memberNamed(workspace, packageOf(name)) ?? []].flat()
  }

  for (const file of tree.below('.')) {
    const importer = SOURCE_FILE.test(file) ? ownerOf(folderOf(file)) : undefined
    if (!importer) continue
    const targets = importsOf(`${tree.root}/${file}`).flatMap((name) => targetsOf(name, file, importer))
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
