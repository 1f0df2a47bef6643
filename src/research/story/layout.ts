// What can be told of a story without a parser, so that a repository with no stories loads none.

import { decodeText } from '../../system/text.js'
import { folderOf, nameOf, within } from '../../types/paths.js'

const RESEARCH_FILE = 'research.md'

export interface FrontMatterOffsets {
  /** Offsets of the YAML between the two rules. */
  start: number
  end: number
  /** Offset of the body. Absent when the front matter is never closed. */
  body?: number
}

export function frontMatterOf(text: string): FrontMatterOffsets | undefined {
  const start = /^\s*---[ \t]*(\r{0,2}\n|\r)/.exec(text)?.[0].length
  if (start === undefined) return undefined
  const close = /(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start))
  return close
    ? { start, end: start + close.index, body: start + close.index + close[0].length }
    : { start, end: text.length }
}

/** Whether its front matter names these keys, even in YAML that is broken. */
export function mentionsKeys(text: string, ...keys: string[]): boolean {
  const parts = frontMatterOf(text)
  const yaml = parts ? text.slice(parts.start, parts.end) : ''
  // Research and plans open with a rule and `*Generated: …*`, and their code samples have keys too.
  if (yaml.trimStart().startsWith('*')) return false
  return keys.every((key) => new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`, 'm').test(yaml))
}

export const looksLikeStory = (text: string | undefined): text is string =>
  text !== undefined && mentionsKeys(text, 'id', 'title')

/** Also when other bytes make the file binary. */
export const holdsStory = (bytes: Buffer): boolean => looksLikeStory(decodeText(bytes) ?? bytes.toString())

export const NOT_TEXT = { line: 1, problem: 'the story is not text' }

export const isResearchFile = (path: string): boolean => nameOf(path) === RESEARCH_FILE

export const mayBeStory = (path: string): boolean => /\.(md|markdown|mdx)$/i.test(path) && !isResearchFile(path)

/** `S-1/story.md` or `S-1/S-1.md`. Any other story has the `research.md` beside it only while it is alone there. */
export const hasOwnFolder = (story: string): boolean =>
  ['story.md', `${nameOf(folderOf(story))}.md`.toLowerCase()].includes(nameOf(story).toLowerCase())

export const researchBeside = (story: string): string => within(folderOf(story), RESEARCH_FILE)
