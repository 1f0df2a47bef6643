// Checks the paths that research cites against the repository, so that the judge need not take its word.
import { splitLines } from '../change/lines.js'
import { suffixIndex } from '../change/suffix-index.js'
import { holdsCredentials } from '../claude/reviewable-files.js'
import { isSource } from '../scanner/file-roles.js'
import { maskSecrets } from '../scanner/mask.js'
import { findSecrets, piecesOf } from '../scanner/secrets/find.js'
import { memoize, once } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import { nameOf } from '../types/paths.js'
import { namesIn, wordsOf } from './cited-names.js'

const MAX_CITATIONS = 80
const MAX_LINES = 30
/** One cited line is often a signature, and what is said of it shows in the next few. */
const LINES_FROM_ONE = 6
const MAX_LINE_LENGTH = 200
const MAX_QUOTED_CHARACTERS = 16_000
const MAX_QUOTED_FILE_BYTES = 1024 * 1024

interface Citation {
  path: string
  from?: number
  to?: number
  /** It was written as code. */
  marked: boolean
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
  const whole = new Set(
    [...text.matchAll(spans)].map(([, span = '']) => span).filter((span) => /^[^'"=;]+\.\w+(:[\d-]+)?$/.test(span)),
  )
  const words = [...text.matchAll(WORDS)].map(([word]) => word.replace(/[.\\]+$/, ''))
  return [...new Set([...whole, ...words])].flatMap((candidate) => {
    const [, path = '', from, to = from] = CITATION.exec(candidate.slice(0, 400)) ?? []
    const clean = path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')
    if (!/[./]/.test(clean) && !from) return []
    return [
      {
        path: clean,
        marked: whole.has(candidate),
        ...(from && { from: Number(from), to: Math.max(Number(from), Number(to)) }),
      },
    ]
  })
}

/** `story.title`, and/or and Node.js are not worth reporting as missing files. */
const isSurelyPath = ({ path, from, marked }: Citation): boolean =>
  /^\S+\.[a-z]\w{0,7}$/i.test(path) && (path.includes('/') || from !== undefined || (marked && isSource(path)))

/** Wider than what a reviewer may not read, since a judge loses little by it. */
const mayHoldSecrets = (path: string): boolean => holdsCredentials(path) || /^\.(env|npmrc$)/i.test(nameOf(path))

export interface CitationReport {
  /** A line for each cited path, with the cited lines; then a line for each name. */
  text: string
  /** The credentials in the cited files. Research may repeat one where nothing marks it as such. */
  secrets: string[]
}

/** The one file that a citation means. */
const resolved = (path: string, matches: readonly string[]): string | undefined =>
  matches.includes(path) ? path : matches.length === 1 ? matches[0] : undefined

/** What is known of a citation, and its lines. `lines` is absent when the file may not be quoted. */
function describe({ path, from, to = 0 }: Citation, matches: readonly string[], lines?: string[]): [string, string?] {
  const found = resolved(path, matches)
  if (matches.length === 0) return ['no such file']
  if (!found) return [`${matches.length} files have this name, such as ${matches.slice(0, 3).join(', ')}`]
  const exists = found === path ? 'exists' : `exists as ${found}`
  if (!lines) return [`${exists}; its lines are not shown`]
  if (from === undefined) return [exists]
  if (from < 1 || from > lines.length) return [`${exists}, but has only ${lines.length} lines`]
  const shown = lines.slice(from - 1, from - 1 + (to === from ? LINES_FROM_ONE : Math.min(to - from + 1, MAX_LINES)))
  return [
    to > lines.length ? `${exists}, and ends at line ${lines.length}` : exists,
    shown.map((line, offset) => `  ${from + offset}| ${line.slice(0, MAX_LINE_LENGTH)}`).join('\n'),
  ]
}

export function citationChecker(
  snapshot: () => Promise<Snapshot>,
  isExcluded?: (path: string) => boolean,
): (research: string) => Promise<CitationReport> {
  const index = once(async () => suffixIndex(await (await snapshot()).paths()))
  const read = memoize(async (path: string) => {
    const files = await snapshot()
    const text = ((await files.size(path)) ?? 0) <= MAX_QUOTED_FILE_BYTES ? await files.text(path) : undefined
    if (text === undefined) return undefined
    const secrets = (await findSecrets(text, path)).flatMap((secret) => piecesOf(text, secret))
    if (mayHoldSecrets(path) || isExcluded?.(path)) return { path, secrets }
    // The whole file is masked, since a cited range may hold the middle of a private key.
    const lines = splitLines(secrets.length > 0 ? await maskSecrets(text, path) : text)
    return { path, secrets, lines, words: wordsOf(lines) }
  })

  return async (research) => {
    const endingIn = await index()
    const all = candidatesIn(research)
      .map((citation) => ({ citation, matches: endingIn(citation.path) }))
      .filter(({ citation, matches }) => matches.length > 0 || isSurelyPath(citation))
    const cited = await Promise.all(
      all.slice(0, MAX_CITATIONS).map(async (one) => {
        const found = resolved(one.citation.path, one.matches)
        return { ...one, file: found === undefined ? undefined : await read(found) }
      }),
    )
    const entries: string[] = []
    let room = MAX_QUOTED_CHARACTERS
    for (const { citation, matches, file } of cited) {
      const { path, from, to } = citation
      const [result, quoted = ''] = describe(citation, matches, file?.lines)
      entries.push(`- ${path}${from === undefined ? '' : `:${from}`}${to === from ? '' : `-${to}`}: ${result}`)
      if (quoted && quoted.length <= room) entries.push(quoted)
      if (quoted.length <= room) room -= quoted.length
    }
    if (all.length > MAX_CITATIONS) entries.push(`${all.length - MAX_CITATIONS} more citations were not checked.`)

    const files = [...new Set(cited.flatMap(({ file }) => file ?? []))]
    const searched = files.flatMap(({ path, words }) => (words ? { path, words } : []))
    const names = searched.length > 0 ? namesIn(research, searched, new Set(all.map((one) => one.citation.path))) : []
    return {
      text:
        [...entries, ...(names.length > 0 ? ['', 'Names:', ...names] : [])].join('\n') || 'The research cites no file.',
      secrets: files.flatMap(({ secrets }) => secrets),
    }
  }
}
