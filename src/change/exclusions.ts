import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { git, records } from '../system/git.js'
import { scratchFolder } from '../system/scratch.js'
import type { ChangedFile, Snapshot } from '../types/change.js'
import { nameOf, relativeTo } from '../types/paths.js'

const MARKS = ['linguist-generated', 'linguist-vendored']

/** A test for the `exclude` globs, which may start from the root or from the checked folder. */
export async function excludedBy(globs: readonly string[], folder: string): Promise<(path: string) => boolean> {
  if (globs.length === 0) return () => false
  const matches = (await import('../system/globs.js')).matcher(globs)
  return (path) => matches(path) || (folder !== '.' && matches(relativeTo(folder, path)))
}

/**
 * Which of the paths a commit's `.gitattributes` mark as generated or vendored, with the mark. It is the base's, so
 * that a change cannot mark its own files.
 */
export async function markedPaths(
  root: string,
  { commit, files }: { commit: string; files: Snapshot },
  paths: readonly string[],
): Promise<Map<string, string>> {
  const marked = new Map<string, string>()
  const attributeFiles = (await files.paths()).filter((path) => nameOf(path) === '.gitattributes')
  const texts = await Promise.all(attributeFiles.map((path) => files.text(path)))
  if (paths.length === 0 || !texts.some((text) => text?.includes('linguist-'))) return marked

  // `check-attr --source` needs git 2.40; an index of our own works everywhere.
  const scratch = scratchFolder()
  try {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') }
    await git(root, ['read-tree', '--no-sparse-checkout', commit], { env })
    const input = paths.map((path) => `${path}\0`).join('')
    const answer = records(await git(root, ['check-attr', '--cached', '--stdin', '-z', ...MARKS], { env, input }))
    for (let at = 0; at < answer.length; at += 3) {
      const [path = '', mark = '', value] = answer.slice(at, at + 3)
      if (value === 'set' || value === 'true') marked.set(path, mark)
    }
    return marked
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

export function withExclusions(
  files: readonly ChangedFile[],
  isExcluded: (path: string) => boolean,
  marked: ReadonlyMap<string, string>,
): ChangedFile[] {
  return files.map((file) => {
    const mark = marked.get(file.path)
    if (isExcluded(file.path)) return { ...file, excluded: 'It matches the exclude setting.' }
    return mark ? { ...file, excluded: `.gitattributes marks it ${mark}.`, generated: true } : file
  })
}
