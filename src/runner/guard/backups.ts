import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { defaultCacheFolder } from '../../system/cache.js'
import { copyFile, statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { scratchFolder } from '../../system/scratch.js'

/** Where vetgate keeps whatever it replaces or removes: it cannot tell a tool's write from a person's. */
export interface Backups {
  folder(): string
  /** Copies the file at `from`, if there is one, to `path` among the backups. */
  keep(from: string, path: string): void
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
    keep(from, path) {
      if (statOf(from)?.isFile()) copyFile(from, join(folder(), path))
    },
  }
}
