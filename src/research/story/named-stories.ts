// From what was typed to story files: a story, its research.md, or a folder of stories.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { InputError } from '../../types/input-error.js'
import { isResearchFile } from './layout.js'
import type { StoryFile } from './story-file.js'
import { ownsResearchOnDisk, slashed, storiesIn } from './story-folder.js'

const storiesUnder = (folder: string): string[] => [
  ...storiesIn(folder),
  ...readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
    .flatMap((entry) => storiesUnder(join(folder, entry.name))),
]

function filesNamed(path: string): string[] {
  if (statSync(path).isDirectory()) return storiesUnder(path).sort()
  const story = isResearchFile(slashed(path)) ? storiesIn(dirname(path)).find(ownsResearchOnDisk) : undefined
  return [story ?? path]
}

/** Each story once, named from `root`. Throws an InputError for every path that leads to nothing. */
export function namedStories(paths: readonly string[], cwd: string, root: string): StoryFile[] {
  const problems: string[] = []
  const files = paths.flatMap((typed) => {
    const path = resolve(cwd, typed)
    const found = existsSync(path) ? filesNamed(path) : undefined
    if (!found?.length) problems.push(`${typed}: ${found ? 'this folder holds no story' : 'no such file'}.`)
    return (found ?? []).map((file) => realpathSync(file))
  })
  if (problems.length > 0) throw new InputError(problems)
  return [...new Set(files)].map((file) => {
    const path = relative(realpathSync(root), file)
    return { file, path: slashed(path.startsWith(`..${sep}`) || isAbsolute(path) ? file : path) }
  })
}
