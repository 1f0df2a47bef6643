import { isAbsolute, join, resolve } from 'node:path'
import { walk } from '../change/walk.js'
import { isFolder, statOf } from '../system/files.js'
import { InputError } from '../types/input-error.js'

/** The absolute paths that names and globs stand for. A glob may match nothing; a plain name must exist. */
export async function namedFiles(setting: string, patterns: readonly string[], folder: string): Promise<string[]> {
  const { default: picomatch } = await import('picomatch')
  const problems: string[] = []
  const files = patterns.flatMap((pattern) => {
    if (statOf(resolve(folder, pattern)) && !isFolder(resolve(folder, pattern))) return [resolve(folder, pattern)]
    const { base, glob, isGlob } = picomatch.scan(isAbsolute(pattern) ? pattern.replaceAll('\\', '/') : pattern)
    const start = resolve(folder, base)
    if (!isGlob) problems.push(`${setting}: ${pattern} is not an existing file.`)
    if (!isGlob || !isFolder(start)) return []
    const matches = picomatch(glob, { dot: true })
    return walk(start).flatMap((path) => (matches(path) ? join(start, path) : []))
  })
  if (problems.length > 0) throw new InputError(problems)
  return [...new Set(files)]
}
