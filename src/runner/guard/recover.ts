import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { statOf } from '../../system/files.js'
import { nameList } from '../../types/name-list.js'
import { folderOf } from '../../types/paths.js'
import { openBackups } from './backups.js'
import { copyOf, driftOf, readJournal, restore } from './journal.js'
import type { TreeLock } from './tree-lock.js'

/** A file that changed while the killed run still lived was its doing. So was one left empty, which holds no work. */
function changedBefore(root: string, path: string, killedAt: number): boolean {
  const stat = statOf(join(root, path))
  if (stat) return stat.size === 0 || stat.mtimeMs <= killedAt
  return (statOf(join(root, folderOf(path)))?.mtimeMs ?? Infinity) <= killedAt
}

/** Undoes what a killed run left half done. Returns what the user should be told. */
export async function recover(root: string, { folder, killedAt, unrestored }: TreeLock): Promise<string[]> {
  if (killedAt === undefined) return []
  const notes: string[] = []
  const originals = readJournal(root, folder)
  if (originals) {
    // Until this has worked, the journal must stay.
    unrestored.add(folder)
    const { rewritten, moved } = await driftOf(originals)
    const backups = openBackups()
    const undone = new Set(moved ? [] : rewritten.filter((path) => changedBefore(root, path, killedAt)))
    const edited = rewritten.filter((path) => !undone.has(path) && copyOf(originals, path))
    for (const path of undone) backups.keep(join(root, path), `replaced/${path}`)
    for (const path of edited) backups.keep(copyOf(originals, path) ?? '', `original/${path}`)
    await restore(originals, [...undone], unrestored)
    unrestored.delete(folder)

    if (undone.size > 0)
      notes.push(
        `An earlier run was killed while a command was changing ${nameList([...undone])}. The originals are restored, and what they replaced is in ${join(backups.folder(), 'replaced')}.`,
      )
    if (edited.length > 0)
      notes.push(
        `An earlier run was killed, and ${nameList(edited)} changed after that, so nothing was restored there. Copies from before that run: ${nameList(edited.map((path) => join(backups.folder(), 'original', path)))}.`,
      )
  }
  for (const name of readdirSync(folder))
    if (!name.startsWith('owner-')) rmSync(join(folder, name), { recursive: true })
  return notes
}
