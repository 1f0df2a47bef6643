import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { tryGit } from '../system/git.js'
import { decodeText } from '../system/text.js'
import type { PastVersion } from '../types/change.js'
import { objectsOf } from './objects.js'
import type { Entries } from './snapshot.js'

const MAX_COMMITS = 1000

/** In a shallow clone the oldest commits seem to add every file. */
async function shallowCommits(root: string): Promise<string> {
  try {
    return readFileSync(resolve(root, (await tryGit(root, ['rev-parse', '--git-path', 'shallow'])) ?? ''), 'utf8')
  } catch {
    return ''
  }
}

/** Every version of a file that a commit after `base` wrote, and that the head no longer holds. */
export async function pastVersions(root: string, base: string, head: string, final: Entries): Promise<PastVersion[]> {
  const args = ['--raw', '-z', '--no-abbrev', '--no-renames', '--no-merges', '--no-show-signature', '--format=%H']
  const log = await tryGit(root, ['log', ...args, `--max-count=${MAX_COMMITS}`, `${base}..${head}`, '--'])
  const parts = log?.split('\0') ?? []
  const versions = new Map<string, PastVersion>()
  let commit = ''
  for (let at = 0; at < parts.length; at++) {
    const record = (parts[at] ?? '').trim()
    if (!record.startsWith(':')) {
      commit = record
      continue
    }
    const [, mode = '', , id = ''] = record.split(' ')
    const path = parts[++at] ?? ''
    if (!mode.startsWith('100') || final.get(path)?.id === id) continue
    const text = async (): Promise<string | undefined> => {
      // A partial clone may lack the object.
      const bytes = await objectsOf(root)
        .read(id)
        .catch(() => undefined)
      return bytes && decodeText(bytes)
    }
    versions.set(`${id} ${path}`, { commit, path, text })
  }
  const shallow = versions.size > 0 ? await shallowCommits(root) : ''
  return [...versions.values()].filter((version) => !shallow.includes(version.commit))
}
