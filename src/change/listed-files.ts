import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { isFolder } from '../system/files.js'
import type { ChangedFile } from '../types/change.js'
import { InputError } from '../types/input-error.js'
import { isInside } from '../types/paths.js'
import type { Difference } from './differences.js'
import type { CheckedFolder } from './locate.js'
import type { Entries } from './snapshot.js'

/** The path with the links in its folders resolved. The last name stays, since it may itself be a changed link. */
function throughLinks(path: string): string {
  const parent = dirname(path)
  if (parent === path) return path
  return join(existsSync(parent) ? realpathSync.native(parent) : throughLinks(parent), basename(path))
}

/** An absolute path as reports hold it; undefined when it lies outside the root. */
export function pathFromRoot(root: string, absolute: string): string | undefined {
  const fromRoot = (path: string): string | undefined => {
    const found = relative(root, path)
    return found === '..' || found.startsWith(`..${sep}`) || isAbsolute(found)
      ? undefined
      : found.split(sep).join('/') || '.'
  }
  return fromRoot(throughLinks(absolute))
}

/** The `changed_files` as paths from the root, with each folder replaced by its files. */
export function listedPaths({ root, folder }: CheckedFolder, listed: readonly string[], entries: Entries): string[] {
  const problems: string[] = []
  const paths = listed.flatMap((name) => {
    const path = name.includes('\0') ? undefined : pathFromRoot(root, resolve(root, folder, name))
    if (path === undefined || !isInside(path, folder) || /(^|\/)\.git(\/|$)/.test(path)) {
      problems.push(`changed_files: ${name} is outside working_directory (${join(root, folder)}).`)
      return []
    }
    if (entries.has(path) || !isFolder(join(root, path))) return [path]
    return [...entries.keys()].filter((inner) => isInside(inner, path))
  })
  if (problems.length > 0) throw new InputError(problems)
  return [...new Set(paths)]
}

/** A listed file that equals the base's counts as new: the caller knows of a change that this base does not show. */
export function listedFiles(
  paths: readonly string[],
  differences: readonly Difference[],
  entries: Entries,
): ChangedFile[] {
  const known = new Map(differences.map(({ file }) => [file.path, file]))
  return paths.map((path) => {
    const kind = entries.get(path)?.kind
    return (
      known.get(path) ??
      (kind ? { path, status: 'added', kind } : { path, oldPath: path, status: 'deleted', kind: 'file' })
    )
  })
}
