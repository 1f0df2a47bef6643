import { memoize } from '../../../system/once.js'
import type { Snapshot } from '../../../types/change.js'
import { folderOf, upwardFrom, within } from '../../../types/paths.js'
import { quoted } from './excerpts.js'
import type { Reader } from './reader.js'

const NAMES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md']
const MAX_CHARACTERS = 12_000

export interface Guideline {
  path: string
  text: string
}

/** The guidelines for a file: those in its folder and in each above it, the root's first. */
export function guidelineFinder(policy: Snapshot): (path: string) => Promise<Guideline[]> {
  const inFolder = memoize(async (folder: string) => {
    const paths = NAMES.map((name) => within(folder, name))
    const found = await Promise.all(
      paths.map(async (path) => ({ path, text: (await policy.text(path))?.trim() ?? '' })),
    )
    return found.filter(({ text }) => text !== '')
  })
  return async (path) => (await Promise.all(upwardFrom(folderOf(path)).reverse().map(inFolder))).flat()
}

/** Short guidelines are shown whole, and long ones share the room that is left. */
export async function showGuidelines(reader: Reader, all: readonly Guideline[]): Promise<string> {
  const distinct = [...new Map(all.map((guideline) => [guideline.text, guideline])).values()]
  const shown = new Map<Guideline, string>()
  let room = MAX_CHARACTERS
  for (const guideline of distinct.toSorted((a, b) => a.text.length - b.text.length)) {
    const text = await reader.mask(guideline.text, guideline.path)
    const share = Math.floor(room / (distinct.length - shown.size))
    const body = text.length > share ? `${text.slice(0, share)}\n(The rest is left out.)` : text
    shown.set(guideline, `<guidelines from=${quoted(guideline.path)}>\n${body}\n</guidelines>`)
    room -= Math.min(share, text.length)
  }
  return distinct.map((guideline) => shown.get(guideline)).join('\n\n')
}
