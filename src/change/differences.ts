import { git, records } from '../system/git.js'
import type { ChangedFile } from '../types/change.js'
import { blobId, type Entries, type Entry, kindOfMode } from './snapshot.js'
import type { Checkout } from './work-tree.js'

/** A changed file, and what the base has at its old path. */
export interface Difference {
  file: ChangedFile
  old?: Entry
}

/** Plumbing ignores the user's diff settings. The limit keeps rename detection on in a change of thousands of files. */
const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--find-renames', '-l10000', '--ignore-submodules=dirty']

function parseRawDiff(output: string): Difference[] {
  const parts = records(output)
  const differences: Difference[] = []
  for (let at = 0; at < parts.length; ) {
    const [oldMode = '', newMode = '', oldId, , letter = ''] = (parts[at++] ?? '').slice(1).split(' ')
    const oldPath = parts[at++] ?? ''
    const path = letter.startsWith('R') ? (parts[at++] ?? '') : oldPath
    const old = { kind: kindOfMode(oldMode), id: oldId }
    const kind = letter === 'D' ? old.kind : kindOfMode(newMode)
    if (letter === 'A' || /^0+$/.test(oldId ?? '')) differences.push({ file: { path, status: 'added', kind } })
    else {
      const status = letter === 'D' ? 'deleted' : path === oldPath ? 'modified' : 'renamed'
      differences.push({ file: { path, oldPath, status, kind }, old })
    }
  }
  return differences
}

export const committedDifferences = async (root: string, base: string, head: string): Promise<Difference[]> =>
  parseRawDiff(await git(root, ['diff-tree', '-r', ...RAW_DIFF, base, head]))

export const stagedDifferences = async (root: string, base: string): Promise<Difference[]> =>
  parseRawDiff(await git(root, ['diff-index', '--cached', ...RAW_DIFF, base]))

/** From the base to the work tree: the differences up to the index, with the uncommitted edits laid over them. */
export async function withUncommitted(
  staged: readonly Difference[],
  { entries, status }: Checkout,
  baseEntries: () => Promise<Entries>,
): Promise<Difference[]> {
  const byPath = new Map(staged.map((difference) => [difference.file.path, difference]))
  for (const path of [...(status?.modified ?? []), ...(status?.untracked ?? [])]) {
    const earlier = byPath.get(path)
    const old = earlier ? earlier.old : (await baseEntries()).get(path)
    const oldPath = earlier?.file.oldPath ?? path
    const now = entries.get(path)
    byPath.delete(path)
    if (!now) {
      if (old) byPath.set(oldPath, { file: { path: oldPath, oldPath, status: 'deleted', kind: old.kind }, old })
    } else if (!old) byPath.set(path, { file: { path, status: 'added', kind: now.kind } })
    else if (oldPath !== path || !now.bytes || blobId(now.bytes) !== old.id)
      byPath.set(path, {
        file: { path, oldPath, status: oldPath === path ? 'modified' : 'renamed', kind: now.kind },
        old,
      })
  }
  return [...byPath.values()]
}

/** The base's files, worked out from the head's so that git need not list them. */
export function entriesBefore(head: Entries, differences: readonly Difference[]): Entries {
  const entries = new Map(head)
  for (const { file } of differences) entries.delete(file.path)
  for (const { file, old } of differences) if (old && file.oldPath) entries.set(file.oldPath, old)
  return entries
}
