// Markdown structure. Everything passed in is markdown already.
import { number } from '../../types/counts.js'

type Part = string | false | undefined

export const joined = (parts: readonly Part[], separator = ' · '): string => parts.filter(Boolean).join(separator)

export const blocks = (...parts: Part[]): string => joined(parts, '\n\n')

const more = (total: number, shown: number): Part =>
  total > shown && `_${number(total - shown)}${shown > 0 ? ' more' : ''} in the JSON report._`

export const bullets = <T>(items: readonly T[], limit: number, line: (item: T) => string): string =>
  blocks(
    items
      .slice(0, limit)
      .map((item) => `- ${line(item)}`)
      .join('\n'),
    more(items.length, limit),
  )

export function table<T>(
  head: readonly string[],
  items: readonly T[],
  limit: number,
  cells: (item: T) => string[],
): string {
  const row = (all: readonly string[]): string => `| ${all.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  const rows = items.slice(0, limit).map(cells)
  return blocks(
    rows.length > 0 && [head, head.map(() => ':--'), ...rows].map(row).join('\n'),
    more(items.length, limit),
  )
}

/** `title` is read as HTML, so it takes vetgate's own words only. */
export const folded = (title: string, body: string, open = false): string =>
  `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`

export const alert = (kind: 'NOTE' | 'WARNING' | 'CAUTION', body: string): string =>
  `> [!${kind}]\n${body.replace(/^/gm, '> ')}`
