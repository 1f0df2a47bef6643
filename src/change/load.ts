import { memoize, once } from '../system/once.js'
import { programOnPath } from '../system/programs.js'
import type { Change, ChangedFile, Hunk, Range, Snapshot } from '../types/change.js'
import { InputError } from '../types/input-error.js'
import { isInside } from '../types/paths.js'
import { mergeBase, workTreeHeads } from './base.js'
import {
  committedDifferences,
  type Difference,
  entriesBefore,
  stagedDifferences,
  withUncommitted,
} from './differences.js'
import { excludedBy, markedPaths, withExclusions } from './exclusions.js'
import { committedHistory, type History, stagedVersions } from './history.js'
import { hunksBetween } from './lines.js'
import { listedFiles, listedPaths } from './listed-files.js'
import type { CheckedFolder } from './locate.js'
import { pairUntrackedMoves } from './renames.js'
import { commitEntries, commitSnapshot, type Entries, snapshotOf } from './snapshot.js'
import { type Checkout, holdFromDisk, readCheckout } from './work-tree.js'

export interface ChangeSource extends CheckedFolder {
  base?: string
  all?: boolean
  /** The `changed_files` setting. */
  listed?: readonly string[]
  exclude?: readonly string[]
  range?: Range
  /** The commit whose rules govern this run, where the work tree's do not. */
  policy?: string
}

/** A Change, with what running tools on it needs. */
export interface LoadedChange extends Change {
  checkout: Checkout
  /** The files of the commit whose rules govern this run, where the work tree's do not. */
  policy?: Snapshot
  /** Why `history` lacks some of the change's commits. */
  historyGap(): Promise<string | undefined>
  /** Whether `exclude` or the base's `.gitattributes` keep each path out of format, lint and reviews. */
  excludes(paths: readonly string[]): Promise<(path: string) => boolean>
}

interface Sides {
  checkout: Checkout
  entries: Entries
  baseCommit?: string
  differences: readonly Difference[]
}

/** In CI the change is what was committed: files that earlier steps left in the workspace are not part of it. */
async function committedSides({ root, all }: ChangeSource, range: Range): Promise<Sides> {
  const tree = range.detached ?? 'HEAD'
  const baseCommit = all ? undefined : range.base
  const [checkout, entries, differences] = await Promise.all([
    readCheckout(root, true),
    commitEntries(root, tree),
    baseCommit ? committedDifferences(root, baseCommit, tree) : [],
  ])
  return { checkout, entries, baseCommit, differences }
}

async function localSides({ root, inGit, gitFolder, base, all, listed }: ChangeSource): Promise<Sides> {
  if (!inGit && !listed && !all) {
    const cause = programOnPath('git') ? `${root} is not in a git repository` : 'git is not installed, or not on PATH'
    throw new InputError(`${cause}. Name the files to check (changed_files), or set all.`)
  }
  const compare = async () => {
    const commit =
      inGit && !all
        ? await mergeBase(root, base, { heads: workTreeHeads(gitFolder), optional: listed !== undefined })
        : undefined
    return commit ? { commit, staged: await stagedDifferences(root, commit) } : undefined
  }
  const [checkout, compared] = await Promise.all([readCheckout(root, inGit), compare()])
  const { entries, status } = checkout
  if (!compared) return { checkout, entries, differences: [] }

  const baseEntries = once(() => commitEntries(root, compared.commit))
  const differences = await pairUntrackedMoves(
    await withUncommitted(compared.staged, checkout, baseEntries),
    status?.untracked ?? [],
    { base: snapshotOf(root, baseEntries), head: snapshotOf(root, () => entries) },
  )
  return { checkout, entries, baseCommit: compared.commit, differences }
}

function changedFiles(source: ChangeSource, { checkout, entries, baseCommit, differences }: Sides): ChangedFile[] {
  if (source.listed && !source.all) {
    const paths = listedPaths(source, source.listed, entries)
    // Without git, or ignored by it, they have not been read yet.
    const unread = paths.filter((path) => !entries.get(path)?.id && !entries.get(path)?.bytes)
    holdFromDisk(source.root, unread, checkout.entries)
    return listedFiles(paths, differences, entries)
  }
  if (baseCommit) return differences.map(({ file }) => file)
  return [...entries].map(([path, { kind }]) => ({ path, status: 'added', kind }))
}

async function hunksOf(file: ChangedFile, head: Snapshot, base: Snapshot | undefined): Promise<Hunk[]> {
  const [before, after] = await Promise.all([file.oldPath && base?.text(file.oldPath), head.text(file.path)])
  return hunksBetween(before ?? '', after ?? '')
}

export async function loadChange(source: ChangeSource): Promise<LoadedChange> {
  const { root, folder, inGit, range } = source
  const sides = await (range && inGit ? committedSides(source, range) : localSides(source))
  const { checkout, entries, baseCommit, differences } = sides
  const everything = changedFiles(source, sides).sort((a, b) => (a.path < b.path ? -1 : 1))
  const inside = everything.filter((file) => isInside(file.path, folder))

  const head = snapshotOf(root, () => entries)
  const base = baseCommit === undefined ? undefined : snapshotOf(root, () => entriesBefore(entries, differences))
  const checkedOut = range?.detached ?? checkout.status?.commit
  const commit = range?.head ?? checkedOut

  const isExcluded = await excludedBy(source.exclude ?? [], folder)
  const marking = baseCommit ?? source.policy ?? checkedOut
  const marked = async (paths: readonly string[]): Promise<Map<string, string>> =>
    marking ? markedPaths(root, { commit: marking, files: base ?? commitSnapshot(root, marking) }, paths) : new Map()
  const files = withExclusions(inside, isExcluded, await marked(inside.map((file) => file.path)))

  const excludes: LoadedChange['excludes'] = async (paths) => {
    const marks = await marked(paths)
    return (path) => isExcluded(path) || marks.has(path)
  }
  const history = once(async (): Promise<History> => {
    const isCommitted = baseCommit && commit && commit !== baseCommit && !source.listed
    const { versions, gap } = isCommitted
      ? await committedHistory(source, { base: baseCommit, head: commit }, entries)
      : ({ versions: [] } as History)
    const listed = source.listed && new Set(files.map(({ path }) => path))
    const staged = range ? [] : stagedVersions(root, checkout.staged ?? new Map())
    const isAsked = (path: string): boolean =>
      isInside(path, folder) && !isExcluded(path) && (listed?.has(path) ?? true)
    return { versions: [...staged, ...versions].filter(({ kind, path }) => kind === 'message' || isAsked(path)), gap }
  })

  return {
    root,
    folder,
    files,
    outside: everything.filter((file) => !isInside(file.path, folder)),
    head,
    base,
    reported: inGit && commit && commit !== checkedOut ? commitSnapshot(root, commit) : undefined,
    commit,
    baseCommit,
    branch: checkout.status?.branch,
    inGit,
    whole: !baseCommit && (!source.listed || source.all === true),
    hunks: memoize((file: ChangedFile) => hunksOf(file, head, base)),
    history: async () => (await history()).versions,
    historyGap: async () => (await history()).gap,
    checkout,
    policy: inGit && source.policy ? commitSnapshot(root, source.policy) : undefined,
    excludes,
  }
}
