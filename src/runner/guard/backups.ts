import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { defaultCacheFolder } from '../../system/cache.js'
import { statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { scratchFolder } from '../../system/scratch.js'
import { bytesOf, type Content } from '../rewrite.js'

/** A folder for the versions of files that git does not hold and the user may want back. It is made at its first use. */
export interface Backups {
  folder(): string
  /** The first version that is kept under a path stays. */
  keep(path: string, content: Content): void
}

const KEPT_MS = 30 * 24 * 60 * 60 * 1000

function newFolder(): string {
  const parent = join(defaultCacheFolder(), 'kept')
  try {
    mkdirSync(parent, { recursive: true })
    for (const old of readdirSync(parent).map((name) => join(parent, name)))
      if (Date.now() - (statOf(old)?.mtimeMs ?? Date.now()) > KEPT_MS) rmSync(old, { recursive: true, force: true })
    return mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 10)}-`))
  } catch {
    return scratchFolder()
  }
}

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
