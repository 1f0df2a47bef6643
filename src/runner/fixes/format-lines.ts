import { diffLines, hunksBetween, oldLineOf } from '../../change/lines.js'
import type { Finding } from '../../types/finding.js'

/** A file's text, and that text as a fixer would have it. */
export interface FixedText {
  before: string
  after: string
}

/** One place that a fixer would change, in the file's present lines. */
export interface Edit extends NonNullable<Finding['suggestion']> {
  /** The lines that are wrong. For an insertion, those on either side of the gap. */
  wrong: number[]
  /** Equal for the same mistake in another place. */
  shape: string
}

/** With their ends, since a wrong or missing line end is a difference too. */
const exactLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []
const range = (start: number, count: number): number[] => Array.from({ length: count }, (_, index) => start + index)

export function editsOf({ before, after }: FixedText): Edit[] {
  const [old, fixed] = [exactLines(before), exactLines(after)]
  return diffLines(old, fixed).map(({ oldStart, oldLines, newStart, newLines }) => {
    const removed = old.slice(oldStart - 1, oldStart - 1 + oldLines)
    const added = fixed.slice(newStart - 1, newStart - 1 + newLines)
    // A suggestion replaces at least one line, so an insertion takes the line after it along, or the last one.
    const beside = Math.max(1, Math.min(oldStart, old.length))
    const neighbour = old.slice(beside - 1, beside)
    const lines = oldLines > 0 ? added : beside < oldStart ? [...neighbour, ...added] : [...added, ...neighbour]
    return {
      start_line: oldLines > 0 ? oldStart : beside,
      end_line: oldLines > 0 ? oldStart + oldLines - 1 : beside,
      lines: lines.map((line) => line.replace(/\r?\n$/, '')),
      wrong: oldLines > 0 ? range(oldStart, oldLines) : [beside],
      shape: JSON.stringify([removed, added, oldLines > 0 ? '' : neighbour]),
    }
  })
}

/** The text of each line that a fixer would change. */
export function wrongLinesOf(rewrite: FixedText | undefined): Map<number, string | undefined> {
  const lines = exactLines(rewrite?.before ?? '')
  return new Map((rewrite ? editsOf(rewrite) : []).flatMap(({ wrong }) => wrong.map((line) => [line, lines[line - 1]])))
}

/**
 * For each edit, the first of its lines that the change made wrong; undefined when the base had it all. A line that
 * was wrong on the base and is untouched is old, and so is the very same mistake after a move. `cameWrong` knows the
 * lines that were moved here from another file.
 */
export function newlyWrong(
  head: FixedText,
  edits: readonly Edit[],
  base: FixedText | undefined,
  cameWrong: (line: number, text: string) => boolean = () => false,
): (number | undefined)[] {
  const lines = exactLines(head.before)
  const suspects = edits.map(({ wrong }) => wrong.filter((line) => !cameWrong(line, lines[line - 1] ?? '')))
  if (!base) return suspects.map(([line]) => line)
  const hunks = hunksBetween(base.before, head.before)
  const oldEdits = editsOf(base)
  const wasWrong = new Set(oldEdits.flatMap((edit) => edit.wrong))
  const firstNew = suspects.map((wrong) => wrong.find((line) => !wasWrong.has(oldLineOf(hunks, line) ?? 0)))

  const spare = new Map<string, number>()
  const count = (shape: string, by: number): number => spare.set(shape, (spare.get(shape) ?? 0) + by).get(shape) ?? 0
  for (const { shape } of oldEdits) count(shape, 1)
  for (const [index, { shape }] of edits.entries()) if (firstNew[index] === undefined) count(shape, -1)
  return edits.map(({ shape }, index) =>
    firstNew[index] === undefined || count(shape, -1) >= 0 ? undefined : firstNew[index],
  )
}
