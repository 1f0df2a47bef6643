// The files that tell a package manager where packages come from.
import { homedir } from 'node:os'
import { textOnDisk } from '../../projects/tree.js'
import { memoize } from '../../system/once.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, nameOf, upwardFrom } from '../../types/paths.js'
import type { DependencyFile } from '../package.js'

type Files = DependencyFile['files']

const byFolder = memoize(async (files: Files) => groupBy(await files.paths(), folderOf))

/** The paths of the files with such a name in the folder and above it, the nearest first. */
export async function namedAbove(files: Files, folder: string, name: RegExp): Promise<string[]> {
  const paths = await byFolder(files)
  return upwardFrom(folder).flatMap((at) => paths.get(at)?.filter((path) => name.test(nameOf(path))) ?? [])
}

export const textsOf = (files: Files, paths: readonly string[]): Promise<string[]> =>
  Promise.all(paths.map(async (path) => (await files.text(path)) ?? ''))

/** Those of the user's own files that exist, by their paths from the home folder. */
export const homeTexts = (...paths: string[]): string[] => paths.flatMap((path) => textOnDisk(homedir(), path) ?? [])
