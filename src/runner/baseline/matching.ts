import { oldLineOf } from '../../change/lines.js'
import type { Problem } from '../../tools/parsed-output.js'
import type { Hunk } from '../../types/change.js'
import { groupBy } from '../../types/lists.js'

/** One file's problems and lines, on one side of the change. */
export interface FileSide {
  problems: readonly Problem[]
  lines: readonly string[]
}

/** Messages quote line numbers and lengths, which an edit elsewhere changes. */
export const gistOf = ({ rule, message, warning }: Problem): string =>
  `${warning ? 'warning' : 'error'} ${rule} ${message.replace(/\b\d+(\.\d+)?\b/g, '#')}`

/**
 * The head's problems that the base has too. Each old problem excuses one new one at most, tried from the surest
 * match to the loosest: the same untouched line, the same text elsewhere, the same edited passage. `matched` gains
 * the problems of both sides that are paired.
 */
export function alsoOnBase(
  head: FileSide,
  base: FileSide,
  hunks: readonly Hunk[],
  matched = new Set<Problem>(),
): Set<Problem> {
  const textAt = ({ lines }: FileSide, line = 0): string => (lines[line - 1] ?? '').replace(/\s+/g, '')
  const passage = (line = 0, start: 'oldStart' | 'newStart', count: 'oldLines' | 'newLines'): number | undefined => {
    const index = hunks.findIndex((hunk) => line >= hunk[start] && line < hunk[start] + hunk[count])
    return index < 0 ? undefined : index
  }
  type Key = (line: number | undefined) => string | number | undefined
  const passes: [onHead: Key, onBase: Key][] = [
    [(line) => (line ? oldLineOf(hunks, line) : 0), (line) => line ?? 0],
    [(line) => textAt(head, line), (line) => textAt(base, line)],
    [(line) => passage(line, 'newStart', 'newLines'), (line) => passage(line, 'oldStart', 'oldLines')],
    // What is said about a whole file sits on its first line, whatever that holds.
    [(line) => (line === 1 ? 1 : undefined), (line) => (line === 1 ? 1 : undefined)],
  ]

  for (const [onHead, onBase] of passes) {
    const open = base.problems.filter((problem) => !matched.has(problem) && onBase(problem.line) !== undefined)
    const unused = groupBy(open, (problem) => `${onBase(problem.line)} ${gistOf(problem)}`)
    for (const problem of head.problems) {
      const old = matched.has(problem) ? undefined : unused.get(`${onHead(problem.line)} ${gistOf(problem)}`)?.pop()
      if (old) matched.add(old).add(problem)
    }
  }
  return new Set(head.problems.filter((problem) => matched.has(problem)))
}
