import { diffArrays } from 'diff'
import type { Hunk } from '../types/change.js'

/** Lines as git and compilers count them, without their ends. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

/** Past this many edits the exact diff takes seconds, so the middle of the file counts as replaced. */
const MAX_EDITS = 3000

/** The differences between two lists of lines, with no context. */
export function diffLines(before: readonly string[], after: readonly string[]): Hunk[] {
  // A line that only one side has can match nothing. Leaving those out keeps a rewritten file quick to compare.
  const sharedWith = (lines: readonly string[], other: readonly string[]): number[] => {
    const known = new Set(other)
    return lines.flatMap((line, index) => (known.has(line) ? [index] : []))
  }
  const [left, right] = [sharedWith(before, after), sharedWith(after, before)]
  const parts = diffArrays(left, right, {
    comparator: (a, b) => before[a] === after[b],
    maxEditLength: MAX_EDITS,
  })
  if (!parts) return [middleReplaced(before, after)]

  const hunks: Hunk[] = []
  let [oldNext, newNext, l, r] = [0, 0, 0, 0]
  const match = (oldIndex: number, newIndex: number): void => {
    if (oldIndex > oldNext || newIndex > newNext)
      hunks.push({
        oldStart: oldNext + 1,
        oldLines: oldIndex - oldNext,
        newStart: newNext + 1,
        newLines: newIndex - newNext,
      })
    oldNext = oldIndex + 1
    newNext = newIndex + 1
  }
  for (const { added, removed, count } of parts) {
    if (added) r += count
    else if (removed) l += count
    else for (let i = 0; i < count; i++) match(left[l++] ?? 0, right[r++] ?? 0)
  }
  match(before.length, after.length)
  return hunks
}

function middleReplaced(before: readonly string[], after: readonly string[]): Hunk {
  const shortest = Math.min(before.length, after.length)
  let start = 0
  while (start < shortest && before[start] === after[start]) start++
  let end = 0
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++
  return {
    oldStart: start + 1,
    oldLines: before.length - start - end,
    newStart: start + 1,
    newLines: after.length - start - end,
  }
}

export const hunksBetween = (before: string, after: string): Hunk[] => diffLines(splitLines(before), splitLines(after))

/** The hunk that added or changed this line of the new text. */
export const hunkAt = (hunks: readonly Hunk[], line: number): Hunk | undefined =>
  hunks.find((hunk) => line >= hunk.newStart && line < hunk.newStart + hunk.newLines)

/** Where a line of the new text was in the old; undefined when it was added or changed. */
export function oldLineOf(hunks: readonly Hunk[], line: number): number | undefined {
  let shift = 0
  for (const hunk of hunks) {
    if (line < hunk.newStart) break
    if (line < hunk.newStart + hunk.newLines) return undefined
    shift += hunk.oldLines - hunk.newLines
  }
  return line + shift
}
