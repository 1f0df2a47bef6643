import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expiringFolder } from '../../system/cache-folder.js'
import { orNothing, statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { scratchFolder } from '../../system/scratch.js'
import { bytesOf, type Content } from '../rewrite.js'

/** A folder for the versions of files that git does not hold and the user may want back. It is made at its first use. */
export interface Backups {
  folder(): string
  /** The first version that is kept under a path stays. */
  keep(path: string, content: Content): void
}

const newFolder = (): string =>
  orNothing(() => mkdtempSync(join(expiringFolder('kept'), `${new Date().toISOString().slice(0, 10)}-`))) ??
  scratchFolder()

export function openBackups(): Backups {
  const folder = once(newFolder)
  return {
    folder,
    keep(path, content) {
      if (content === null || statOf(join(folder(), path))) return
      mkdirSync(dirname(join(folder(), path)), { recursive: true })
      writeFileSync(join(folder(), path), bytesOf(content))
    },
  }
}
