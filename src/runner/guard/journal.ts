// While a command may rewrite the work tree, the originals of uncommitted files lie on disk, in case vetgate is killed.
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeAtomically } from '../../system/atomic-write.js'
import { copyFile } from '../../system/files.js'
import { type Content, contentOf } from '../rewrite.js'

export const JOURNAL_FILE = 'journal.json'

/** Version 1 also has null for the name of an absent file, and other fields. */
export interface JournalFile {
  version: 1 | 2
  /** Each saved path, with the name of its copy in the journal's folder. */
  saved: [path: string, name: string | null][]
}

export interface SavedFiles {
  /** Undefined for a file that is not among them. */
  contentOf(path: string): Content | undefined
  /** Takes them out of the journal. */
  drop(): void
}

/** Gives a function that saves files of the work tree. It throws when it cannot. */
export function openJournal(root: string, folder: string | undefined): (paths: readonly string[]) => SavedFiles {
  const active = new Set<Map<string, string>>()
  let copies = 0
  return (paths) => {
    if (!folder) throw new Error('neither the git folder nor the cache folder can be written')
    const write = (): void => {
      const journal: JournalFile = { version: 2, saved: [...active].flatMap((names) => [...names]) }
      if (journal.saved.length > 0) writeAtomically(join(folder, JOURNAL_FILE), JSON.stringify(journal))
      else rmSync(join(folder, JOURNAL_FILE), { force: true })
    }
    const names = new Map(paths.map((path) => [path, `copy-${++copies}`]))
    mkdirSync(folder, { recursive: true })
    for (const [path, name] of names) copyFile(join(root, path), join(folder, name))
    active.add(names)
    write()
    return {
      contentOf: (path) => (names.has(path) ? contentOf(folder, names.get(path) ?? '') : undefined),
      drop() {
        active.delete(names)
        write()
      },
    }
  }
}
