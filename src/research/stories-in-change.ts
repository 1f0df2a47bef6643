// Every run of the gate asks this, so no parser is loaded until a changed file looks like a story.
import type { Change } from '../model/change.js'
import { nameOf } from '../model/paths.js'
import type { Settings } from '../model/settings.js'
import type { TouchedStory } from './compare.js'
import { looksLikeStory, RESEARCH_FILE, storiesBeside } from './layout.js'

export async function touchedStories(change: Change, settings: Pick<Settings, 'stories'>): Promise<TouchedStory[]> {
  const markdown = change.files.filter(({ path }) => /\.(md|markdown|mdx)$/i.test(path))
  if (markdown.length === 0) return []
  const { matcher } = await import('../system/globs.js')
  const oldPaths = new Map(markdown.map(({ path, oldPath }) => [path, oldPath]))
  const paths = markdown
    .flatMap(({ path, oldPath }) => [path, oldPath ?? path])
    .flatMap((path) => (nameOf(path) === RESEARCH_FILE ? storiesBeside(path) : [path]))

  const touched = await Promise.all(
    [...new Set(paths)].filter(matcher(settings.stories)).map(async (path) => {
      const text = await change.head.text(path)
      if (text === undefined) return []
      const oldPath = oldPaths.has(path) ? oldPaths.get(path) : path
      const oldText = oldPath === undefined ? undefined : await change.base?.text(oldPath)
      if (!looksLikeStory(text) && !looksLikeStory(oldText)) return []
      const { compareStory } = await import('./compare.js')
      return (
        (await compareStory(
          change,
          { path, text },
          oldPath && oldText ? { path: oldPath, text: oldText } : undefined,
        )) ?? []
      )
    }),
  )
  return touched.flat()
}
