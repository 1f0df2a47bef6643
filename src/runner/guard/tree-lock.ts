import { existsSync, mkdirSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CheckedFolder } from '../../change/locate.js'
import { defaultCacheFolder } from '../../system/cache-folder.js'
import { orNothing } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { removeIfKilled } from '../../system/watchdog.js'
import { InputError } from '../../types/input-error.js'
import { JOURNAL_FILE } from './journal.js'

/** One run at a time may start commands in a work tree. */
export interface TreeLock {
  /** For the journal. */
  folder: string
  /** Whether a run that was killed has left its journal in `folder`. */
  wasKilled: boolean
  /** A journal that still lists files stays, for the next run to restore them. */
  release(): void
}

const POLL_MS = 100
const REFRESH_MS = 1000
/** A lock that has not been refreshed for this long was left by a killed run. */
const STALE_MS = 15_000

/** In the git folder the journal survives a cleared cache. The second place serves a read-only or absent one. */
const journalFolders = ({ root, gitFolder }: CheckedFolder): string[] => [
  ...(gitFolder ? [join(gitFolder, 'vetgate', 'run')] : []),
  join(defaultCacheFolder(), 'runs', digest(root).slice(0, 16), 'run'),
]

const hasJournal = (folder: string): boolean => existsSync(join(folder, JOURNAL_FILE))

export const isLocked = (place: CheckedFolder): boolean => journalFolders(place).some(hasJournal)

/** Throws ELOCKED while another run has it, and another error when the place cannot be written. */
async function take(folder: string): Promise<TreeLock> {
  const { lockSync } = (await import('proper-lockfile')).default
  const parent = dirname(folder)
  mkdirSync(parent, { recursive: true })
  // The lock lies beside the parent, so that removing the parent cannot race with taking the lock.
  const unlock = lockSync(parent, { realpath: false, stale: STALE_MS, update: REFRESH_MS, onCompromised() {} })
  const forget = removeIfKilled(`${parent}.lock`)
  return {
    folder,
    wasKilled: hasJournal(folder),
    release() {
      if (!hasJournal(folder)) orNothing(() => rmSync(folder, { recursive: true }))
      orNothing(() => rmdirSync(parent))
      forget()
      orNothing(unlock)
    },
  }
}

/** Waits for any other run in this work tree. Undefined when no place can be written, or on an interrupt. */
export async function lockTree(
  place: CheckedFolder,
  waitMs: number,
  signal: AbortSignal,
): Promise<TreeLock | undefined> {
  const deadline = Date.now() + Math.max(waitMs, STALE_MS + 2 * REFRESH_MS)
  const folders = journalFolders(place).sort((a, b) => Number(hasJournal(b)) - Number(hasJournal(a)))
  while (folders[0] !== undefined && !signal.aborted) {
    try {
      return await take(folders[0])
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') folders.shift()
      else if (Date.now() < deadline) await sleep(POLL_MS)
      else
        throw new InputError(
          `Another vetgate run is still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`,
        )
    }
  }
  return undefined
}
