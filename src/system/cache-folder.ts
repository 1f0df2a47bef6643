import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { statOf } from './files.js'

const KEPT_MS = 30 * 24 * 60 * 60 * 1000
export const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' }

export function defaultCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'vetgate')
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'vetgate', 'Cache')
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate')
}

/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
export function expiringFolder(name: string): string {
  const folder = join(defaultCacheFolder(), name)
  mkdirSync(folder, { recursive: true })
  for (const old of readdirSync(folder).map((entry) => join(folder, entry)))
    if (Date.now() - (statOf(old)?.mtimeMs ?? Date.now()) > KEPT_MS) rmSync(old, { recursive: true, force: true })
  return folder
}

/** Makes a folder that does not become part of the next change, with git or without, if it lies in the work tree. */
export function makeHiddenFolder(folder: string): void {
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(MARKERS))
    if (statOf(join(folder, name))?.size !== content.length) writeFileSync(join(folder, name), content)
}
