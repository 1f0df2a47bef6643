// Finds completion reports in a text. They are often inside a code fence, so a markdown parser would not see them.
import { stripVTControlCharacters } from 'node:util'

export interface Line {
  text: string
  /** From 1, in the whole text. */
  number: number
}

export interface Block {
  line: number
  header: Line[]
  /** Each title is in lower case, without marks or a remark in brackets. */
  sections: { title: string; lines: Line[] }[]
}

const OPENING = /^([\s>]*)#{1,3}[^\w#]*agent\s+complete[^\w(]*(\(.*\))?$/i
const HEADING = /^ {0,3}(#{1,6})\s+(\S.*)$/
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/

const titleOf = (heading: string): string =>
  heading
    .replace(/[([].*/, '')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase()

/** What a reader of the rendered text would not see, such as the instructions in a pull request's template. */
function withoutComments(lines: readonly string[]): string[] {
  const lastClose = lines.findLastIndex((line) => line.includes('-->'))
  let hidden = false
  return lines.map((line, index) => {
    hidden ||= index <= lastClose && line.trimStart().startsWith('<!--')
    if (!hidden) return line
    hidden = !line.includes('-->')
    return ''
  })
}

/** Drops fence marks. A fence that closes before the next section holds output, whose lines are not headings. */
function* unfenced(lines: readonly Line[]): Generator<Line & { heading?: RegExpExecArray | null }> {
  const marks = lines.flatMap(({ text }, index) => (FENCE.test(text) ? [index] : []))
  let [next, quotedUntil] = [0, -1]
  for (const [index, line] of lines.entries()) {
    if (index !== marks[next]) {
      yield { ...line, heading: index < quotedUntil ? null : HEADING.exec(line.text) }
      continue
    }
    next++
    if (index === quotedUntil) continue
    const close = marks[next]
    // A mark with no partner closes the fence around the whole report.
    if (close === undefined || /[^`~\s]/.test(lines[close]?.text ?? '')) return
    quotedUntil = close
  }
}

function blockOf(line: number, lines: readonly Line[]): Block {
  const block: Block = { line, header: [], sections: [] }
  const last = lines.findIndex(({ text }) => titleOf(HEADING.exec(text)?.[2] ?? '') === 'ready for')
  const own = last < 0 ? lines : lines.slice(0, last)
  for (const { heading, ...next } of unfenced(own)) {
    const level = heading?.[1]?.length ?? Number.POSITIVE_INFINITY
    // With no Ready For, the report ends where the document around it goes on.
    if (level < 3 && last < 0) break
    const opens = level <= 3 || (heading && block.sections.length === 0)
    if (opens) block.sections.push({ title: titleOf(heading?.[2] ?? ''), lines: [] })
    else if (!heading) (block.sections.at(-1)?.lines ?? block.header).push(next)
  }
  const text = last < 0 ? undefined : lines.slice(last + 1).find((next) => next.text !== '')
  if (text && !FENCE.test(text.text)) block.sections.push({ title: 'ready for', lines: [text] })
  return block
}

export function findBlocks(captured: string): Block[] {
  // An agent's terminal output is often saved with its colours.
  const text = stripVTControlCharacters(captured)
  if (!/agent\s+complete/i.test(text)) return []
  const lines = withoutComments(
    text.split(/\r{0,2}\n|\r/).map((line) => line.replace(/[\u00a0\ufeff]/g, ' ').trimEnd()),
  )
  const openings = lines.flatMap((line, index) => {
    const margin = line.length < 200 ? OPENING.exec(line)?.[1] : undefined
    return margin === undefined ? [] : [{ index, margin: new RegExp(`^[\\s>]{0,${margin.length}}`) }]
  })
  return openings.map(({ index, margin }, at) => {
    const body = lines.slice(index + 1, openings[at + 1]?.index)
    return blockOf(
      index + 1,
      body.map((line, offset) => ({ text: line.replace(margin, ''), number: index + offset + 2 })),
    )
  })
}
