// What the change held on its way, and its files no longer show: earlier versions, commit messages, staged versions.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { orNothing } from '../system/files.js'
import { records, tryGit } from '../system/git.js'
import { decodeText } from '../system/text.js'
import type { PastVersion } from '../types/change.js'
import { number } from '../types/counts.js'
import { objectsOf } from './objects.js'
import type { Entries } from './snapshot.js'

export interface History {
  versions: PastVersion[]
  /** Why some of the change's commits were not read. */
  gap?: string
}

const MAX_COMMITS = 1000

/** A partial clone may lack the object. */
const textOf = (root: string, id: string) => async (): Promise<string | undefined> => {
  const bytes = await objectsOf(root)
    .read(id)
    .catch(() => undefined)
  return bytes && decodeText(bytes)
}

/** In a shallow clone the oldest commits seem to add every file. A linked work tree shares the main one's list. */
function shallowCommits(gitFolder: string): string {
  const read = (...path: string[]): string => orNothing(() => readFileSync(resolve(gitFolder, ...path), 'utf8')) ?? ''
  return read(read('commondir').trim(), 'shallow')
}

/** The messages of the commits after `base`, and every version of a file that one wrote and the head does not hold. */
export async function committedHistory(
  { root, gitFolder = '' }: { root: string; gitFolder?: string },
  { base, head }: { base: string; head: string },
  final: Entries,
): Promise<History> {
  // With -c, a merge lists the files that differ from all its parents, which are those that it wrote itself.
  const args = ['--raw', '-c', '-z', '--no-abbrev', '--no-renames', '--no-show-signature', '--format=%H %B']
  const log = await tryGit(root, ['log', ...args, `--max-count=${MAX_COMMITS + 1}`, `${base}..${head}`, '--'])
  if (log === undefined) return { versions: [], gap: "Git could not list the change's commits" }

  const parts = records(log)
  const shallow = shallowCommits(gitFolder)
  const versions = new Map<string, PastVersion>()
  const commits: string[] = []
  for (let at = 0; at < parts.length; at++) {
    const record = (parts[at] ?? '').trimStart()
    const commit = commits.at(-1) ?? ''
    if (record.startsWith(':')) {
      const parents = record.search(/[^:]/)
      const fields = record.slice(parents).split(' ')
      const [mode = '', id = '', path = ''] = [fields[parents], fields[2 * parents + 1], parts[++at]]
      if (mode.startsWith('100') && final.get(path)?.id !== id && !shallow.includes(commit))
        versions.set(`${id} ${path}`, { kind: 'committed', commit, path, text: textOf(root, id) })
    } else if (record !== '') {
      const [own = ''] = record.split(' ', 1)
      commits.push(own)
      versions.set(own, { kind: 'message', commit: own, path: '', text: async () => record.slice(own.length + 1) })
    }
  }
  const gap =
    commits.length > MAX_COMMITS
      ? `The change has more than ${number(MAX_COMMITS)} commits`
      : commits.some((commit) => shallow.includes(commit)) && 'The clone is shallow'
  return { versions: [...versions.values()], gap: gap || undefined }
}

/** The versions that are staged, of files that were edited or deleted since. The next commit would hold them. */
export const stagedVersions = (root: string, index: ReadonlyMap<string, string>): PastVersion[] =>
  [...index].map(([path, id]) => ({ kind: 'staged', commit: '', path, text: textOf(root, id) }))
