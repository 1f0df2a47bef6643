import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { LoadedChange } from '../../change/load.js'
import { copyFile, orNothing, statOf } from '../../system/files.js'
import { git } from '../../system/git.js'
import { memoize, once } from '../../system/once.js'
import { scratchFolder } from '../../system/scratch.js'
import { messageOf } from '../../types/input-error.js'
import { folderOf, within } from '../../types/paths.js'
import { DEPENDENCY_FOLDERS, ignoredIn, shareDependencies } from './dependencies.js'
import { type Overlay, type Side, withOverlay } from './overlay.js'

/** Throw-away copies of the repository, where tools may run and rewrite without touching the user's files. */
export interface Copies {
  /**
   * Runs `action` in a copy of one side with the overlay on it, and then undoes the overlay. The copy is made at its
   * first use, so a clean change pays nothing. Uses of one side take turns, so `action` must not ask for that side again.
   */
  withCopy<T>(copy: { side: Side; overlay?: Overlay }, action: (root: string) => Promise<T>): Promise<T>
  remove(): void
}

async function writeIndexTo(copy: string, root: string, env: Record<string, string> = {}): Promise<void> {
  const args = ['-c', 'core.sparseCheckout=false', 'checkout-index', '--all', '--force', `--prefix=${copy}/`]
  await git(root, args, { env: { ...env, GIT_LFS_SKIP_SMUDGE: '1' } }).catch((error: unknown) => {
    // Git goes on past a file that the clone lacks, and the rest is still worth having.
    if (!messageOf(error).includes('unable to read sha1 file')) throw error
  })
}

/** Tools look for the repository's root by its `.git` folder, and honour .gitignore only below it. */
async function makeRepository(copy: string, commit: string | undefined): Promise<void> {
  const env = { GIT_DIR: join(copy, '.git'), GIT_DEFAULT_HASH: commit?.length === 64 ? 'sha256' : 'sha1' }
  await git(copy, ['init', '--quiet', '--template='], { env })
}

async function checkOut(root: string, commit: string, copy: string): Promise<void> {
  // The index becomes the copy's own, for commands that list their files with `git ls-files`.
  const env = { GIT_INDEX_FILE: join(copy, '.git', 'index') }
  await git(root, ['-c', 'core.splitIndex=false', 'read-tree', '--no-sparse-checkout', commit], { env })
  await writeIndexTo(copy, root, env)
}

async function copyHead({ root, checkout: { entries, status } }: LoadedChange, copy: string): Promise<void> {
  if (status) await writeIndexTo(copy, root)
  for (const path of status?.modified ?? []) rmSync(join(copy, path), { force: true, recursive: true })
  for (const [path, { kind, id, bytes }] of entries) {
    if (kind !== 'file' || id) continue
    const mode = statOf(join(root, path))?.mode
    if (mode === undefined) continue
    mkdirSync(dirname(join(copy, path)), { recursive: true })
    if (bytes) writeFileSync(join(copy, path), bytes, { mode: mode | 0o200 })
    else copyFile(join(root, path), join(copy, path))
  }
}

async function ignoredPaths(change: LoadedChange): Promise<string[]> {
  const { checkout } = change
  const ignored = await ignoredIn(change, '.')
  // A project may have forgotten to ignore its dependencies.
  const manifests = [...checkout.entries.keys()].filter((path) => /\.(json|toml|txt)$/.test(path))
  const folders = [...new Set(manifests.map(folderOf))]
  return [...ignored, ...folders.flatMap((folder) => DEPENDENCY_FOLDERS.map((name) => within(folder, name)))]
}

export function openCopies(change: LoadedChange): Copies {
  const scratches: string[] = []
  const ignored = once(() => ignoredPaths(change))
  const turns: Partial<Record<Side, Promise<unknown>>> = {}

  const make = memoize(async (side: Side): Promise<string> => {
    const scratch = scratchFolder()
    scratches.push(scratch)
    // Some tools take a project's name from its folder.
    const copy = join(scratch, basename(change.root) || 'tree')
    mkdirSync(copy)
    if (change.inGit) await makeRepository(copy, change.commit)
    if (side === 'head') await copyHead(change, copy)
    else await checkOut(change.root, change.baseCommit ?? '', copy)
    shareDependencies(change.root, copy, await ignored())
    return copy
  })

  return {
    withCopy({ side, overlay = [] }, action) {
      const turn = (turns[side] ?? Promise.resolve())
        .then(() => make(side))
        .then((root) => withOverlay(change, root, overlay, () => action(root)))
      turns[side] = turn.catch(() => {})
      return turn
    },
    remove() {
      // A tool may leave read-only files. The system clears its temporary folder in time.
      for (const scratch of scratches) orNothing(() => rmSync(scratch, { recursive: true, force: true }))
    },
  }
}
