import { chmodSync, cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { orNothing, statOf } from '../../system/files.js'
import type { Change } from '../../types/change.js'
import { upwardFrom } from '../../types/paths.js'

export type Side = 'base' | 'head'

/** What a path of a copy holds for a while. */
export type OverlayFile =
  /** That side's version, from `source` where the change has moved it. If the side has none, the path is removed. */
  | { path: string; from: Side; source?: string }
  /** A file or a whole folder, also one that git ignores. */
  | { path: string; from: 'work-tree' }
  /** Null removes the path. */
  | { path: string; content: string | Buffer | null }

export type Overlay = readonly OverlayFile[]

/** Shared dependencies are links, behind which lie the user's own files. */
const liesInCopy = (copy: string, path: string): boolean =>
  !upwardFrom(path).some((place) => statOf(join(copy, place))?.isSymbolicLink())

async function lay(change: Change, file: OverlayFile, target: string, mode: number | undefined): Promise<void> {
  if ('from' in file && file.from === 'work-tree') {
    // A link could lead a command back to the user's files.
    const filter = (from: string): boolean => basename(from) !== '.git' && !statOf(from)?.isSymbolicLink()
    return orNothing(() => cpSync(join(change.root, file.path), target, { recursive: true, filter }))
  }
  const content = 'content' in file ? file.content : await change[file.from]?.read(file.source ?? file.path)
  if (content === null || content === undefined) return
  mkdirSync(dirname(target), { recursive: true })
  writeFileSync(target, content)
  if (mode !== undefined) chmodSync(target, mode)
}

/** Runs `action` while the overlay lies on the copy. Whatever it does to those paths is undone with the overlay. */
export async function withOverlay<T>(
  change: Change,
  copy: string,
  overlay: Overlay,
  action: () => Promise<T>,
): Promise<T> {
  if (overlay.length === 0) return action()
  const aside = mkdtempSync(join(dirname(copy), 'aside-'))
  const laid: { target: string; kept: string }[] = []
  try {
    for (const file of overlay.filter(({ path }) => liesInCopy(copy, path))) {
      const [target, kept] = [join(copy, file.path), join(aside, String(laid.length))]
      const { mode } = statOf(target) ?? statOf(join(change.root, file.path)) ?? {}
      orNothing(() => renameSync(target, kept))
      laid.push({ target, kept })
      await lay(change, file, target, mode)
    }
    return await action()
  } finally {
    for (const { target, kept } of laid.reverse()) {
      orNothing(() => rmSync(target, { recursive: true, force: true }))
      orNothing(() => renameSync(kept, target))
    }
  }
}
