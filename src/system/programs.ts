import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The `which` package does this too, but planning asks many times and start-up time is a target.
const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', '.com'] : ['']

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/** The program of that name in the first of these absolute folders that has one. */
export function programIn(folders: readonly string[], name: string): string | undefined {
  return folders.flatMap((folder) => SUFFIXES.map((suffix) => join(folder, name + suffix))).find(isProgram)
}

const found = new Map<string, string | undefined>()

export function programOnPath(name: string): string | undefined {
  const path = process.env.PATH ?? ''
  const key = `${name}\0${path}`
  if (!found.has(key)) found.set(key, programIn(path.split(delimiter).filter(Boolean), name))
  return found.get(key)
}
