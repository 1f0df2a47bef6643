// Questions about commits, answered in a shallow checkout by fetching as little as it takes.
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { git, tryGit } from '../../system/git.js'
import { once } from '../../system/once.js'
import type { Remote } from './remote.js'

/** What git itself sends for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1
const SOME_HISTORY = 300
const DEEPER = [SOME_HISTORY, 10 * SOME_HISTORY]
const SPARE_DEPTH = 20

export interface Commits {
  /** The commit that a name means here, without fetching. */
  local(name: string): Promise<string | undefined>
  tip: Remote['tip']
  /** As the commit records them, also at the edge of a shallow clone. */
  parents(commit: string): Promise<string[]>
  /** Fetches those that are absent, with about `commits` of history. */
  ensureFetched(wanted: readonly string[], commits?: number): Promise<void>
  /** Fetches a few hundred of its ancestors, so that a name such as `HEAD~3` has a meaning. */
  deepen(commit: string): Promise<void>
  /**
   * The merge base, with every commit since. `commits` is how many are expected. Undefined when there is none, or with
   * `cheaply` when it would take the whole history to tell.
   */
  forkPoint(head: string, other: string, options?: { commits?: number; cheaply?: boolean }): Promise<string | undefined>
}

export function commitsOf(root: string, remote: Remote): Commits {
  const shallowFile = once(async () => resolve(root, (await git(root, ['rev-parse', '--git-path', 'shallow'])).trim()))
  const shallowCommits = async (): Promise<Set<string>> => {
    const file = await shallowFile()
    return new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [])
  }
  const local: Commits['local'] = (name) =>
    tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])

  // `--depth` also shortens, so it is counted from the history that the checkout came with.
  const checkedOutDepth = once(async () => Number(await tryGit(root, ['rev-list', '--count', 'HEAD'])) || 0)
  async function fetch(wanted: readonly string[], depth: number): Promise<void> {
    const cut = await shallowCommits()
    // A commit that is here is deepened from its edges, since an earlier step may have made it and not pushed it.
    const lacking = async (commit: string): Promise<string[]> => {
      const oldest = await tryGit(root, ['rev-list', '--max-parents=0', commit, '--'])
      return oldest?.split('\n').filter((one) => cut.has(one)) ?? [commit]
    }
    const from = [...new Set((await Promise.all(wanted.map(lacking))).flat())]
    if (from.length === 0) return
    await remote.fetch(from, cut.size > 0 ? Math.min(WHOLE_HISTORY, depth + (await checkedOutDepth())) : undefined)
  }

  const ensureFetched: Commits['ensureFetched'] = async (wanted, commits = 0) => {
    const found = await Promise.all(wanted.map(local))
    if (found.includes(undefined)) await fetch(wanted, commits + SPARE_DEPTH)
  }

  /** Whether history is cut off where a nearer merge base, or more of the change, could lie. */
  async function isCutShort(head: string, other: string, base: string | undefined): Promise<boolean> {
    const cut = await shallowCommits()
    if (cut.size === 0 || !base) return cut.size > 0
    const since = Number.parseInt(await git(root, ['rev-list', '--timestamp', '--max-count=1', base]), 10)
    const lines = (await git(root, ['rev-list', '--timestamp', '--left-right', `${head}...${other}`])).split('\n')
    return lines.some((line) => {
      const [, time, side, commit = ''] = /^(\d+) ([<>])(\w+)$/.exec(line) ?? []
      return cut.has(commit) && (side === '<' || Number(time) >= since)
    })
  }

  return {
    local,
    ensureFetched,
    tip: remote.tip,
    deepen: (commit) => fetch([commit], SOME_HISTORY),
    async parents(commit) {
      const [header = ''] = (await git(root, ['cat-file', 'commit', commit])).split('\n\n')
      return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent)
    },
    async forkPoint(head, other, { commits = 0, cheaply = false } = {}) {
      await ensureFetched([head, other], commits)
      const depths = [...DEEPER.map((depth) => depth + commits), ...(cheaply ? [] : [WHOLE_HISTORY])]
      for (;;) {
        const base = await tryGit(root, ['merge-base', head, other])
        if (!(await isCutShort(head, other, base))) return base
        const depth = depths.shift()
        if (depth === undefined) return cheaply ? undefined : base
        await fetch([head, other], depth)
      }
    },
  }
}
