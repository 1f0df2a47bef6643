// Whose `research.md` it is, in a commit. Stories that share a folder share no research.
import type { Snapshot } from '../../types/change.js'
import { folderOf } from '../../types/paths.js'
import { hasOwnFolder, looksLikeStory, mayBeStory } from './layout.js'

async function markdownBeside(snapshot: Snapshot, path: string): Promise<string[]> {
  const folder = folderOf(path)
  return (await snapshot.paths()).filter((other) => other !== path && mayBeStory(other) && folderOf(other) === folder)
}

export async function ownsResearch(snapshot: Snapshot, story: string): Promise<boolean> {
  if (hasOwnFolder(story)) return true
  for (const other of await markdownBeside(snapshot, story))
    if (looksLikeStory(await snapshot.text(other))) return false
  return true
}

/** The files that this `research.md` belongs to, if they are stories. */
export async function ownersOf(snapshot: Snapshot, research: string): Promise<string[]> {
  const beside = await markdownBeside(snapshot, research)
  const owns = await Promise.all(beside.map((path) => ownsResearch(snapshot, path)))
  return beside.filter((_, index) => owns[index])
}
