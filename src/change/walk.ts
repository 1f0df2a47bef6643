import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isOwnOutput } from '../system/files.js'
import { InputError } from '../types/input-error.js'

/** What package managers and tools put into a project. Untracked, it is never part of a change. */
const INSTALLED =
  /(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/

export const isInstalled = (path: string): boolean => INSTALLED.test(path)

const MAX_FILES = 500_000

/** Every regular file below a folder that is not under git. Links are not followed. */
export function walk(root: string): string[] {
  const files: string[] = []
  const folders = ['']
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    const entries = readdirSync(join(root, folder), { withFileTypes: true })
    // Cargo, Python's venv and others mark the folders that they fill.
    if (folder && entries.some(({ name }) => name === 'CACHEDIR.TAG' || name === 'pyvenv.cfg')) continue
    for (const entry of entries) {
      if (isInstalled(entry.name)) continue
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`)
      else if (entry.isFile() && !isOwnOutput(join(root, folder, entry.name))) files.push(folder + entry.name)
    }
    if (files.length > MAX_FILES)
      throw new InputError(`${root} holds more than ${MAX_FILES} files. Set working_directory to the project's folder.`)
  }
  return files.sort()
}
