// Which lines GitHub shows in a pull request's diff, and so takes comments on. Its own listing stops at 3,000 files.
import { git, records } from '../../system/git.js'
import { memoize, once } from '../../system/once.js'

export interface PullCommits {
  root: string
  /** The merge base of the head and the base branch. */
  forkPoint: string
  head: string
}

/** These lines of the head commit, if they lie within one hunk. */
export type PullDiff = (path: string, start: number, end: number) => Promise<string[] | undefined>

export function pullDiff({ root, forkPoint, head }: PullCommits): PullDiff {
  const diff = (...args: string[]): Promise<string> =>
    git(root, [
      '-c',
      'diff.suppressBlankEmpty=false',
      'diff',
      '--find-renames',
      '--no-ext-diff',
      '--no-textconv',
      '--no-color',
      '--no-relative',
      forkPoint,
      head,
      ...args,
    ])

  // Without its old name, a renamed file would look wholly added.
  const oldNames = once(async () => {
    const fields = records(await diff('--name-status', '-z', '--diff-filter=R'))
    return new Map(fields.flatMap((path, index) => (index % 3 === 2 ? [[path, fields[index - 1] ?? path]] : [])))
  })
  const hunksOf = memoize(async (path: string) => {
    const oldName = (await oldNames()).get(path) ?? path
    const text = await diff('--unified=3', '--inter-hunk-context=0', '--diff-algorithm=myers', '--', path, oldName)
    return text
      .split(/\n(?=@@ )/)
      .slice(1)
      .map((hunk) => ({
        first: Number(/\+(\d+)/.exec(hunk)?.[1]),
        lines: hunk.split(/\r?\n/).flatMap((line) => (/^[ +]/.test(line) ? line.slice(1) : [])),
      }))
  })
  return async (path, start, end) => {
    const hunks = await hunksOf(path).catch(() => [])
    const hunk = hunks.find(({ first, lines }) => start >= first && end < first + lines.length)
    return hunk?.lines.slice(start - hunk.first, end - hunk.first + 1)
  }
}
