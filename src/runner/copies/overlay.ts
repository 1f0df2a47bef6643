import { mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { orNothing, statOf } from '../../system/files.js'
import type { Change } from '../../types/change.js'
import { upwardFrom } from '../../types/paths.js'
import type { Copy, Side } from './copy.js'
import { copyIgnored } from './ignored-files.js'

export type { Side }

/** What a path of a copy holds for a while. */
type OverlayFile =
  /** That side's version, from `source` where the change has moved it. If the side has none, the path is removed. */
  | { path: string; from: Side; source?: string }
  /** A file or a folder that git ignores. */
  | { path: string; from: 'ignored' }
  /** Null removes the path. */
  | { path: string; content: string | Buffer | null }

export type Overlay = readonly OverlayFile[]

/** Shared dependencies are links, behind which lie the user's own files. */
const liesInCopy = (copy: string, path: string): boolean =>
  !upwardFrom(path)
    .slice(1)
    .some((folder) => statOf(join(copy, folder))?.isSymbolicLink())

/** An empty folder would still be a package to Python, so folders go with their last file. */
function remove(copy: string, path: string): void {
  orNothing(() => rmSync(join(copy, path), { recursive: true, force: true }))
  for (const folder of upwardFrom(path).slice(1, -1)) orNothing(() => rmdirSync(join(copy, folder)))
}

async function lay(change: Change, copy: string, file: OverlayFile): Promise<unknown> {
  if ('from' in file && file.from === 'ignored') return copyIgnored(change.root, copy, file.path)
  const target = join(copy, file.path)
  const stat = statOf(target) ?? statOf(join(change.root, file.path))
  const content = 'content' in file ? file.content : await change[file.from]?.read(file.source ?? file.path)
  if (content === null || content === undefined) return remove(copy, file.path)
  orNothing(() => rmSync(target, { recursive: true, force: true }))
  mkdirSync(dirname(target), { recursive: true })
  return writeFileSync(target, content, { mode: stat?.isFile() ? stat.mode | 0o200 : undefined })
}

/** Runs `action` while the overlay lies on the copy. Whatever it does to those paths is undone with the overlay. */
export async function withOverlay<T>(
  change: Change,
  copy: Copy,
  overlay: Overlay,
  action: () => Promise<T>,
): Promise<T> {
  const files = overlay.filter(({ path }) => liesInCopy(copy.root, path))
  try {
    for (const file of files) await lay(change, copy.root, file)
    return await action()
  } finally {
    for (const { path } of files) if (!copy.files.has(path)) remove(copy.root, path)
    await copy.restore(files.map(({ path }) => path))
  }
}
