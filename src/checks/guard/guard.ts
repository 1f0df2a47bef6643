import { type FSWatcher, rmSync, watch } from 'node:fs'
import { join } from 'node:path'
import { type Checkout, statOf } from '../../change/work-tree.js'
import { nameList } from '../../model/name-list.js'
import { folderOf, isInside } from '../../model/paths.js'
import { once } from '../../system/once.js'
import { openAttic } from './attic.js'
import { copyFile, copyOf, driftOf, type Originals, restore, writeJournal } from './journal.js'
import type { TreeLock } from './tree-lock.js'

/** Keeps the work tree as the user left it, whatever the project's commands do to it. */
export interface Guard {
  /** Before any command: saves the uncommitted work. */
  begin(): void
  /**
   * Runs something that may rewrite `files` or anything else in `folder`, and then undoes it, except for the files that
   * `keep` accepts. `look` sees the tree as the action left it. Throws, without running it, when nothing can be saved.
   */
  rewriting<T, U>(scope: Scope<T>, action: () => Promise<T>, look: (result: T, rewritten: string[]) => U): Promise<U>
  /** Undoes what builds and tests did to files that git does not ignore. Returns what the user should be told. */
  close(options: { litter: ReadonlySet<string>; attended: boolean }): Promise<string[]>
}

export interface Scope<T> {
  folder: string
  files: readonly string[]
  keep(path: string, result: T): boolean
}

/** Uncommitted files past this total are not saved, unless a command is about to be given them. */
const SAVED_BYTES = 256 * 1024 * 1024
const WATCHED_FOLDERS = 200

export function openGuard(root: string, { entries, status }: Checkout, lock: TreeLock | undefined): Guard {
  const originals: Originals = {
    root,
    folder: lock?.folder ?? '',
    inGit: status !== undefined,
    commit: status?.commit,
    saved: new Map(),
    unsaved: new Set(),
  }
  const attic = openAttic()
  let copies = 0
  let started = false

  function save(paths: readonly string[], budget = Infinity): void {
    if (!lock) throw new Error('neither the git folder nor the cache folder can be written')
    let room = budget
    for (const path of paths) {
      const stat = statOf(join(root, path))
      if (stat && (!stat.isFile() || stat.size > room)) {
        originals.unsaved.add(path)
        continue
      }
      room -= stat?.size ?? 0
      const name = stat ? `copy-${++copies}` : null
      if (name) copyFile(join(root, path), join(originals.folder, name))
      originals.saved.set(path, name)
      originals.unsaved.delete(path)
    }
    writeJournal(originals)
  }

  const uncommitted = status ? [...status.modified, ...status.untracked] : [...entries.keys()]
  const saveUncommitted = once(() => save(uncommitted, SAVED_BYTES))

  async function undo(rewritten: readonly string[], created: readonly string[]): Promise<void> {
    for (const path of [...rewritten, ...created]) {
      try {
        attic.keep(join(root, path), path)
      } catch {
        // On a full disk the user's original matters more than a copy of what a command made of it.
      }
    }
    lock?.beat()
    await restore(originals, rewritten, lock?.unrestored ?? new Set())
    for (const path of created) rmSync(join(root, path), { force: true })
  }

  /** A beat right after each write lets the next run tell this one's writes from later edits, should it be killed. */
  function beatOnWrites(files: readonly string[]): FSWatcher[] {
    return [...new Set(files.map(folderOf))].slice(0, WATCHED_FOLDERS).flatMap((folder) => {
      try {
        return watch(join(root, folder), { persistent: false }, () => lock?.beat()).on('error', () => {})
      } catch {
        return []
      }
    })
  }

  return {
    begin() {
      if (started || !status) return
      started = true
      try {
        saveUncommitted()
      } catch {
        // Commands that only read may still run. `rewriting` tries again, and refuses.
        for (const path of uncommitted) if (!originals.saved.has(path)) originals.unsaved.add(path)
      }
    },

    async rewriting({ folder, files, keep }, action, look) {
      saveUncommitted()
      save(files.filter((path) => !copyOf(originals, path)))
      const watchers = beatOnWrites(files)
      const result = await action().finally(() => {
        for (const watcher of watchers) watcher.close()
      })
      const drift = await driftOf(originals)
      const rewritten = drift.rewritten.filter((path) => isInside(path, folder))
      const seen = look(result, rewritten)
      const kept = new Set(rewritten.filter((path) => keep(path, result)))
      if (kept.size > 0) save([...kept])
      if (!drift.moved)
        await undo(
          rewritten.filter((path) => !kept.has(path)),
          drift.created.filter((path) => isInside(path, folder)),
        )
      return seen
    },

    async close({ litter, attended }) {
      if (!started || !lock) return []
      const { rewritten, created, moved } = await driftOf(originals)
      if (moved) return []
      const isLitter = (path: string): boolean => path.split('/').some((name) => litter.has(name))
      const left = created.filter((path) => !isLitter(path))
      const notes = left.length > 0 ? [`The run created files that git does not ignore: ${nameList(left)}.`] : []
      // A person at the terminal may well have saved a file while the tests ran.
      const theirs = attended ? rewritten.filter((path) => copyOf(originals, path)) : []
      const undone = rewritten.filter((path) => !theirs.includes(path))
      for (const path of theirs) attic.keep(copyOf(originals, path) ?? '', path)
      await undo(undone, created.filter(isLitter))
      if (theirs.length > 0)
        notes.push(
          `${nameList(theirs)} changed during the run. The versions that were checked are in ${attic.folder()}.`,
        )
      if (undone.length > 0)
        notes.push(
          `${nameList(undone)} changed during the run, which is undone. The changed versions are in ${attic.folder()}.`,
        )
      return notes
    },
  }
}
