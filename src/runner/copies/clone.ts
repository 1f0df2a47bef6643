import { constants, mkdirSync, promises, readdirSync, readlinkSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { orNothing, statOf } from '../../system/files.js'

/** A folder of the user's, and the one that stands for it in a copy. Both are absolute. */
export type Move = readonly [from: string, to: string]

const liesIn = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(folder + sep)

/** Where the first move that covers a path takes it. */
export function moved(path: string, moves: readonly Move[]): string {
  const move = moves.find(([from]) => liesIn(path, from))
  return move ? move[1] + path.slice(move[0].length) : path
}

// A junction needs no privilege on Windows; elsewhere the type is ignored.
export const linkTo = (target: string, path: string): void => symlinkSync(target, path, 'junction')

/** Makes a link like the one at `from`. If that leads to something which the copy has too, this leads to the copy's. */
export function relink(from: string, to: string, moves: readonly Move[]): void {
  const written = readlinkSync(from)
  const target = moved(resolve(realpathSync.native(dirname(from)), written), moves)
  const isSame = !isAbsolute(written) && resolve(dirname(to), written) === target
  linkTo(isSame ? written : target, to)
}

/** Whether a folder holds no more than this many files and bytes. It stops counting at the limit. */
export function isWithin(folder: string, limit: { files: number; bytes: number }): boolean {
  const pending = [folder]
  let [files, bytes] = [0, 0]
  for (const next of pending)
    for (const entry of orNothing(() => readdirSync(next, { withFileTypes: true })) ?? []) {
      if (entry.isDirectory()) pending.push(join(next, entry.name))
      else bytes += statOf(join(next, entry.name))?.size ?? 0
      if (++files > limit.files || bytes > limit.bytes) return false
    }
  return true
}

/** Installers replace these whole and nothing edits them, so a large one can be shared by a hard link. */
const BINARY = /\.(so(\.\d+)*|dylib|dll|pyd|node|a|exe|wasm|jar)$/
const LARGE_BYTES = 1024 * 1024
const AT_ONCE = 64

async function cloneFile(from: string, to: string): Promise<void> {
  // Not from 'node:fs/promises', which every run would then load.
  const { copyFile, link, stat } = promises
  const copy = (): Promise<void> => copyFile(from, to, constants.COPYFILE_FICLONE)
  return BINARY.test(from) && (await stat(from)).size > LARGE_BYTES ? link(from, to).catch(copy) : copy()
}

/** Copies a folder, by sharing blocks where the file system can. What cannot be read is left out. */
export async function cloneFolder(from: string, to: string, moves: readonly Move[], skip?: RegExp): Promise<void> {
  const all: Move[] = [[realpathSync.native(from), to], ...moves]
  const folders: Move[] = [[from, to]]
  let copying: Promise<void>[] = []
  for (const [source, target] of folders) {
    mkdirSync(target, { recursive: true })
    for (const entry of orNothing(() => readdirSync(source, { withFileTypes: true })) ?? []) {
      if (entry.name === '.git' || skip?.test(entry.name)) continue
      const pair: Move = [join(source, entry.name), join(target, entry.name)]
      if (entry.isDirectory()) folders.push(pair)
      else if (entry.isSymbolicLink()) orNothing(() => relink(...pair, all))
      else if (entry.isFile()) copying.push(cloneFile(...pair).catch(() => {}))
    }
    if (copying.length < AT_ONCE) continue
    await Promise.all(copying)
    copying = []
  }
  await Promise.all(copying)
}
