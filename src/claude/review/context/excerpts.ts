// Shows changed rows with as much of the code around them as there is room for.

import { isSample } from '../../../scanner/file-roles.js'
import { sum } from '../../../types/lists.js'
import { estimateTokens } from '../../prices.js'
import { type Excerpt, focusedRows, type Row, rowsAround, showRow } from './file-diff.js'
import type { Reader } from './reader.js'

const NEARBY_ROWS = 3
const WIDE_ROWS = 15
const MAX_FUNCTION_LINES = 400
/** In a function too long to show whole. The checks that decide a bug usually stand above it. */
const LINES_ABOVE = 60
const SHORT_FILE_ROWS = 150
const MAX_CONTEXT_CHARACTERS = 300
/** With less room than this, no file is worth parsing. */
const LEAST_ROOM = 50

const TRANSLATION =
  /(^|\/)(locales?|translations?|i18n|l10n|lang)\/.*\.(json|ya?ml|toml|php)$|\.(pot?|xlf|xliff|arb|strings|resx)$/i

/** Tests, docs and translations say little about a bug, so they get only the lines next to a change. */
export const deservesContext = (path: string): boolean => !isSample(path) && !TRANSLATION.test(path)

/** Someone else's text as JSON, in which it cannot open or close a tag. */
export const quoted = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c')

/** Groups of rows worth showing, the most useful first. Each is shown whole or not at all. */
type ContextStep = (excerpt: Excerpt, reader: Reader) => number[][] | Promise<number[][]>

const around =
  (distance: number): ContextStep =>
  ({ diff, focus }) =>
    focus.map((index) => rowsAround(diff, index, distance))

async function enclosingFunctions(excerpt: Excerpt, reader: Reader): Promise<number[][]> {
  const { path, rows } = excerpt.diff
  const changed = [...new Set(focusedRows(excerpt).map((row) => row.line))]
  const between = (first: number, last: number): number[] =>
    rows.flatMap(({ mark, line }, index) => (mark === ' ' && line >= first && line <= last ? index : []))
  const shortestFirst = (await reader.functions(path)).toSorted((a, b) => a.end - a.start - (b.end - b.start))
  return shortestFirst.flatMap(({ start, end }) => {
    const inside = changed.filter((line) => line >= start && line <= end)
    if (inside.length === 0) return []
    // These still serve when the whole function does not fit.
    const hunkStarts = inside.filter((line, index) => line !== (inside[index - 1] ?? 0) + 1)
    const above = hunkStarts.map((line) => between(Math.max(start, line - LINES_ABOVE), line))
    return [...(end - start < MAX_FUNCTION_LINES ? [between(start, end)] : []), between(start, start + 1), ...above]
  })
}

/** An import, a path in Go's list of imports, a comment, or nothing. */
const NO_LOGIC = /^\s*(?:(?:import|from|use|using|require)\b|(?:\w+ )?"[^"]*"\s*$|\/[/*]|[#*]|$)/

/** For changes outside any function, as to a class's fields, a table of routes or a config file. */
async function aroundOtherCode({ diff, focus }: Excerpt, reader: Reader): Promise<number[][]> {
  const functions = await reader.functions(diff.path)
  const isOtherCode = ({ line, text }: Row): boolean =>
    !NO_LOGIC.test(text) && !functions.some(({ start, end }) => start <= line && line <= end)
  return focus.flatMap((at) => (diff.rows[at] && isOtherCode(diff.rows[at]) ? [rowsAround(diff, at, WIDE_ROWS)] : []))
}

const wholeIfShort: ContextStep = ({ diff: { rows } }) => (rows.length <= SHORT_FILE_ROWS ? [[...rows.keys()]] : [])

const forCode =
  (step: ContextStep): ContextStep =>
  (excerpt, reader) =>
    deservesContext(excerpt.diff.path) ? step(excerpt, reader) : []

/** The most useful first. */
const CONTEXT_STEPS = [
  around(1),
  forCode(enclosingFunctions),
  around(NEARBY_ROWS),
  forCode(aroundOtherCode),
  forCode(wholeIfShort),
]

const contextRow = (row: Row): string =>
  row.text.length > MAX_CONTEXT_CHARACTERS ? `${showRow(row).slice(0, MAX_CONTEXT_CHARACTERS)}…` : showRow(row)

export function showExcerpt({ diff, focus }: Excerpt, shown: ReadonlySet<number> = new Set(focus)): string {
  const { path, file, rows } = diff
  const focused = new Set(focus)
  const from = file?.status === 'renamed' ? ` from=${quoted(file.oldPath)}` : ''
  const lines = [`<file path=${quoted(path)} status="${file?.status ?? 'unchanged'}"${from}>`]
  let next = 0
  for (const index of [...shown].sort((a, b) => a - b)) {
    const row = rows[index]
    if (!row) continue
    if (index > next) lines.push('…')
    lines.push(focused.has(index) ? showRow(row) : contextRow(row))
    next = index + 1
  }
  if (next < rows.length) lines.push(focus.length === 0 ? '(No line changed.)' : '…')
  return `${lines.join('\n')}\n</file>`
}

/** The size of the excerpt with no context. */
export const tokensOf = (excerpt: Excerpt): number => estimateTokens(showExcerpt(excerpt))

/** The rows in focus are always shown. Context is added a step at a time, to every file, while it fits `maxTokens`. */
export async function showExcerpts(reader: Reader, excerpts: readonly Excerpt[], maxTokens: number): Promise<string> {
  const views = excerpts.map((excerpt) => ({ excerpt, shown: new Set(excerpt.focus) }))
  let room = maxTokens - sum(excerpts.map(tokensOf))
  for (const step of CONTEXT_STEPS) {
    for (const { excerpt, shown } of views) {
      const { rows } = excerpt.diff
      if (room < LEAST_ROOM || shown.size === 0 || shown.size === rows.length) continue
      for (const group of await step(excerpt, reader)) {
        const added = group.filter((index) => !shown.has(index))
        // As JSON, which is how a request is measured.
        const tokens = estimateTokens(JSON.stringify(added.flatMap((index) => rows[index] ?? []).map(contextRow)))
        if (added.length === 0 || tokens > room) continue
        room -= tokens
        for (const index of added) shown.add(index)
      }
    }
  }
  return `<change>\n${views.map(({ excerpt, shown }) => showExcerpt(excerpt, shown)).join('\n')}\n</change>`
}
