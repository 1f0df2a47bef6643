// Shows changed rows with as much of the code around them as there is room for.

import { estimateTokens } from '../../prices.js'
import { type Excerpt, focusedRows, showRow } from './file-diff.js'
import type { Reader } from './reader.js'

const NEARBY_ROWS = 3
const WIDE_ROWS = 15
const MAX_FUNCTION_LINES = 150
const SHORT_FILE_ROWS = 150
/** Where the imports are. */
const TOP_ROWS = 20
const MAX_CONTEXT_CHARACTERS = 300
/** When a step has not fitted this many files, the rest are not worth parsing for it. */
const MAX_MISSES = 3

/** Someone else's text as JSON, in which it cannot open or close a tag. */
export const quoted = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c')

/** Adds rows to those shown. */
type Widening = (excerpt: Excerpt, shown: Set<number>, reader: Reader) => void | Promise<void>

const around =
  (distance: number): Widening =>
  ({ diff, focus }, shown) => {
    for (const index of focus)
      for (let at = Math.max(0, index - distance); at <= index + distance && at < diff.rows.length; at++) shown.add(at)
  }

const enclosingFunctions: Widening = async (excerpt, shown, reader) => {
  const changed = [...new Set(focusedRows(excerpt).map((row) => row.line))]
  const lines = new Set<number>()
  for (const { start, end } of await reader.functions(excerpt.diff.path)) {
    if (!changed.some((line) => line >= start && line <= end)) continue
    // Of a very long function, the signature.
    const last = end - start < MAX_FUNCTION_LINES ? end : start + NEARBY_ROWS
    for (let line = start; line <= last; line++) lines.add(line)
  }
  for (const [index, row] of excerpt.diff.rows.entries()) if (row.mark === ' ' && lines.has(row.line)) shown.add(index)
}

const topOrWhole: Widening = ({ diff: { rows } }, shown) => {
  for (let at = 0; at < (rows.length <= SHORT_FILE_ROWS ? rows.length : TOP_ROWS); at++) shown.add(at)
}

/** The most useful first. */
const WIDENINGS = [around(1), around(NEARBY_ROWS), enclosingFunctions, topOrWhole, around(WIDE_ROWS)]

function show({ diff, focus }: Excerpt, shown: ReadonlySet<number>): string {
  const { path, file, rows } = diff
  const focused = new Set(focus)
  const from = file?.status === 'renamed' ? ` from=${quoted(file.oldPath)}` : ''
  const lines = [`<file path=${quoted(path)} status="${file?.status ?? 'unchanged'}"${from}>`]
  let next = 0
  for (const index of [...shown].sort((a, b) => a - b)) {
    const row = rows[index]
    if (!row) continue
    if (index > next) lines.push('…')
    const cut = !focused.has(index) && row.text.length > MAX_CONTEXT_CHARACTERS
    lines.push(cut ? `${showRow(row).slice(0, MAX_CONTEXT_CHARACTERS)}…` : showRow(row))
    next = index + 1
  }
  if (next < rows.length) lines.push(focus.length === 0 ? '(No line changed.)' : '…')
  return `${lines.join('\n')}\n</file>`
}

/** The size of the excerpt with no context. */
export const tokensOf = (excerpt: Excerpt): number => estimateTokens(show(excerpt, new Set(excerpt.focus)))

/** The rows in focus are always shown. Context is added a step at a time, to every file, while it fits `maxTokens`. */
export async function showExcerpts(reader: Reader, excerpts: readonly Excerpt[], maxTokens: number): Promise<string> {
  const views = excerpts.map((excerpt) => {
    const shown = new Set(excerpt.focus)
    return { excerpt, shown, text: show(excerpt, shown) }
  })
  let room = maxTokens - views.reduce((sum, view) => sum + estimateTokens(view.text), 0)
  for (const widen of WIDENINGS) {
    let misses = 0
    for (const view of views) {
      if (misses >= MAX_MISSES) break
      const { excerpt } = view
      if (room <= 0 || excerpt.focus.length === 0 || view.shown.size === excerpt.diff.rows.length) continue
      const shown = new Set(view.shown)
      await widen(excerpt, shown, reader)
      if (shown.size === view.shown.size) continue
      const text = show(excerpt, shown)
      const extra = estimateTokens(text) - estimateTokens(view.text)
      if (extra > room) {
        misses++
        continue
      }
      room -= extra
      Object.assign(view, { shown, text })
    }
  }
  return `<change>\n${views.map((view) => view.text).join('\n')}\n</change>`
}
