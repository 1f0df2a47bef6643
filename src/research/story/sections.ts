// Divides a story's body into its requirements and its research.
import MarkdownIt from 'markdown-it'

const parser = new MarkdownIt('commonmark', { html: false }).disable('inline')

const RESEARCH = /^research$/
const AFTER_RESEARCH = /^(implementation plan|plan review|review notes)$/
const REQUIREMENTS = /^(user story|acceptance criteria)$/
const RULE = /^\s*([-*_=])(\s*\1){2,}$/
/** Each open fence costs another pass over the text. */
const MAX_OPEN_FENCES = 20

/** Lines as they read, however the file was saved. */
const cleanLines = (text: string): string[] => text.split(/\r{0,2}\n|\r/).map((line) => line.trimEnd())

/** Blanks comments, and keeps the number of lines. One that starts inside a line is part of that line's text. */
function withoutComments(text: string): string {
  const end = text.lastIndexOf('-->') + 3
  return (
    text.slice(0, end).replace(/^ {0,3}<!--[\s\S]*?-->/gm, (comment) => comment.replace(/[^\n]/g, '')) + text.slice(end)
  )
}

/** The titles of the second-level headings, by line. */
function headingsOf(body: readonly string[]): Map<number, string> {
  const lines = withoutComments(body.join('\n')).split('\n')
  for (let pass = 0; ; pass++) {
    const tokens = parser.parse(lines.join('\n'), {})
    // Research that stops inside a code sample leaves a fence open. It would hide the sections that follow, up to the
    // end of the file or of the next sample.
    const open = tokens.find(({ type, level, map, markup, content }) => {
      if (type !== 'fence' || level > 0 || !map) return false
      const closed = map[1] - map[0] > 1 && lines[map[1] - 1]?.trimStart().startsWith(markup)
      return /^## /m.test(content) && (!closed || new RegExp(`^${markup}\\w`, 'm').test(content))
    })
    if (open?.map && pass < MAX_OPEN_FENCES) {
      lines[open.map[0]] = ''
      continue
    }
    return new Map(
      tokens.flatMap(({ type, tag, level, map }, index) => {
        if (type !== 'heading_open' || tag !== 'h2' || level > 0 || !map) return []
        const title = (tokens[index + 1]?.content ?? '').replace(/[^\p{L}\p{N}]+/gu, ' ')
        return [[map[0], title.trim().toLowerCase()] as const]
      }),
    )
  }
}

export interface Sections {
  /** Everything outside the research, plan and review sections. */
  requirements: string
  research: string
  /** Of the research heading, from 0. */
  researchLine?: number
}

export function sectionsOf(body: string): Sections {
  const lines = cleanLines(body)
  const headings = headingsOf(lines)
  const parts = { requirements: [] as string[], research: [] as string[], later: [] as string[] }
  const seen = new Set<string>()
  let part: keyof typeof parts = 'requirements'
  let researchLine: number | undefined
  for (const [index, line] of lines.entries()) {
    const title = headings.get(index) ?? ''
    // Research and plans have headings of their own, so only these few end a section.
    if (RESEARCH.test(title) && researchLine === undefined) {
      part = 'research'
      researchLine = index
      continue
    }
    if (AFTER_RESEARCH.test(title)) part = 'later'
    else if (part === 'later' && REQUIREMENTS.test(title) && !seen.has(title)) part = 'requirements'
    if (part === 'requirements') seen.add(title)
    if (!RULE.test(line)) parts[part].push(line)
  }
  return { requirements: parts.requirements.join('\n').trim(), research: parts.research.join('\n'), researchLine }
}

/** `*Generated: …*` or `Generated on 2026-…`, and not a sentence about generated code. */
const STAMP = /^[*_]*generated(?:[*_]*(?::.{0,60})?| (?:on |at )?\d.{0,40})$/i

/** Research without the comments and date stamps that a pipeline puts around it. Empty when nothing else is there. */
export function researchText(text: string): string {
  const lines = withoutComments(cleanLines(text).join('\n')).split('\n')
  const kept = lines.filter((line) => !RULE.test(line) && !STAMP.test(line))
  return kept.some((line) => !line.startsWith('#') && /[\p{L}\p{N}]/u.test(line)) ? kept.join('\n').trim() : ''
}
