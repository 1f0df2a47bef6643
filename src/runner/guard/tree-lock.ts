import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CheckedFolder } from '../../change/locate.js'
import { defaultCacheFolder } from '../../system/cache.js'
import { orNothing, statOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { InputError } from '../../types/input-error.js'
import { largest } from '../../types/lists.js'

/** One run at a time may start commands in a work tree. */
export interface TreeLock {
  /** For this run's journal. */
  folder: string
  /** When a run that was killed last showed life; its journal is still in `folder`. */
  killedAt?: number
  /** Shows life. The time is the file system's own, so that it compares with other files' times. */
  beat(): void
  /** Files that are not yet back as they were. While there are any, `release` leaves the journal for the next run. */
  unrestored: Set<string>
  release(): void
}

const BEAT_MS = 1000
const POLL_MS = 100
/** A holder refreshes its lock every second, so one this old was left by a killed run. */
const STALE_MS = 8000

/** In the git folder the journal survives a cleared cache. The second place serves a read-only or absent one. */
const runFolders = ({ root, gitFolder }: CheckedFolder): string[] => [
  ...(gitFolder ? [join(gitFolder, 'vetgate', 'run')] : []),
  join(defaultCacheFolder(), 'runs', digest(root).slice(0, 16), 'run'),
]

export const isLocked = (place: CheckedFolder): boolean => runFolders(place).some((folder) => existsSync(folder))

function held(folder: string, unlock: () => void): TreeLock {
  const beats = orNothing(() => readdirSync(folder).filter((name) => name.startsWith('owner-')))
  const killedAt = beats && largest(beats.map((name) => statOf(join(folder, name))?.mtimeMs ?? 0))
  mkdirSync(folder, { recursive: true })
  const beat = (): void => orNothing(() => writeFileSync(join(folder, 'owner-beat'), '.'))
  const timer = setInterval(beat, BEAT_MS).unref()
  const unrestored = new Set<string>()
  const release = (): void => {
    clearInterval(timer)
    if (unrestored.size === 0) orNothing(() => rmSync(folder, { recursive: true }))
    orNothing(unlock)
    orNothing(() => rmdirSync(dirname(folder)))
  }
  return { folder, killedAt, beat, unrestored, release }
}

/** Waits for any other run in this work tree. Undefined when no place can be written, or on an interrupt. */
export async function lockTree(
  place: CheckedFolder,
  waitMs: number,
  signal: AbortSignal,
): Promise<TreeLock | undefined> {
  const { lockSync } = (await import('proper-lockfile')).default
  const deadline = Date.now() + Math.max(waitMs, STALE_MS + 2 * BEAT_MS)
  // A place that is in use comes first: it has the other run, or the journal of a killed one.
  const folders = runFolders(place).sort((a, b) => Number(existsSync(b)) - Number(existsSync(a)))
  while (folders[0] !== undefined && !signal.aborted) {
    const folder = folders[0]
    try {
      // The lock lies beside the journal's parent folder, so that removing that folder cannot race with taking it.
      mkdirSync(dirname(dirname(folder)), { recursive: true })
      const unlock = lockSync(dirname(folder), {
        realpath: false,
        stale: STALE_MS,
        update: BEAT_MS,
        onCompromised() {},
      })
      const lock = orNothing(() => held(folder, unlock))
      if (lock) return lock
      unlock()
      folders.shift()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') folders.shift()
    }
    if (Date.now() > deadline)
      throw new InputError(
        `Another vetgate run is still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`,
      )
    await sleep(POLL_MS)
  }
  return undefined
}
