import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { defaultCacheFolder } from '../../system/cache.js'
import { copyFile, statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { scratchFolder } from '../../system/scratch.js'

/** Where vetgate keeps whatever it replaces or removes: it cannot tell a tool's write from a person's. */
export interface Attic {
  folder(): string
  /** Copies the file at `from`, if there is one, to `path` in the attic. */
  keep(from: string, path: string): void
}

const KEPT_MS = 30 * 24 * 60 * 60 * 1000

function newRoom(): string {
  const attic = join(defaultCacheFolder(), 'kept')
  try {
    mkdirSync(attic, { recursive: true })
    for (const room of readdirSync(attic).map((name) => join(attic, name)))
      if (Date.now() - (statOf(room)?.mtimeMs ?? Date.now()) > KEPT_MS) rmSync(room, { recursive: true, force: true })
    return mkdtempSync(join(attic, `${new Date().toISOString().slice(0, 10)}-`))
  } catch {
    return scratchFolder()
  }
}

export function openAttic(): Attic {
  const folder = once(newRoom)
  return {
    folder,
    keep(from, path) {
      if (statOf(from)?.isFile()) copyFile(from, join(folder(), path))
    },
  }
}
