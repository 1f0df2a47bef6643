import { type FSWatcher, rmSync, watch } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from '../../change/work-tree.js'
import { copyFile, orNothing, statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { noteOn } from '../../types/name-list.js'
import { folderOf, isInside } from '../../types/paths.js'
import { artifactTest, inNewFolders } from './artifacts.js'
import { type Backups, openBackups } from './backups.js'
import { copyOf, driftOf, type Originals, restore, writeJournal } from './journal.js'
import type { TreeLock } from './tree-lock.js'

/** Keeps the work tree as the user left it, whatever the project's commands do to it. */
export interface Guard {
  /** Before any command: saves the uncommitted work. */
  begin(): void
  /**
   * Runs something that may rewrite `files` or anything else in `folder`, and then undoes it. `look` sees the tree as
   * the action left it, and names the files to keep. Throws, without running it, when nothing can be saved.
   */
  rewriting<T, U>(
    scope: { folder: string; files: readonly string[] },
    action: () => Promise<T>,
    look: (result: T, rewritten: string[], created: string[]) => { result: U; keep: readonly string[] },
  ): Promise<U>
  /** Undoes what builds and tests did to files that git does not ignore. Returns what the user should be told. */
  close(options: { artifacts: ReadonlySet<string>; attended: boolean }): Promise<string[]>
}

/** Uncommitted files past this total are not saved, unless a command is about to be given them. */
const SAVED_BYTES = 256 * 1024 * 1024
const WATCHED_FOLDERS = 200

function notesOn({ left, theirs, undone }: Record<'left' | 'theirs' | 'undone', string[]>, backups: Backups): string[] {
  return [
    ...noteOn(left, (names) => `The run created files that git does not ignore: ${names}.`),
    ...noteOn(
      theirs,
      (names) => `${names} changed during the run. The versions that were checked are in ${backups.folder()}.`,
    ),
    ...noteOn(
      undone,
      (names) => `${names} changed during the run, which is undone. The changed versions are in ${backups.folder()}.`,
    ),
  ]
}

/** A beat right after each write lets the next run tell this one's writes from later edits, should it be killed. */
const beatOnWrites = (root: string, files: readonly string[], lock: TreeLock | undefined): FSWatcher[] =>
  [...new Set(files.map(folderOf))]
    .slice(0, WATCHED_FOLDERS)
    .flatMap(
      (folder) =>
        orNothing(() => watch(join(root, folder), { persistent: false }, lock?.beat).on('error', () => {})) ?? [],
    )

export function openGuard(root: string, checkout: Checkout, lock: TreeLock | undefined): Guard {
  const { entries, status, unwatched = [] } = checkout
  const originals: Originals = {
    root,
    folder: lock?.folder ?? '',
    inGit: status !== undefined,
    commit: status?.commit,
    saved: new Map(),
    unsaved: new Set(),
  }
  const backups = openBackups()
  let copies = 0
  let started = false
  const strays = new Set<string>()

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

  const uncommitted = status ? [...status.modified, ...status.untracked, ...unwatched] : [...entries.keys()]
  const saveUncommitted = once(() => save(uncommitted, SAVED_BYTES))

  const unfixed = new Set(uncommitted)
  /** Fixes become the originals. Git has no copy of the uncommitted work that they replace, so the backups get one. */
  function accept(fixed: readonly string[]): void {
    for (const path of fixed.filter((one) => unfixed.delete(one)))
      orNothing(() => backups.keep(copyOf(originals, path) ?? '', `before-fix/${path}`))
    save(fixed)
  }

  async function undo(rewritten: readonly string[], created: readonly string[]): Promise<void> {
    // On a full disk the user's original matters more than a copy of what a command made of it.
    for (const path of [...rewritten, ...created]) orNothing(() => backups.keep(join(root, path), path))
    lock?.beat()
    for (const path of created) orNothing(() => rmSync(join(root, path)))
    await restore(originals, rewritten, lock?.unrestored ?? new Set())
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

    async rewriting({ folder, files }, action, look) {
      saveUncommitted()
      save(files.filter((path) => !copyOf(originals, path)))
      const watchers = beatOnWrites(root, files, lock)
      const result = await action().finally(() => {
        for (const watcher of watchers) watcher.close()
      })
      const drift = await driftOf(originals)
      const rewritten = drift.rewritten.filter((path) => isInside(path, folder))
      const made = drift.created.filter((path) => isInside(path, folder))
      const { result: seen, keep } = look(result, rewritten, made)
      const kept = new Set(keep)
      if (kept.size > 0) accept([...kept])
      if (drift.moved) return seen
      const undone = rewritten.filter((path) => !kept.has(path))
      const created = made.filter((path) => !kept.has(path))
      await undo(undone, created)
      // Findings speak for the command's own files. Any other may have been a person's edit.
      const own = new Set(files)
      for (const path of [...undone, ...created]) if (!own.has(path)) strays.add(path)
      return seen
    },

    async close({ artifacts, attended }) {
      const isArtifact = artifactTest(artifacts, checkout)
      const drift = started && lock ? await driftOf(originals) : undefined
      const { rewritten = [], created = [], installed = [] } = drift?.moved ? {} : (drift ?? {})
      // A person at the terminal may well have saved a file while the tests ran.
      const theirs = attended ? rewritten.filter((path) => copyOf(originals, path)) : []
      const undone = rewritten.filter((path) => !theirs.includes(path))
      for (const path of theirs) backups.keep(copyOf(originals, path) ?? '', path)
      await undo(undone, created.filter(isArtifact))
      for (const path of inNewFolders(installed.filter(isArtifact), checkout)) orNothing(() => rmSync(join(root, path)))
      const isWorthNaming = (path: string): boolean => !isArtifact(path)
      const gone = [...new Set([...strays, ...undone])].filter(isWorthNaming)
      return notesOn({ left: created.filter(isWorthNaming), theirs, undone: gone }, backups)
    },
  }
}
