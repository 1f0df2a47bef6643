import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { statOf } from '../../system/files.js'
import { git } from '../../system/git.js'

/** The size that each tracked file had on disk when git last looked at it. */
async function recordedSizes(root: string): Promise<Map<string, number>> {
  const listing = await git(root, ['ls-files', '--debug', '-z'])
  const records = listing.matchAll(/([^\0]+)\0(?: {2}.*\n)*? {2}size: (\d+).*\n/gy)
  return new Map([...records].map(([, path = '', size]) => [path, Number(size)]))
}

/** Git writes the line ends that its settings ask for, and takes a file with the other kind as unchanged too. */
function restoreLineEnds(file: string, size: number | undefined): void {
  const stat = statOf(file)
  if (!size || !stat?.isFile() || stat.size === size) return
  const text = readFileSync(file, 'latin1')
  const original = ['\n', '\r\n'].map((end) => text.replace(/\r?\n/g, end)).find(({ length }) => length === size)
  if (original !== undefined) writeFileSync(file, original, 'latin1')
}

/** Puts back files that had no uncommitted work, and so no copy. */
export async function restoreFromIndex(root: string, paths: readonly string[]): Promise<void> {
  await git(root, ['checkout-index', '--force', '-z', '--stdin'], { input: paths.map((path) => `${path}\0`).join('') })
  const sizes = await recordedSizes(root)
  for (const path of paths) restoreLineEnds(join(root, path), sizes.get(path))
}
