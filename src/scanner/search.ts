// Finds the files that hold a word, so that the scanner reads few files beyond the changed ones.
import pLimit from 'p-limit'
import { git, records } from '../system/git.js'
import type { Change, Snapshot } from '../types/change.js'
import { messageOf } from '../types/input-error.js'
import { extensionOf } from '../types/paths.js'

/** The head's files with one of these extensions that may contain one of the words. */
export type Search = (words: readonly string[], extensions: readonly string[]) => Promise<string[]>

const READS_AT_ONCE = 32

export const escapeRegExp = (text: string): string => text.replace(/\W/g, '\\$&')

export const anyOfNames = (names: Iterable<string>): RegExp =>
  new RegExp(`(?<![\\w$])(?:${[...names].map(escapeRegExp).join('|')})(?![\\w$])`)

export const searchByReading =
  (snapshot: Snapshot): Search =>
  async (words, extensions) => {
    const pattern = new RegExp(words.map(escapeRegExp).join('|'))
    const paths = (await snapshot.paths()).filter((path) => extensions.includes(extensionOf(path)))
    const holds = await pLimit(READS_AT_ONCE).map(paths, async (path) =>
      pattern.test((await snapshot.text(path)) ?? ''),
    )
    return paths.filter((_, at) => holds[at])
  }

/** Below this many files, reading them is quicker than starting git. */
const FEW_FILES = 200
const MAX_WORDS = 200

/** Untouched files are the base commit's, which git searches many times faster than they can be read from it. */
export const searchIn =
  ({ root, baseCommit, head, files, outside }: Change): Search =>
  async (words, extensions) => {
    const paths = (await head.paths()).filter((path) => extensions.includes(extensionOf(path)))
    if (!baseCommit || paths.length < FEW_FILES || words.length > MAX_WORDS)
      return searchByReading(head)(words, extensions)
    const args = [
      'grep',
      '-lzIF',
      '--no-color',
      ...words.flatMap((word) => ['-e', word]),
      baseCommit,
      '--',
      ...extensions.map((one) => `*${one}`),
    ]
    const listing = await git(root, args, { env: { GIT_LITERAL_PATHSPECS: '0' } }).catch((error) =>
      // With no match git prints nothing, and exits with 1.
      messageOf(error).endsWith('exit status 1') ? '' : undefined,
    )
    if (listing === undefined) return searchByReading(head)(words, extensions)
    const found = new Set([
      ...records(listing).map((one) => one.slice(baseCommit.length + 1)),
      ...[...files, ...outside].map(({ path }) => path),
    ])
    return paths.filter((path) => found.has(path))
  }
