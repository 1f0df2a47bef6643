// From what was typed to story files: a story, its research.md, or a folder of stories.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { InputError } from '../model/input-error.js'
import { decodeText } from '../system/text.js'
import { looksLikeStory, RESEARCH_FILE, storiesBeside } from './layout.js'
import type { StoryFile } from './story-file.js'

const slashed = (path: string): string => path.replaceAll(sep, '/')

function storiesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return ['.git', 'node_modules'].includes(entry.name) ? [] : storiesUnder(path)
    return entry.isFile() && /\.md$/i.test(path) && looksLikeStory(decodeText(readFileSync(path))) ? [path] : []
  })
}

function filesNamed(path: string): string[] {
  if (statSync(path).isDirectory()) return storiesUnder(path)
  const story = basename(path) === RESEARCH_FILE ? storiesBeside(slashed(path)).find(existsSync) : undefined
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
