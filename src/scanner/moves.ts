// Where the base's files and lines went.
import { hunkAt, oldLineOf } from '../change/lines.js'
import type { Change, Hunk } from '../types/change.js'
import type { PairSide } from './pairing.js'

interface FileLine {
  path: string
  line?: number
}

export interface Moves {
  /** The base's name for the file of a place on either side. */
  baseFile(place: FileLine, side: PairSide): string | undefined
  /** The same with the base's line, as a key. A line that the change wrote matches none of the base's. */
  baseLine(place: FileLine, side: PairSide): string
  /** Undefined for a file that the change added. */
  oldPath(path: string): string | undefined
  /** Undefined for a line that the change wrote. */
  oldLine(path: string, line: number): number | undefined
  /** Whether the change wrote `line` in the place of the base's `oldLine`. */
  replaces(path: string, line: number, oldLine: number): boolean
  /** The head's line at, or just before, the place where the base's `oldLine` was. */
  nearLine(path: string, oldLine: number): number
}

/** Lines can be asked for only in `paths`. */
export async function movesOf(change: Change, paths: Iterable<string>): Promise<Moves> {
  const changed = new Map([...change.files, ...change.outside].map((file) => [file.path, file]))
  const hunks = new Map<string, readonly Hunk[]>()
  for (const path of new Set(paths)) {
    const file = changed.get(path)
    if (file?.oldPath) hunks.set(path, await change.hunks(file))
  }
  const oldPath: Moves['oldPath'] = (path) => (changed.has(path) ? changed.get(path)?.oldPath : path)
  const oldLine: Moves['oldLine'] = (path, line) => oldLineOf(hunks.get(path) ?? [], line)
  return {
    oldPath,
    oldLine,
    baseFile: ({ path }, side) => (side === 'after' ? oldPath(path) : path),
    baseLine: ({ path, line = 0 }, side) =>
      JSON.stringify(side === 'after' ? [oldPath(path), oldLine(path, line)] : [path, line]),
    replaces(path, line, oldLine) {
      const hunk = hunkAt(hunks.get(path) ?? [], line)
      return hunk !== undefined && oldLine >= hunk.oldStart && oldLine < hunk.oldStart + hunk.oldLines
    },
    nearLine(path, oldLine) {
      const hunk = hunks.get(path)?.findLast(({ oldStart }) => oldStart <= oldLine)
      if (!hunk) return oldLine
      const beyond = oldLine - hunk.oldStart - hunk.oldLines
      if (beyond >= 0) return hunk.newStart + hunk.newLines + beyond
      return Math.max(1, hunk.newLines > 0 ? hunk.newStart : hunk.newStart - 1)
    },
  }
}
