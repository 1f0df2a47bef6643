import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { statOf } from '../system/files.js'
import { git, records } from '../system/git.js'
import type { Snapshot } from '../types/change.js'
import { locate } from './locate.js'
import { type Entry, listedEntries, snapshotOf } from './snapshot.js'
import { readStatus, type Status } from './status.js'
import { walk } from './walk.js'

/** The files that tools will see, as they were before any tool started. */
export interface Checkout {
  entries: Map<string, Entry>
  /** Absent without git. */
  status?: Status
  /** The staged object of each file whose work-tree version differs from it, where that is no version of HEAD's. */
  staged?: Map<string, string>
  /** Files whose local edits git was told not to see, by `--assume-unchanged` or `--skip-worktree`. */
  unwatched?: string[]
}

/** Past this much uncommitted content, the rest is read from disk when it is needed. */
const HELD_BYTES = 64 * 1024 * 1024

/** Reads these files now, so that a tool that rewrites them cannot change what is reviewed. */
export function holdFromDisk(root: string, paths: readonly string[], entries: Map<string, Entry>): void {
  let room = HELD_BYTES
  for (const path of paths) {
    const stat = statOf(join(root, path))
    if (stat?.isSymbolicLink()) entries.set(path, { kind: 'link' })
    else if (stat?.isDirectory() && entries.get(path)?.kind === 'submodule') entries.set(path, { kind: 'submodule' })
    else if (!stat?.isFile()) entries.delete(path)
    else if (stat.size > room) entries.set(path, { kind: 'file' })
    else {
      room -= stat.size
      entries.set(path, { kind: 'file', bytes: readFileSync(join(root, path)) })
    }
  }
}

export async function readCheckout(root: string, inGit: boolean): Promise<Checkout> {
  if (!inGit) return { entries: new Map(walk(root).map((path) => [path, { kind: 'file' }])) }
  const [listing, status] = await Promise.all([git(root, ['ls-files', '--stage', '-v', '-z']), readStatus(root)])
  const entries = listedEntries(listing, 1)
  const staged = new Map(
    status.staged.flatMap((path) => (entries.get(path)?.kind === 'file' ? [[path, entries.get(path)?.id ?? '']] : [])),
  )
  holdFromDisk(root, [...status.modified, ...status.untracked], entries)
  const unwatched = records(listing)
    .filter((record) => /^[a-zS]/.test(record))
    .map((record) => record.slice(record.indexOf('\t') + 1))
  // In a sparse checkout most of them are absent.
  return { entries, status, staged, unwatched: unwatched.filter((path) => statOf(join(root, path))) }
}

/** The files in a folder: those that git tracks or would track, or without git all of them. */
export async function workTree(root: string): Promise<Snapshot> {
  const place = await locate(root)
  const { entries } = await readCheckout(root, place.inGit && place.folder === '.')
  return snapshotOf(root, () => entries)
}
