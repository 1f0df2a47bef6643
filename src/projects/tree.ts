import { readFileSync, statSync } from 'node:fs'
import { memoize, once } from '../system/once.js'
import { decodeText } from '../system/text.js'
import { groupBy } from '../types/lists.js'
import { folderOf, nameOf } from '../types/paths.js'
import type { Tree } from './language.js'

const MAX_MANIFEST_BYTES = 16 * 1024 * 1024

export function textOnDisk(root: string, path: string): string | undefined {
  try {
    // A link may point at a device or a pipe, which would never end.
    const stat = statSync(`${root}/${path}`)
    return stat.isFile() && stat.size <= MAX_MANIFEST_BYTES ? decodeText(readFileSync(`${root}/${path}`)) : undefined
  } catch {
    return undefined
  }
}

/** The index of the first path that is not before `start`. */
function firstFrom(sorted: readonly string[], start: string): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((sorted[middle] ?? '') < start) low = middle + 1
    else high = middle
  }
  return low
}

export function treeOf(
  root: string,
  paths: Iterable<string>,
  read: (path: string) => string | undefined = (path) => textOnDisk(root, path),
): Tree {
  const sorted = [...paths].sort()
  const known = new Set(sorted)
  const byFolder = once(() => groupBy(sorted, folderOf))
  return {
    root,
    has: (path) => known.has(path),
    text: memoize((path: string) => (known.has(path) ? read(path) : undefined)),
    namesIn: memoize((folder: string) => byFolder().get(folder)?.map(nameOf) ?? []),
    // `0` is the character after `/`.
    below: (folder) =>
      folder === '.' ? sorted : sorted.slice(firstFrom(sorted, `${folder}/`), firstFrom(sorted, `${folder}0`)),
  }
}
