import { createHash } from 'node:crypto'
import { lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, records } from '../system/git.js'
import { once } from '../system/once.js'
import { decodeText } from '../system/text.js'
import { type ChangedFile, MAX_FILE_BYTES, type Snapshot } from '../types/change.js'
import { objectsOf } from './objects.js'

/** A file's content is the git object `id`, else `bytes`, else whatever is on disk. */
export interface Entry {
  kind: ChangedFile['kind']
  id?: string
  bytes?: Buffer
}
export type Entries = ReadonlyMap<string, Entry>

export const kindOfMode = (mode: string): Entry['kind'] =>
  mode === '120000' ? 'link' : mode === '160000' ? 'submodule' : 'file'

function sizeOnDisk(path: string): number | undefined {
  const stat = lstatSync(path, { throwIfNoEntry: false })
  return stat?.isFile() ? stat.size : undefined
}

/** Undefined for anything but a regular file within the size limit. */
export function readRegularFile(path: string): Buffer | undefined {
  try {
    return (sizeOnDisk(path) ?? Infinity) > MAX_FILE_BYTES ? undefined : readFileSync(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined
    throw error
  }
}

/** The id that git gives this content, so that committing a file does not change its fingerprint. */
export const blobId = (bytes: Buffer): string =>
  createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')

export function fingerprintOf(root: string, path: string, entry: Entry): string {
  if (entry.id) return entry.id
  const bytes = entry.bytes ?? readRegularFile(join(root, path))
  if (bytes) return blobId(bytes)
  const stat = lstatSync(join(root, path), { throwIfNoEntry: false })
  // A submodule's folder does not show edits inside it, so it never matches.
  return entry.kind === 'submodule' ? `edited ${Math.random()}` : `${stat?.size} ${stat?.mtimeMs}`
}

export function snapshotOf(root: string, entries: () => Entries | Promise<Entries>): Snapshot {
  const all = once(entries)
  const fileAt = async (path: string): Promise<Entry | undefined> => {
    const entry = (await all()).get(path)
    return entry?.kind === 'file' ? entry : undefined
  }
  const read = async (path: string): Promise<Buffer | undefined> => {
    const entry = await fileAt(path)
    if (entry?.id) return objectsOf(root).read(entry.id)
    return entry && (entry.bytes ?? readRegularFile(join(root, path)))
  }
  return {
    paths: once(async () => [...(await all())].flatMap(([path, { kind }]) => (kind === 'file' ? [path] : [])).sort()),
    read,
    async text(path) {
      const bytes = await read(path)
      return bytes && decodeText(bytes)
    },
    async size(path) {
      const entry = await fileAt(path)
      if (entry?.id) return objectsOf(root).size(entry.id)
      return entry && (entry.bytes?.length ?? sizeOnDisk(join(root, path)))
    },
    async fingerprint(path) {
      const entry = await fileAt(path)
      return entry && fingerprintOf(root, path, entry)
    },
  }
}

/** The entries of a `-z` listing from `ls-tree` or `ls-files --stage -v`. In both, the id is the third field. */
export function listedEntries(listing: string, modeField: number): Map<string, Entry> {
  const entries = new Map<string, Entry>()
  for (const record of records(listing)) {
    const tab = record.indexOf('\t')
    const fields = record.slice(0, tab).split(' ')
    entries.set(record.slice(tab + 1), { kind: kindOfMode(fields[modeField] ?? ''), id: fields[2] })
  }
  return entries
}

export const commitEntries = async (root: string, commit: string): Promise<Entries> =>
  listedEntries(await git(root, ['ls-tree', '-r', '-z', '--full-tree', commit]), 0)

export const commitSnapshot = (root: string, commit: string): Snapshot =>
  snapshotOf(root, () => commitEntries(root, commit))
