import { existsSync, realpathSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { repositoryAround } from '../system/files.js'
import type { RawSettings } from '../types/raw-settings.js'

export const workingDirectory = ({ values }: RawSettings): string =>
  resolve(typeof values.working_directory === 'string' ? values.working_directory : '.')

/** What typed paths start from: the working directory if they are all there, else the current folder. */
export function folderOfOperands(given: RawSettings, paths: readonly string[]): string {
  const folder = workingDirectory(given)
  return paths.every((path) => existsSync(resolve(folder, path))) ? folder : process.cwd()
}

export function absoluteOperands(given: RawSettings, paths: readonly string[]): string[] {
  const folder = folderOfOperands(given, paths)
  return paths.map((path) => resolve(folder, path))
}

/** A report's paths start at the repository's root, and an editor opens them from the current folder. */
export function pathsFromHere(given: RawSettings): (path: string) => string {
  const typed = workingDirectory(given)
  const folder = existsSync(typed) ? realpathSync(typed) : typed
  const root = repositoryAround(folder) ?? folder
  const nearby = [relative(root, '.'), relative('.', root)].some((way) => !way.startsWith('..'))
  return (path) => (nearby ? relative('.', resolve(root, path)) || '.' : resolve(root, path))
}
