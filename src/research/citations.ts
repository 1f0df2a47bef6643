// Checks the paths that research cites against the repository, so that the judge need not take its word.
import { splitLines } from '../change/lines.js'
import { suffixIndex } from '../change/suffix-index.js'
import { holdsCredentials } from '../claude/scope.js'
import type { Snapshot } from '../model/change.js'
import { nameOf } from '../model/paths.js'
import { maskSecrets } from '../scanner/mask.js'
import { memoize, once } from '../system/once.js'

const MAX_CITATIONS = 80
const MAX_LINES = 30
const MAX_LINE_LENGTH = 200
const MAX_QUOTED_CHARACTERS = 16_000
const MAX_QUOTED_FILE_BYTES = 1024 * 1024

interface Citation {
  path: string
  from?: number
  to?: number
}

const CITATION = /^(.+?)(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?(?:[:,][\d,-]+)?)?$/
const WORDS = /[\p{L}\p{N}_@.][\p{L}\p{N}_@+$./\\-]*(?:(?::L?|#L)\d+(?:[-–]L?\d+)?)?/gu
const LINES_IN_WORDS = /`? \(?lines? (\d+(?:[-–]\d+)?)/gi

/** Everything that may be a path, in order. Code spans come whole too, since a path may hold spaces and brackets. */
function candidatesIn(research: string): Citation[] {
  const text = research
    .replace(/\b[a-z]{3,8}:\/\/\S+/gi, ' ')
    .replace(LINES_IN_WORDS, (all, lines) => `:${lines}${all[0] === '`' ? '`' : ''}`)
  const spans = /`([^`\n]{1,300})`/g
  const whole = [...text.matchAll(spans)]
    .map(([, span = '']) => span)
    .filter((span) => /^[^'"=;]+\.\w+(:[\d-]+)?$/.test(span))
  const words = [...text.matchAll(WORDS)].map(([word]) => word.replace(/[.\\]+$/, ''))
  return [...new Set([...whole, ...words])].flatMap((candidate) => {
    const [, path = '', from, to = from] = CITATION.exec(candidate.slice(0, 400)) ?? []
    const clean = path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')
    if (!/[./]/.test(clean) && !from) return []
    return [{ path: clean, ...(from && { from: Number(from), to: Math.max(Number(from), Number(to)) }) }]
  })
}

/** `story.title` and `and/or` are not worth reporting as missing files. */
const isSurelyPath = ({ path, from }: Citation): boolean =>
  /^\S+\.[a-z]\w{0,7}$/i.test(path) && (path.includes('/') || from !== undefined)

/** Wider than what a reviewer may not read, since a judge loses little by it. */
const mayHoldSecrets = (path: string): boolean =>
  holdsCredentials(path.toLowerCase()) || /^\.(env|npmrc$)/i.test(nameOf(path))

/** Gives the evidence for a text: a line for each cited path, and the cited lines. */
export function citationChecker(
  snapshot: () => Promise<Snapshot>,
  isExcluded?: (path: string) => boolean,
): (research: string) => Promise<string> {
  const index = once(async () => suffixIndex(await (await snapshot()).paths()))
  // The whole file is masked, since a cited range may hold the middle of a private key.
  const linesOf = memoize(async (path: string) => {
    const files = await snapshot()
    const quotable =
      !mayHoldSecrets(path) && !isExcluded?.(path) && ((await files.size(path)) ?? 0) <= MAX_QUOTED_FILE_BYTES
    const text = quotable ? await files.text(path) : undefined
    return text === undefined ? undefined : splitLines(await maskSecrets(text, path))
  })

  async function check({ path, from, to = 0 }: Citation, matches: readonly string[]): Promise<[string, string?]> {
    const found = matches.includes(path) ? path : matches.length === 1 ? matches[0] : undefined
    if (matches.length === 0) return ['no such file']
    if (!found) return [`${matches.length} files have this name, such as ${matches.slice(0, 3).join(', ')}`]
    const exists = found === path ? 'exists' : `exists as ${found}`
    if (from === undefined) return [exists]
    const lines = await linesOf(found)
    if (!lines) return [`${exists}; its lines are not shown`]
    if (from < 1 || from > lines.length) return [`${exists}, but has only ${lines.length} lines`]
    const shown = lines.slice(from - 1, Math.min(to, from - 1 + MAX_LINES))
    return [
      to > lines.length ? `${exists}, and ends at line ${lines.length}` : exists,
      shown.map((line, offset) => `  ${from + offset}| ${line.slice(0, MAX_LINE_LENGTH)}`).join('\n'),
    ]
  }

  return async (research) => {
    const endingIn = await index()
    const cited = candidatesIn(research)
      .map((citation) => ({ citation, matches: endingIn(citation.path) }))
      .filter(({ citation, matches }) => matches.length > 0 || isSurelyPath(citation))
    const entries: string[] = []
    let room = MAX_QUOTED_CHARACTERS
    for (const { citation, matches } of cited.slice(0, MAX_CITATIONS)) {
      const { path, from, to } = citation
      const [result, quoted = ''] = await check(citation, matches)
      entries.push(`- ${path}${from === undefined ? '' : `:${from}`}${to === from ? '' : `-${to}`}: ${result}`)
      if (quoted && quoted.length <= room) entries.push(quoted)
      if (quoted.length <= room) room -= quoted.length
    }
    if (cited.length > MAX_CITATIONS) entries.push(`${cited.length - MAX_CITATIONS} more citations were not checked.`)
    return entries.join('\n') || 'The research cites no file.'
  }
}
