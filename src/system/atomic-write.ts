import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'

/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
export function writeAtomically(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true })
  // The library ignores a short write, as on a full disk, and would put half a file in place. writeFileSync throws.
  writeFileAtomic.sync(path, '', { fsync: false, tmpfileCreated: (draft) => writeFileSync(draft, content) })
}
