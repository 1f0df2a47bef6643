// Whose `research.md` it is, on disk. research-owner.ts answers the same for a commit.
import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { MAX_FILE_BYTES } from '../../types/change.js'
import { hasOwnFolder, holdsStory, mayBeStory, researchBeside } from './layout.js'
import type { ResearchFile } from './story.js'

export const slashed = (path: string): string => path.replaceAll(sep, '/')

/** The stories directly in a folder. */
export const storiesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && mayBeStory(entry.name))
    .map((entry) => join(folder, entry.name))
    .filter((file) => holdsStory(readFileSync(file)))

export const ownsResearchOnDisk = (file: string): boolean =>
  hasOwnFolder(slashed(file)) || storiesIn(dirname(file)).every((other) => other === file)

export function siblingOf(file: string): ResearchFile | undefined {
  const sibling = researchBeside(slashed(file))
  const stat = lstatSync(sibling, { throwIfNoEntry: false })
  if (!stat || !ownsResearchOnDisk(file)) return undefined
  return stat.isFile() && stat.size <= MAX_FILE_BYTES ? readFileSync(sibling) : 'unreadable'
}
