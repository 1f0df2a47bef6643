import { chmodSync, mkdirSync, readlinkSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate as yieldToEvents } from 'node:timers/promises'
import type { LoadedChange } from '../../change/load.js'
import { listedEntries } from '../../change/snapshot.js'
import { stampOf } from '../../system/file-stamps.js'
import { copyFile, orNothing, statOf } from '../../system/files.js'
import { folderOf, isInside, within } from '../../types/paths.js'
import { submodulesOf, workFiles } from '../work-files.js'
import { type Move, moved } from './clone.js'
import { cloneDependencies, DEPENDENCY_FOLDERS, isDependencyFolder, provideDependencies } from './dependencies.js'
import { copyIgnored, mayBeInput } from './ignored-files.js'
import { checkOut, listIndex, makeRepository, readCommit } from './repository.js'

export type Side = 'base' | 'head'

/** One side of the change in a temporary folder. The head is the work tree as it is now, uncommitted work included. */
export interface Copy {
  /** Absolute. */
  root: string
  /** Its files that git tracks or would track. */
  files: ReadonlySet<string>
  /** The user's folders that it has its own version of, the most specific first. */
  moves: Move[]
  /** The ignored paths that it lacks, since they are too large or hold the other side's code. */
  lacks: Set<string>
  /** Puts back those of these files that have changed in the copy, or for the head in the work tree. */
  restore(paths: Iterable<string>): Promise<void>
  /** Gives it these ignored paths of the work tree. */
  provide(ignored: readonly string[], ownDependencies: boolean): Promise<void>
  /** Clones a virtual environment that lies outside the work tree. */
  isolate(environment: string): Promise<void>
}

const FILES_PER_TURN = 500

/** `keepsTime` lets `make` see what the work tree's sees. A later version must be newer than what was built from it. */
function copyFromTree(root: string, copy: string, path: string, keepsTime: boolean): void {
  const [from, to] = [join(root, path), join(copy, path)]
  const stat = statOf(from)
  if (stat?.isSymbolicLink()) {
    mkdirSync(dirname(to), { recursive: true })
    orNothing(() => symlinkSync(moved(readlinkSync(from), [[root, copy]]), to))
  }
  if (!stat?.isFile()) return
  copyFile(from, to)
  if (!(stat.mode & 0o200)) chmodSync(to, stat.mode | 0o200)
  if (keepsTime) utimesSync(to, stat.atime, stat.mtime)
}

/** A project may have forgotten to ignore its dependencies, or be without git. */
function dependencyFolders(
  { root, checkout }: LoadedChange,
  ignored: readonly string[],
  files: ReadonlySet<string>,
): string[] {
  const folders = new Set([...checkout.entries.keys()].filter((path) => /\.(json|toml|txt)$/.test(path)).map(folderOf))
  const usual = [...folders].flatMap((folder) => DEPENDENCY_FOLDERS.map((name) => within(folder, name)))
  const found = [...new Set([...ignored, ...usual])].filter((path) => isDependencyFolder(root, path))
  // Go's `vendor` is committed, and is then a part of each side like any other.
  const all = [...files]
  const isOwn = (folder: string): boolean => all.some((path) => path.startsWith(`${folder}/`))
  return found.filter((path) => !isOwn(path) && !found.some((other) => other !== path && isInside(path, other)))
}

/** `holdsHeadCode` says which ignored paths were built from what the change touches. */
export async function makeCopy(
  change: LoadedChange,
  side: Side,
  scratch: string,
  holdsHeadCode: (path: string) => boolean,
): Promise<Copy> {
  const { root, checkout, baseCommit = '' } = change
  // Some tools take a project's name from its folder.
  const copy = join(scratch, basename(root) || 'tree')
  mkdirSync(copy)
  if (change.inGit) await makeRepository(root, copy, side === 'base' ? baseCommit : checkout.status?.commit)

  let fromTree = await workFiles(change)
  let committed: string[] = []
  if (side === 'base') {
    await readCommit(root, copy, baseCommit)
    const entries = listedEntries(await listIndex(root, copy), 1)
    committed = [...entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path))
    const unmoved = submodulesOf(change).filter(
      (path) => entries.has(path) && !change.files.some((file) => file.path === path),
    )
    fromTree = fromTree.filter((path) => unmoved.some((submodule) => isInside(path, submodule)))
  }
  const [files, isFromTree] = [new Set([...committed, ...fromTree]), new Set(fromTree)]
  const stamps = new Map<string, string>()
  const stampsOf = (path: string): string =>
    `${stampOf(join(copy, path))} ${isFromTree.has(path) && stampOf(join(root, path))}`

  async function restore(paths: Iterable<string>): Promise<void> {
    const stale = [...paths].filter(
      (path) => files.has(path) && (!stamps.has(path) || stamps.get(path) !== stampsOf(path)),
    )
    for (const [index, path] of stale.entries()) {
      if (stamps.has(path)) orNothing(() => rmSync(join(copy, path), { recursive: true, force: true }))
      if (isFromTree.has(path)) copyFromTree(root, copy, path, !stamps.has(path))
      if (index % FILES_PER_TURN === FILES_PER_TURN - 1) await yieldToEvents()
    }
    const ofCommit = stale.filter((path) => !isFromTree.has(path))
    if (ofCommit.length > 0) await checkOut(root, copy, ofCommit)
    for (const path of stale) stamps.set(path, stampsOf(path))
  }
  await restore(files)

  const moves: Move[] = [[root, copy]]
  const lacks = new Set<string>()
  const provided = new Map<string, boolean>()
  return {
    root: copy,
    files,
    moves,
    lacks,
    restore,
    async provide(ignored, own) {
      for (const path of ignored.filter((one) => !files.has(one) && mayBeInput(root, one))) {
        // The base's own build may have written it by now.
        if (side === 'base' && statOf(join(copy, path))) continue
        const isThere = !(side === 'base' && holdsHeadCode(path)) && (await copyIgnored(root, copy, path))
        if (!isThere) lacks.add(path)
      }
      for (const path of dependencyFolders(change, ignored, files)) {
        if (provided.has(path) && (provided.get(path) || !own)) continue
        provided.set(path, own)
        await provideDependencies(join(root, path), moves, own)
      }
    },
    async isolate(environment) {
      if (moved(environment, moves) !== environment || !statOf(join(environment, 'pyvenv.cfg'))) return
      const clone = join(scratch, `.environment-${moves.length}`)
      await cloneDependencies(environment, clone, moves)
      moves.unshift([environment, clone])
    },
  }
}
