import { isUtf8 } from 'node:buffer'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readRegularFile } from '../../change/snapshot.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { folderOnBase } from '../baseline/base-side.js'
import type { TaskContext } from '../context.js'
import type { Overlay, Side } from '../copies/overlay.js'
import { type Attempt, hasEnded, notStarted } from '../parse-output.js'
import type { Rewrite } from '../task-result.js'
import type { FixedText } from './format-lines.js'

export interface RewritingAttempt extends Attempt {
  /** Of the files that it was given. */
  rewrites: Rewrite[]
}

export const bytesOf = (content: string | null): Buffer => Buffer.from(content ?? '', 'latin1')

/** With the byte-order mark and the line ends. It is exact only where `isText` holds. */
export const textsOf = ({ before, after }: Rewrite): FixedText => ({
  before: bytesOf(before).toString(),
  after: bytesOf(after).toString(),
})

/** Whether a patch or a suggestion, which are UTF-8, can carry it. */
export const isText = ({ before, after }: Rewrite): boolean => isUtf8(bytesOf(before)) && isUtf8(bytesOf(after))

export const contentOf = (root: string, path: string): string | null =>
  readRegularFile(join(root, path))?.toString('latin1') ?? null

/** Reads these files now. The function that it returns tells how they have changed since. */
export function watchFiles(root: string, paths: readonly string[]): () => Rewrite[] {
  const originals = paths.map((path) => ({ path, before: contentOf(root, path) }))
  return () =>
    originals.map((one) => ({ ...one, after: contentOf(root, one.path) })).filter((one) => one.before !== one.after)
}

/** Runs a task's check or fixer on these files of a copy, and puts them back for the copy's next user. */
export function runInCopy(
  context: TaskContext,
  task: Task,
  { side, overlay, files, fix }: { side: Side; overlay?: Overlay; files: readonly string[]; fix?: boolean },
): Promise<RewritingAttempt> {
  return context.withCopy({ side, overlay }, async (root) => {
    const folder = side === 'head' ? task.folder : folderOnBase(context.change, root, task.folder)
    if (folder === undefined) return { ...notStarted(`The base has no folder ${task.folder}.`), rewrites: [] }
    const changes = watchFiles(root, files)
    const tried = await attempt(context, task, { root, folder, files, fix })
    const rewrites = changes()
    for (const { path, before } of rewrites) writeFileSync(join(root, path), bytesOf(before))
    return { ...tried, rewrites }
  })
}

/** How a task's fixer would rewrite these files of one side. */
export async function fixesOn(
  context: TaskContext,
  task: Task,
  side: Side,
  files: readonly string[],
  overlay?: Overlay,
): Promise<Rewrite[]> {
  const fixer = files.length > 0 ? await runInCopy(context, task, { side, overlay, files, fix: true }) : undefined
  return fixer && hasEnded(fixer) ? fixer.rewrites : []
}
