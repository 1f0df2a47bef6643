import type { Snapshot } from '../types/change.js'
import { snapshotOf } from './snapshot.js'

/** These files, laid over another snapshot if one is given. */
export function memorySnapshot(files: Readonly<Record<string, string | Buffer>>, under?: Snapshot): Snapshot {
  const entries = new Map(
    Object.entries(files).map(([path, content]) => [path, { kind: 'file' as const, bytes: Buffer.from(content) }]),
  )
  const own = snapshotOf('', () => entries)
  if (!under) return own
  const holder = (path: string): Snapshot => (entries.has(path) ? own : under)
  return {
    paths: async () => [...new Set([...(await under.paths()), ...entries.keys()])].sort(),
    read: (path) => holder(path).read(path),
    text: (path) => holder(path).text(path),
    size: (path) => holder(path).size(path),
    fingerprint: (path) => holder(path).fingerprint(path),
  }
}
