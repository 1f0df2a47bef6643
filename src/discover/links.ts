import { readlinkSync } from 'node:fs'
import { join } from 'node:path'
import type { LoadedChange } from '../change/load.js'
import { folderOf, within } from '../types/paths.js'

export interface Link {
  path: string
  /** From the root. */
  target: string
}

/** The symbolic links of the work tree, through which one project can hold another's files. */
export const linksIn = ({ root, checkout }: LoadedChange): Link[] =>
  [...checkout.entries].flatMap(([path, { kind }]) => {
    if (kind !== 'link') return []
    try {
      return { path, target: within(folderOf(path), readlinkSync(join(root, path)).replaceAll('\\', '/')) }
    } catch {
      // Without core.symlinks git writes a plain file, through which nothing is read.
      return []
    }
  })
