import { stripVTControlCharacters } from 'node:util'
import picocolors from 'picocolors'
import type { Status } from '../../types/report.js'

/** Where the text will be shown. */
export interface Screen {
  colors: ReturnType<typeof picocolors.createColors>
  /** Infinity for a file or a pipe, whose reader wraps for itself. */
  width: number
  /** List what is otherwise only counted. */
  verbose: boolean
  /** A report's path as it opens from the reader's folder. */
  pathOf(path: string): string
}

export const PLAIN: Screen = {
  colors: picocolors.createColors(false),
  width: Number.POSITIVE_INFINITY,
  verbose: false,
  pathOf: (path) => path,
}

/** What could move the cursor or reorder a line: every control but tab and line feed, and the bidirectional marks. */
export const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

export const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Someone else's text, safe to show. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replaceAll('\r\n', '\n').replace(UNPRINTABLE, escaped)

export const oneLine = (text: string): string => printable(text).replace(/[\t\n]+/g, ' ')

const NARROWEST = 16

/** One paragraph, broken at spaces. A word is never split, so that paths and addresses stay whole. */
function wrap(text: string, width: number): string[] {
  const whole = oneLine(text).trim()
  if (whole.length <= width) return whole ? [whole] : []
  const lines: string[] = []
  for (const word of whole.split(/ +/)) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + 1 + word.length <= Math.max(width, NARROWEST))
      lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines
}

/** A paragraph after a lead of our own, with its later lines under its first. */
export function hang(lead: string, text: string, { width }: Screen, paint = (line: string): string => line): string[] {
  const indent = ' '.repeat(stripVTControlCharacters(lead).length)
  const [first, ...rest] = wrap(text, width - indent.length).map((line) => paint(line))
  return [first === undefined ? lead.trimEnd() : lead + first, ...rest.map((line) => indent + line)]
}

/** Raw lines, such as a tool's output, behind a bar. */
export const quoted = (indent: string, text: string, { colors }: Screen): string[] =>
  printable(text)
    .trimEnd()
    .split('\n')
    .map((line) => `${indent}${colors.dim('│')} ${line}`.trimEnd())

const MARKS = { pass: ['✔', 'green'], fail: ['✖', 'red'], skipped: ['–', 'dim'], warn: ['!', 'yellow'] } as const

export function mark(status: Status | 'warn', { colors }: Screen): string {
  const [symbol, color] = MARKS[status]
  return colors[color](symbol)
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`
  const seconds = Math.round(ms / 1000)
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

/** The first few items, and a line that counts the rest. */
export function capped<T>(items: readonly T[], limit: number, screen: Screen, show: (item: T) => string[]): string[] {
  const hidden = screen.verbose ? 0 : Math.max(0, items.length - limit)
  const shown = items.slice(0, items.length - hidden).flatMap(show)
  return hidden === 0 ? shown : [...shown, ...hang('  ', `and ${hidden} more; --verbose lists them`, screen)]
}

export const section = (title: string, lines: readonly string[], { colors }: Screen): string[] =>
  lines.length === 0 ? [] : [colors.bold(title), ...lines]

/** Blocks of lines, with an empty line between those that have any. */
export const page = (blocks: readonly (readonly string[])[]): string =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n')
