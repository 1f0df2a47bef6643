// Every run of the gate asks this, so no parser is loaded until a changed file looks like a story.
import { excludedBy as matchedBy } from '../change/exclusions.js'
import type { Change } from '../types/change.js'
import type { Settings } from '../types/settings.js'
import type { TouchedStory } from './story/compare.js'
import { holdsStory, isResearchFile, looksLikeStory, mayBeStory, NOT_TEXT } from './story/layout.js'
import { ownersOf } from './story/research-owner.js'

async function touchedStory(change: Change, path: string, oldPath?: string): Promise<TouchedStory | undefined> {
  if ((await change.head.size(path)) === undefined) return undefined
  const text = await change.head.text(path)
  const oldText = oldPath === undefined ? undefined : await change.base?.text(oldPath)
  if (text === undefined) {
    // A few stray bytes must not hide a story from the judge.
    const bytes = await change.head.read(path)
    const isStory = looksLikeStory(oldText) || (bytes !== undefined && holdsStory(bytes))
    return isStory ? { path, story: NOT_TEXT, researchChanged: true } : undefined
  }
  if (!looksLikeStory(text) && !looksLikeStory(oldText)) return undefined
  const { compareStory } = await import('./story/compare.js')
  return compareStory(change, { path, text }, oldPath && oldText ? { path: oldPath, text: oldText } : undefined)
}

export async function touchedStories(change: Change, settings: Pick<Settings, 'stories'>): Promise<TouchedStory[]> {
  const named = [...new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]))]
  const owners = await Promise.all(named.filter(isResearchFile).map((path) => ownersOf(change.head, path)))
  const markdown = new Set([...named.filter(mayBeStory), ...owners.flat()])
  if (markdown.size === 0) return []

  const oldPaths = new Map(change.files.map(({ path, oldPath }) => [path, oldPath]))
  const touched = await Promise.all(
    [...markdown]
      .filter(await matchedBy(settings.stories, change.folder))
      .map((path) => touchedStory(change, path, oldPaths.has(path) ? oldPaths.get(path) : path)),
  )
  return touched.filter((one) => one !== undefined)
}
