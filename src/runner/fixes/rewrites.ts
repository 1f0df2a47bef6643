import { isUtf8 } from 'node:buffer'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readRegularFile } from '../../change/snapshot.js'
import { attempt } from '../attempt.js'
import { folderOnBase } from '../baseline/base-side.js'
import type { Side } from '../copies.js'
import type { Job, JobContext } from '../job.js'
import type { Rewrite } from '../task-result.js'

/** Byte for byte, mark and line ends included, so that a patch made of it applies. */
const exactText = (bytes: Buffer): string => bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1')

export const contentsOf = (root: string, paths: readonly string[]): Map<string, Buffer | undefined> =>
  new Map(paths.map((path) => [path, readRegularFile(join(root, path))]))

/** The files that now differ from these contents. A removed file counts as emptied. */
export function rewritesSince(root: string, contents: ReadonlyMap<string, Buffer | undefined>): Rewrite[] {
  return [...contents].flatMap(([path, before]) => {
    const after = readRegularFile(join(root, path)) ?? Buffer.alloc(0)
    return !before || before.equals(after) ? [] : [{ path, before: exactText(before), after: exactText(after) }]
  })
}

/** Runs something in a copy of the repository, notes how it rewrote these files, and puts them back for the next user. */
export async function restoringCopy<T>(root: string, paths: readonly string[], action: () => Promise<T>) {
  const contents = contentsOf(root, paths)
  const result = await action()
  const rewrites = rewritesSince(root, contents)
  for (const { path } of rewrites) writeFileSync(join(root, path), contents.get(path) ?? '')
  return { result, rewrites }
}

/** Those of these files that the job's fixer leaves as they are. A fixer that fails clears none. */
export function leftAlone(context: JobContext, job: Job, files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return Promise.resolve([])
  return context.copies.use('head', async (root) => {
    const { result, rewrites } = await restoringCopy(root, files, () =>
      attempt(context, job, { root, files, fix: true }),
    )
    const rewritten = new Set(rewrites.map(({ path }) => path))
    return result.incomplete || result.stopped || result.fixFailed ? [] : files.filter((path) => !rewritten.has(path))
  })
}

/** How the job's fixer would rewrite these files of one side. `starting` replaces files' text first. */
export function rewritesOn(
  context: JobContext,
  job: Job,
  side: Side,
  files: readonly string[],
  starting: readonly Rewrite[] = [],
): Promise<Rewrite[]> {
  if (files.length === 0) return Promise.resolve([])
  return context.copies.use(side, async (root) => {
    const folder = side === 'head' ? job.folder : folderOnBase(context.change, root, job.folder)
    if (folder === undefined) return []
    const { result, rewrites } = await restoringCopy(root, files, () => {
      for (const { path, after } of starting) writeFileSync(join(root, path), after)
      return attempt(context, job, { root, folder, files, fix: true })
    })
    return result.incomplete || result.stopped ? [] : rewrites
  })
}
