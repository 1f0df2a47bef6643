import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CheckedFolder } from '../../change/locate.js'
import { defaultCacheFolder } from '../../system/cache.js'
import { orNothing, statOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { InputError } from '../../types/input-error.js'

/** One run at a time may start commands in a work tree. The lock is a folder, which also holds that run's journal. */
export interface TreeLock {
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
const TRIES = 3
/** A process id says nothing about another machine, and may be reused on this one. */
const SILENCE_MS = { elsewhere: 30_000, here: 600_000 }
const HOST = digest(hostname()).slice(0, 8)

/** In the git folder it survives a cleared cache. The second place serves a read-only or absent one. */
const lockFolders = ({ root, gitFolder }: CheckedFolder): string[] => [
  ...(gitFolder ? [join(gitFolder, 'vetgate', 'run')] : []),
  join(defaultCacheFolder(), 'runs', digest(root).slice(0, 16), 'run'),
]

export const isLocked = (place: CheckedFolder): boolean => lockFolders(place).some((folder) => existsSync(folder))

function isRunning(owner: string, lastBeat: number): boolean {
  const [, pid, host] = owner.split('-')
  const silence = Date.now() - lastBeat
  if (host !== HOST) return silence < SILENCE_MS.elsewhere
  try {
    process.kill(Number(pid), 0)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false
  }
  return silence < SILENCE_MS.here
}

/** Each step is one rename, so of two runs only one can win it. Throws when the place cannot be written. */
function claim(folder: string, me: string): { killedAt?: number } | undefined {
  const draft = `${folder}.${me}`
  mkdirSync(draft, { recursive: true })
  try {
    writeFileSync(join(draft, me), '.')
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    throw error
  }
  try {
    if (!existsSync(folder)) {
      renameSync(draft, folder)
      return {}
    }
    const owner = readdirSync(folder).find((name) => name.startsWith('owner-'))
    const lastBeat = (owner && statOf(join(folder, owner))?.mtimeMs) || 0
    if (owner && isRunning(owner, lastBeat)) return undefined
    renameSync(owner ? join(folder, owner) : join(draft, me), join(folder, me))
    return { killedAt: lastBeat }
  } catch {
    return undefined
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

/** A missed beat or a leftover folder harms nothing: the next run takes the lock over. */
function held(folder: string, me: string, killedAt: number | undefined): TreeLock {
  const beat = (): void => orNothing(() => writeFileSync(join(folder, me), '.', { flag: 'r+' }))
  const timer = setInterval(beat, BEAT_MS).unref()
  beat()
  const unrestored = new Set<string>()
  const release = (): void => {
    clearInterval(timer)
    if (unrestored.size > 0) return
    orNothing(() => {
      renameSync(folder, `${folder}.${me}`)
      rmSync(`${folder}.${me}`, { recursive: true })
      rmdirSync(dirname(folder))
    })
  }
  return { folder, killedAt, beat, unrestored, release }
}

/** Waits for any other run in this work tree. Undefined when no place can be written, or on an interrupt. */
export async function lockTree(
  place: CheckedFolder,
  waitMs: number,
  signal: AbortSignal,
): Promise<TreeLock | undefined> {
  const me = `owner-${process.pid}-${HOST}-${randomBytes(4).toString('hex')}`
  const deadline = Date.now() + waitMs
  // A place that is in use comes first: it has the other run, or the journal of a killed one.
  const folders = lockFolders(place).sort((a, b) => Number(existsSync(b)) - Number(existsSync(a)))
  let failures = 0
  while (folders[0] !== undefined && !signal.aborted) {
    try {
      const won = claim(folders[0], me)
      if (won) return held(folders[0], me, won.killedAt)
    } catch {
      // The other run may have removed the parent folder at that very moment.
      if (++failures % TRIES === 0) folders.shift()
      continue
    }
    failures = 0
    if (Date.now() > deadline)
      throw new InputError(
        `Another vetgate run is still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`,
      )
    await sleep(POLL_MS)
  }
  return undefined
}
