// A suggestion is accepted with one click and alone, so it must be a whole fix. Half of a moved import deletes it.
import type { Finding } from '../../types/finding.js'
import { isText, type Rewrite, textsOf } from '../rewrite.js'
import { editsOf } from './format-lines.js'

type Suggestion = NonNullable<Finding['suggestion']>

/** Nobody reviews a longer one in a comment. The patch still has it. */
const MAX_LINES = 100

/** What a formatter must keep. Brackets are counted too, since it may add a pair around several lines. */
const substanceOf = (lines: readonly string[]): string =>
  lines
    .join('')
    .replace(/[\s'"`,;\\]+/g, '')
    .toLowerCase()
const indentOf = (lines: readonly string[]): string | undefined =>
  /^\s*/.exec(lines.find((line) => line.trim()) ?? '')?.[0]

/**
 * For a line of the file, the whole fix that covers it. A formatter's edit that changes only layout stands alone. All
 * other edits of a file may depend on each other, so they are one fix.
 */
export function suggestionFinder(rewrite: Rewrite, isFormatter: boolean): (line: number) => Suggestion | undefined {
  if (!isText(rewrite)) return () => undefined
  const texts = textsOf(rewrite)
  const lines = texts.before.split(/\r?\n/)
  const edits = editsOf(texts)
  const dependent = edits.filter(({ start_line, end_line, lines: after }) => {
    const before = lines.slice(start_line - 1, end_line)
    // Where indentation is syntax, a block's lines must move together.
    const movesBlock = /\.(pyi?|ya?ml)$/.test(rewrite.path) && indentOf(before) !== indentOf(after)
    return !isFormatter || movesBlock || substanceOf(before) !== substanceOf(after)
  })
  const [start = 0, end = -1] = [dependent[0]?.start_line, dependent.at(-1)?.end_line]
  const joint = (): Suggestion | undefined => {
    const merged = lines.slice(start - 1, end)
    for (const edit of edits.filter((one) => one.start_line >= start && one.end_line <= end).reverse())
      merged.splice(edit.start_line - start, edit.end_line - edit.start_line + 1, ...edit.lines)
    return { start_line: start, end_line: end, lines: merged }
  }
  const whole = end - start < MAX_LINES ? joint() : undefined

  return (line) => {
    const edit = edits.find(({ start_line, end_line }) => line >= start_line && line <= end_line)
    if (line >= start && line <= end) return edit && whole
    return edit && { start_line: edit.start_line, end_line: edit.end_line, lines: edit.lines }
  }
}
