// Finds what Claude quoted in the code, and decides whether that place has to do with the change.
import type { FileDiff, Row } from '../context/file-diff.js'
import type { Reader } from '../context/reader.js'

export interface QuoteMatch {
  diff: FileDiff
  /** The rows that the quote covers. */
  rows: readonly Row[]
  /** The row that the finding is about. */
  row: Row
}

/** Models reflow and re-indent what they quote, so white space does not count. */
export const withoutSpaces = (text: string): string => text.replace(/\s+/g, '')

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text)
const isChanged = (row: Row): boolean => row.mark !== ' '

const MAX_OCCURRENCES = 1000

function occurrences(rows: readonly Row[], wanted: string): Row[][] {
  const texts = rows.map((row) => withoutSpaces(row.text))
  const whole = texts.join('')
  const found: Row[][] = []
  let [first, offset] = [0, 0]
  for (let at = whole.indexOf(wanted); at >= 0 && found.length < MAX_OCCURRENCES; at = whole.indexOf(wanted, at + 1)) {
    while (offset + (texts[first]?.length ?? 0) <= at) offset += texts[first++]?.length ?? 0
    let last = first
    for (let end = offset; end < at + wanted.length; ) end += texts[last++]?.length ?? 0
    found.push(rows.slice(first, last))
  }
  return found
}

/** Searches the new file, the old one and the diff. Prefers a match at `line`, then a changed one, then the nearest. */
function find(diff: FileDiff, quote: string, line: number): Row[] | undefined {
  const wanted = withoutSpaces(quote)
  if (wanted.length < 3 || !hasWords(wanted)) return undefined
  const without = (mark: string): Row[] => diff.rows.filter((row) => row.mark !== mark)
  const score = (rows: Row[]): number => {
    const distance = rows.reduce((least, row) => Math.min(least, Math.abs(row.line - line)), Number.MAX_SAFE_INTEGER)
    return distance === 0 ? 0 : (rows.some(isChanged) ? 1 : 3) + distance / (distance + 1)
  }
  const all = [without('-'), without('+'), diff.rows].flatMap((rows) => occurrences(rows, wanted))
  return all.sort((a, b) => score(a) - score(b))[0]
}

const GUTTER = /^[ \t]*(\d+[+:]|\d+ |[-+])/gm
const CODE_MARKS = /^\s*(```+\w*\n|`)|`+\s*$/g
const ELLIPSIS = /^[ \t]*(?:\.\.\.|…)[ \t]*$/m

/** Undefined unless all of the quote is in the file. */
export function locateQuote(diff: FileDiff, quote: string, line: number): QuoteMatch | undefined {
  const bare = quote.replace(CODE_MARKS, '').replace(GUTTER, '')
  for (const pieces of [[quote], [bare], bare.split(ELLIPSIS)]) {
    const found = pieces.filter(hasWords).map((piece) => find(diff, piece, line))
    const [rows] = found
    if (!rows || found.includes(undefined)) continue
    const withWords = rows.filter((row) => hasWords(row.text))
    const present = withWords.filter((row) => row.mark !== '-')
    const row =
      present.find((one) => one.line === line) ?? present.find(isChanged) ?? withWords.find(isChanged) ?? withWords[0]
    if (row) return { diff, rows, row }
  }
  return undefined
}

export const touchesChange = ({ rows }: QuoteMatch): boolean => rows.some(isChanged)

const NEARBY_LINES = 3

/** Whether untouched lines may have gone wrong through a change in their own file. */
export async function isNearChange(reader: Reader, { diff, row }: QuoteMatch): Promise<boolean> {
  // A guard that was taken away, such as a middleware, may have stood anywhere in the file.
  const removal = diff.rows.some((one, index) => one.mark === '-' && (diff.rows[index + 1]?.mark ?? ' ') === ' ')
  if (removal) return true
  const changed = diff.rows.filter(isChanged)
  const functions = (await reader.functions(diff.path)).filter(({ start, end }) => start <= row.line && row.line <= end)
  const ranges = functions.length > 0 ? functions : [{ start: row.line - NEARBY_LINES, end: row.line + NEARBY_LINES }]
  return changed.some(({ line }) => ranges.some(({ start, end }) => start <= line && line <= end))
}

const MAX_QUOTE = 100

/** The location fields of a finding. Deleted code is reported at the line that took its place. */
export function locationOf({ diff, rows, row }: QuoteMatch): {
  path: string
  quote: string
  line?: number
  end_line?: number
} {
  const line = Math.min(row.line, diff.lineCount)
  const end = rows.findLast((one) => one.mark !== '-')?.line ?? 0
  return {
    path: diff.path,
    quote: withoutSpaces(row.text).slice(0, MAX_QUOTE),
    ...(line > 0 && { line }),
    ...(end > line && { end_line: end }),
  }
}
