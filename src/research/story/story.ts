import { digest } from '../../system/hash.js'
import { decodeText } from '../../system/text.js'
import { type FrontMatter, lineAt, readFrontMatter, type StoryProblem } from './front-matter.js'
import { frontMatterOf, mentionsKeys } from './layout.js'
import { researchText, sectionsOf } from './sections.js'

export interface Research {
  /** Empty when there is none. */
  text: string
  /** `research.md` is there, and is not a text file. */
  unreadable: boolean
  /** Equal for research that reads the same. */
  key: string
  /** Of its heading in the story; absent when it is in `research.md`. */
  line?: number
}

export interface Story {
  id: string
  title: string
  requirements: string
  /** Equal unless the requirements were edited. */
  requirementsKey: string
  research: Research
  /** It has research, or says that it has. */
  researched: boolean
  frontMatter: FrontMatter
}

/** The content of `research.md`. A link is unreadable: it may lead anywhere, and research goes to the judge. */
export type ResearchFile = Buffer | 'unreadable'

/** Rewrapping and trailing spaces are no edit. */
const keyOf = (text: string): string => digest(text.normalize().replace(/\s+/g, ' ').trim()).slice(0, 12)

const withoutTicks = (text: string): string => text.replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[[xX]\]/gm, '$1[ ]')

/** Needs no valid front matter. */
export function readBody(text: string, sibling?: ResearchFile): { requirements: string; research: Research } {
  const start = frontMatterOf(text)?.body ?? 0
  const { requirements, research: inline, researchLine } = sectionsOf(text.slice(start))
  const beside = sibling === 'unreadable' ? undefined : sibling ? decodeText(sibling) : ''
  if (beside === undefined)
    return { requirements, research: { text: '', unreadable: true, key: digest(sibling).slice(0, 12) } }
  const own = researchText(beside)
  const chosen = own || researchText(inline)
  const line = own ? undefined : researchLine === undefined ? 1 : lineAt(text, start) + researchLine
  return { requirements, research: { text: chosen, unreadable: false, key: keyOf(chosen), line } }
}

const word = (value: unknown): string => (value === null || typeof value === 'object' ? '' : String(value ?? '').trim())

/** Undefined for markdown that is not a story. */
export function readStory(text: string, sibling?: ResearchFile): Story | StoryProblem | undefined {
  const parts = frontMatterOf(text)
  // A document may open with a rule; only what names a story's key is front matter.
  if (!parts || !(mentionsKeys(text, 'id') || mentionsKeys(text, 'title'))) return undefined
  const frontMatter = readFrontMatter(text, parts)
  if ('problem' in frontMatter) return frontMatter
  const { values } = frontMatter
  const [id, title] = [word(values.id), word(values.title)]
  if (!id || !title) return undefined
  const { requirements, research } = readBody(text, sibling)
  const claimed = /^(true|yes)$/i.test(word(values.research_complete))
  return {
    id,
    title,
    requirements,
    requirementsKey: keyOf(`${title}\n${withoutTicks(requirements)}`),
    research,
    researched: claimed || research.unreadable || research.text !== '',
    frontMatter,
  }
}

export const brokenAt = (path: string, { line, problem }: StoryProblem): string => `${path}:${line}: ${problem}.`
