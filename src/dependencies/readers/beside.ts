// The manifests that say what a lockfile does not: which packages are direct, and which are for development.
import { folderOf, isInside, nameOf, within } from '../../types/paths.js'
import type { DependencyFile, Package } from '../package.js'

/** The paths of the files of this name in the lockfile's folder and below it. */
export const namedBelow = async ({ path, files }: DependencyFile, name: string): Promise<string[]> =>
  (await files.paths()).filter((other) => nameOf(other) === name && isInside(other, folderOf(path)))

/** A manifest that is missing or broken declares nothing. Its lockfile's packages then count as indirect ones. */
export async function declaredIn(
  { files }: DependencyFile,
  paths: readonly string[],
  read: (manifest: DependencyFile) => Package[],
): Promise<Package[]> {
  const texts = await Promise.all(paths.map((path) => files.text(path)))
  return paths.flatMap((path, index) => {
    try {
      return read({ path, text: texts[index] ?? '', files })
    } catch {
      return []
    }
  })
}

export const declaredBeside = (
  file: DependencyFile,
  name: string,
  read: (manifest: DependencyFile) => Package[],
): Promise<Package[]> => declaredIn(file, [within(folderOf(file.path), name)], read)
