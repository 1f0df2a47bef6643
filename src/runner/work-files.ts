// The files of a work tree, or of a copy, and how they change. Paths are from the root.
import { join } from 'node:path'
import type { LoadedChange } from '../change/load.js'
import { isInstalled, walk } from '../change/walk.js'
import { stampOf } from '../system/file-stamps.js'
import { isOwnOutput, statOf } from '../system/files.js'
import { git, records } from '../system/git.js'
import { memoize } from '../system/once.js'
import { folderOf, isInside } from '../types/paths.js'

/** The submodules that are checked out. */
export const submodulesOf = memoize(({ root, checkout }: LoadedChange): string[] =>
  [...checkout.entries].flatMap(([path, { kind }]) =>
    kind === 'submodule' && statOf(join(root, path, '.git')) ? path : [],
  ),
)

/** What `git ls-files` lists in a submodule, given these flags. */
export async function listedIn(root: string, submodule: string, flags: readonly string[]): Promise<string[]> {
  const listing = await git(join(root, submodule), ['ls-files', '-z', '--exclude-standard', ...flags]).catch(() => '')
  return records(listing).flatMap((path) => (isInstalled(path) ? [] : `${submodule}/${path}`))
}

/** Every file and link that git tracks or would track, those of submodules too. */
export const workFiles = memoize(async (change: LoadedChange): Promise<string[]> => {
  const own = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path))
  const inner = submodulesOf(change).map((path) => listedIn(change.root, path, ['--cached', '--others']))
  return [...own, ...(await Promise.all(inner)).flat()]
})

export interface Watch {
  /** Of each watched file, when the watch began. */
  stamps: ReadonlyMap<string, string>
  /** The watched files that have been written or removed since. Their content may be the same. */
  touched(): string[]
  /** New files that git does not ignore. Unless `thorough`, git is asked only when a watched folder has changed. */
  created(thorough?: boolean): Promise<string[]>
}

/** File systems stamp with a clock that lags a little. */
const CLOCK_LAG_MS = 20

/** Watches those of these files that lie in `folder`. When nothing changes, it starts no process. */
export function watchFiles(root: string, inGit: boolean, paths: Iterable<string>, folder = '.'): Watch {
  const began = Date.now() - CLOCK_LAG_MS
  const stamped = (all: Iterable<string>): Map<string, string> =>
    new Map([...all].map((path) => [path, stampOf(`${root}/${path}`)]))
  const stamps = stamped([...paths].filter((path) => isInside(path, folder)))
  const parents = new Set([folder])
  for (const path of stamps.keys()) for (let at = folderOf(path); !parents.has(at); at = folderOf(at)) parents.add(at)
  const folders = stamped(parents)
  const differing = (known: ReadonlyMap<string, string>): string[] =>
    [...known].flatMap(([path, stamp]) => (stampOf(`${root}/${path}`) === stamp ? [] : path))

  return {
    stamps,
    touched: () => differing(stamps),
    async created(thorough) {
      if (!thorough && differing(folders).length === 0) return []
      const listed = inGit
        ? records(await git(root, ['ls-files', '-z', '--others', '--exclude-standard', '--', folder]))
        : walk(root)
      return listed.filter((path) => {
        const stat = stamps.has(path) || !isInside(path, folder) ? undefined : statOf(join(root, path))
        return stat?.isFile() && stat.ctimeMs >= began && !isInstalled(path) && !isOwnOutput(join(root, path))
      })
    },
  }
}
