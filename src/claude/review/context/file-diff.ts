import { diffLines } from '../../../change/lines.js'
import type { ChangedFile } from '../../../types/change.js'

export interface Row {
  mark: ' ' | '+' | '-'
  /** In the new file. For a deleted row, the line that follows the gap. */
  line: number
  /** Masked. A very long line is several rows. */
  text: string
}

/** A whole file, with the deleted lines where they were. */
export interface FileDiff {
  path: string
  /** Absent for a file that the change does not touch. */
  file?: ChangedFile
  rows: readonly Row[]
  /** Of the new file. */
  lineCount: number
}

/** Some rows of a file, by index. Context is added when it is shown. */
export interface Excerpt {
  diff: FileDiff
  focus: readonly number[]
}

/** One side of a file. Lines are compared as they are, so that a changed credential still shows as a change. */
export interface FileLines {
  raw: readonly string[]
  masked: readonly string[]
}

export const NO_LINES: FileLines = { raw: [], masked: [] }

const MAX_ROW = 2000

export function rowsBetween(before: FileLines, after: FileLines): Row[] {
  const rows: Row[] = []
  const add = (mark: Row['mark'], line: number, text = ''): void => {
    for (let at = 0; at === 0 || at < text.length; at += MAX_ROW)
      rows.push({ mark, line, text: text.slice(at, at + MAX_ROW) })
  }
  let next = 1
  const addUpTo = (end: number, mark: Row['mark']): void => {
    for (; next < end; next++) add(mark, next, after.masked[next - 1])
  }
  for (const { oldStart, oldLines, newStart, newLines } of diffLines(before.raw, after.raw)) {
    addUpTo(newStart, ' ')
    for (const text of before.masked.slice(oldStart - 1, oldStart - 1 + oldLines)) add('-', newStart, text)
    addUpTo(newStart + newLines, '+')
  }
  addUpTo(after.raw.length + 1, ' ')
  return rows
}

export const changedRows = ({ rows }: FileDiff): number[] =>
  rows.flatMap((row, index) => (row.mark === ' ' ? [] : [index]))

export const focusedRows = ({ diff, focus }: Excerpt): Row[] => focus.flatMap((index) => diff.rows[index] ?? [])

/** The indexes of the rows within `distance` of this one. */
export const rowsAround = ({ rows }: FileDiff, index: number, distance: number): number[] =>
  Array.from({ length: 2 * distance + 1 }, (_, offset) => index - distance + offset).filter((at) => at in rows)

export const showRow = ({ mark, line, text }: Row): string => (mark === '-' ? `- ${text}` : `${line}${mark} ${text}`)
