// Agents name files from wherever they stood: by a full path, a bare name, a folder or an absolute path.
import { posix } from 'node:path'
import { suffixIndex } from '../change/suffix-index.js'
import { once } from '../system/once.js'
import type { Change, ChangedFile } from '../types/change.js'
import { within } from '../types/paths.js'

export type PathMatch =
  | { is: 'changed'; file: ChangedFile }
  | { is: 'folder'; files: readonly ChangedFile[] }
  | { is: 'ambiguous'; files: readonly ChangedFile[] }
  | { is: 'unchanged'; path: string }
  | { is: 'absent' }

export type MatchPath = (claimed: string) => Promise<PathMatch>

export function pathMatcher(change: Change): MatchPath {
  const changed = [...change.files, ...change.outside]
  const byPath = new Map(changed.flatMap((file) => (file.oldPath ? [[file.oldPath, file] as const] : [])))
  for (const file of changed) byPath.set(file.path, file)
  const changedEndingIn = suffixIndex(changed.map((file) => file.path))
  const anyEndingIn = once(async () => suffixIndex(await change.head.paths()))
  const root = `${change.root.replaceAll('\\', '/')}/`

  /** An absolute path may be of another checkout, so each of its tails is tried, longest first. */
  function spellings(claimed: string): string[] {
    const path = posix
      .normalize(claimed.startsWith(root) ? claimed.slice(root.length) : claimed)
      .replace(/(.)\/$/, '$1')
    if (!/^(\/|[a-z]:\/|~\/)/i.test(path)) return [path, within(change.folder, path)]
    return path
      .split('/')
      .map((_, index, parts) => parts.slice(index + 1).join('/'))
      .slice(0, -1)
  }

  return async (claimed) => {
    const paths = spellings(claimed)
    const exact = [claimed, ...paths].map((path) => byPath.get(path) ?? byPath.get(path.normalize())).find(Boolean)
    if (exact) return { is: 'changed', file: exact }

    const [path = claimed] = paths
    const files = changedEndingIn(path).flatMap((match) => byPath.get(match) ?? [])
    const exists = (await change.head.size(path)) !== undefined
    if (exists && (path.includes('/') || files.length === 0)) return { is: 'unchanged', path }
    if (files.length > 1 || (exists && files.length > 0)) return { is: 'ambiguous', files }
    if (files[0]) return { is: 'changed', file: files[0] }

    const inside = changed.filter((file) =>
      paths.some((folder) => posix.dirname(file.path).concat('/').startsWith(`${folder}/`)),
    )
    if (inside.length > 0) return { is: 'folder', files: inside }
    // Without backticks, the end of `Plan - draft.md` reads as a remark.
    const longer = changed.find((file) => `/${file.path}`.includes(`/${path} - `))
    if (longer) return { is: 'changed', file: longer }
    const [elsewhere] = (await anyEndingIn())(path)
    return elsewhere ? { is: 'unchanged', path: elsewhere } : { is: 'absent' }
  }
}
