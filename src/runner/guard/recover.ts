import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { writeAtomically } from '../../system/atomic-write.js'
import { orNothing, statOf } from '../../system/files.js'
import { InputError, messageOf } from '../../types/input-error.js'
import { largest } from '../../types/lists.js'
import { nameList, noteOn } from '../../types/name-list.js'
import { folderOf } from '../../types/paths.js'
import { bytesOf, contentOf, type Rewrite, rewritesOf } from '../rewrite.js'
import { openBackups } from './backups.js'
import { JOURNAL_FILE, type JournalFile } from './journal.js'
import type { TreeLock } from './tree-lock.js'

const Journal: z.ZodType<JournalFile> = z.object({
  version: z.literal([1, 2]),
  saved: z.array(z.tuple([z.string(), z.string().nullable()])),
})

/**
 * Whether the killed run's command made this change. An empty file holds nobody's work. With a journal of version 1 a
 * file `owner-*` says when the run last lived, and all that changed before then counts.
 */
function causedBy(root: string, folder: string, { version }: JournalFile): (rewrite: Rewrite) => boolean {
  const beats = version === 1 ? readdirSync(folder).filter((name) => name.startsWith('owner-')) : []
  const killedAt = largest(beats.map((name) => statOf(join(folder, name))?.mtimeMs ?? 0))
  return ({ path, after }) =>
    after === '' || (statOf(join(root, after === null ? folderOf(path) : path))?.mtimeMs ?? Infinity) <= killedAt
}

function restore(root: string, folder: string, journal: JournalFile): string[] {
  const names = new Map(journal.saved.flatMap(([path, name]) => (name ? [[path, name] as const] : [])))
  const changed = rewritesOf(root, [...names.keys()], (path) => contentOf(folder, names.get(path) ?? '') ?? undefined)
  const isOurs = causedBy(root, folder, journal)
  const [undone, left] = [changed.filter(isOurs), changed.filter((one) => !isOurs(one))]
  const backups = openBackups()
  for (const { path, before } of left) backups.keep(`original/${path}`, before)
  for (const { path, before, after } of undone) {
    if (after) backups.keep(`replaced/${path}`, after)
    writeAtomically(join(root, path), bytesOf(before))
    chmodSync(join(root, path), statOf(join(folder, names.get(path) ?? ''))?.mode ?? 0o644)
  }
  const copies = (): string => nameList(left.map(({ path }) => join(backups.folder(), 'original', path)))
  const replaced = undone.some(({ after }) => after)
    ? ` What they replaced is in ${join(backups.folder(), 'replaced')}.`
    : ''
  return [
    ...noteOn(
      undone.map(({ path }) => path),
      (list) =>
        `An earlier run was killed while a command was changing ${list}. The originals are restored.${replaced}`,
    ),
    ...noteOn(
      left.map(({ path }) => path),
      (list) =>
        `An earlier run was killed, and its command or someone else has changed ${list}. That stays. Copies from before that run: ${copies()}.`,
    ),
  ]
}

/** Undoes what a killed run left half done. Returns what the user should be told. */
export async function recover(root: string, lock: TreeLock): Promise<string[]> {
  const { folder } = lock
  const journal = orNothing(() => Journal.parse(JSON.parse(readFileSync(join(folder, JOURNAL_FILE), 'utf8'))))
  try {
    const notes = journal ? restore(root, folder, journal) : []
    rmSync(folder, { recursive: true, force: true })
    return notes
  } catch (error) {
    throw new InputError(
      `The files that a killed run left could not be restored (${messageOf(error)}). The originals are safe in ${folder}.`,
    )
  }
}
