import { rmSync } from 'node:fs'
import type { LoadedChange } from '../../change/load.js'
import { sizeIn } from '../../system/file-stamps.js'
import { tryGit } from '../../system/git.js'
import { scratchFolder } from '../../system/scratch.js'
import { groupBy } from '../../types/lists.js'
import { isInside, relativeTo } from '../../types/paths.js'
import { type Content, contentOf } from '../rewrite.js'
import { submodulesOf } from '../work-files.js'

/** Git writes the line ends that its settings ask for, and takes a file with the other kind as unchanged too. */
const withSize = (content: string, size: number): string | undefined =>
  [content, content.replace(/\r\n/g, '\n'), content.replace(/\r?\n/g, '\r\n')].find(({ length }) => length === size)

/** What files with no uncommitted work held when they had these stamps. They come from git's index. */
export async function committedFiles(
  change: LoadedChange,
  paths: readonly string[],
  stamps: ReadonlyMap<string, string>,
): Promise<Map<string, Content>> {
  const found = new Map<string, Content>()
  const repositoryOf = (path: string): string => submodulesOf(change).find((one) => isInside(path, one)) ?? '.'
  for (const [repository, own] of groupBy(change.inGit ? paths : [], repositoryOf)) {
    const scratch = scratchFolder()
    const input = own.map((path) => `${relativeTo(repository, path)}\0`).join('')
    await tryGit(`${change.root}/${repository}`, ['checkout-index', '-z', '--stdin', `--prefix=${scratch}/`], { input })
    for (const path of own) {
      const content = contentOf(scratch, relativeTo(repository, path))
      const original = typeof content === 'string' ? withSize(content, sizeIn(stamps.get(path) ?? '')) : undefined
      if (original !== undefined) found.set(path, original)
    }
    rmSync(scratch, { recursive: true, force: true })
  }
  return found
}
