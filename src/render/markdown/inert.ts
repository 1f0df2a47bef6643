// Words from tools, models and file names, written so that GitHub shows them and acts on none of them.
import { clip, clippedLine } from '../clip.js'
import { printable } from '../text/screen.js'

/** More backticks than the text has in a row. */
export const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least))

export function code(words: string, maxBytes = 300): string {
  // cmark-gfm gives up on a span that opens with more than 80 backticks.
  const line = clippedLine(words, maxBytes).replace(/`{20,}/g, '`…`')
  const [fence, pad] = [fenceFor(line, 1), line.includes('`') ? ' ' : '']
  return line && `${fence}${pad}${line}${pad}${fence}`
}

export function codeBlock(words: string, maxBytes: number, language = 'text'): string {
  const body = clip(printable(words).trimEnd(), maxBytes).replace(/`{20,}/g, '`…`')
  const fence = fenceFor(body, 3)
  return `${fence}${language}\n${body}\n${fence}`
}

/** GitHub finds mentions, references and addresses after it has read the escapes. Only code keeps them inert. */
const ACTIVE = /@[\w-]|:\/\/|www\.|#\d|\bGH-\d/i

const escaped = (word: string): string =>
  word
    .replace(/[\\*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/&(?=[#\w]+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('`', '&#96;')

/** One line of prose. What its writer put between backticks is still shown as code. */
export function text(words: string, maxBytes = 600): string {
  const parts = clippedLine(words, maxBytes)
    .split(/(`[^`\s](?:[^`]*[^`\s])?`| )/)
    .filter(Boolean)
    .map((part) =>
      /^`[^`]+`$/.test(part)
        ? code(part.slice(1, -1), maxBytes)
        : ACTIVE.test(part)
          ? code(part, maxBytes)
          : escaped(part),
    )
  return (
    parts
      // Two spans that touch would read as one with a longer fence.
      .map((part, index) => (part.startsWith('`') && parts[index - 1]?.endsWith('`') ? ` ${part}` : part))
      .join('')
      .replace(/^[#>+=|:-]/, '\\$&')
      .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
  )
}

/** A path as part of an address, safe inside a markdown link too. */
export const encodePath = (path: string): string =>
  Buffer.from(path)
    .toString()
    .split('/')
    .map((part) =>
      encodeURIComponent(part).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`),
    )
    .join('/')
