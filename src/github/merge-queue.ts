// A merge queue entry is judged together with the entries ahead of it, since a group may merge on its last entry's checks.
import * as z from 'zod'
import { memoize } from '../system/once.js'
import type { PullRequestState } from '../types/host.js'
import type { Api, Connection } from './api.js'
import { getPull } from './pull.js'
import { type PullRequestRecord, readPullRequest } from './read-pull-request.js'

const LOOK_UP_MS = 10_000
/** GitHub lists no more of a pull request's files. */
const MAX_LISTED_FILES = 3000

/** From a name such as `gh-readonly-queue/main/pr-7-<commit>`, where the commit is the entry's parent. */
export function queueEntryOf(ref: string): { number: number; parent: string } | undefined {
  const [, number, parent = ''] = /\/pr-(\d+)-([^/]*)$/.exec(ref) ?? []
  return number ? { number: Number(number), parent } : undefined
}

/** The pull requests whose entries lead up to `parent`, nearest first. Commit messages are their authors' to write, so refs are used. */
export async function entriesAhead(api: Api, branch: string, parent: string): Promise<number[]> {
  const refs = await api.call(
    'GET /repos/{owner}/{repo}/git/matching-refs/{ref}',
    { ref: `heads/gh-readonly-queue/${branch}/` },
    z.array(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) })),
  )
  const byCommit = new Map(refs.map(({ ref, object }) => [object.sha, queueEntryOf(ref)]))
  const ahead = new Set<number>()
  for (let entry = byCommit.get(parent); entry && !ahead.has(entry.number); entry = byCommit.get(entry.parent))
    ahead.add(entry.number)
  return [...ahead]
}

/** Undefined when they are not all known. */
async function filesOf(api: Api, number: number): Promise<Set<string> | undefined> {
  const File = z.object({ filename: z.string(), previous_filename: z.string().optional() })
  const files = await api
    .list('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', { pull_number: number }, File)
    .catch(() => undefined)
  if (!files || files.length >= MAX_LISTED_FILES) return undefined
  return new Set(files.flatMap(({ filename, previous_filename = filename }) => [filename, previous_filename]))
}

/** The waivers and results of all these pull requests. The first is the entry's own. */
export async function readQueue(
  connection: Connection,
  numbers: readonly number[],
  name: string,
  signal: AbortSignal,
): Promise<PullRequestState> {
  const api = (): Api => connection(LOOK_UP_MS, signal)
  const entries = await Promise.all(
    numbers.map(async (number): Promise<PullRequestRecord & { number: number }> => {
      const pull = await getPull(api(), number).catch(() => undefined)
      const ref = { number, author: pull?.user?.login, head: pull?.head.sha }
      return { number, ...(await readPullRequest(connection, ref, name, signal)) }
    }),
  )
  const files = memoize((number: number) => filesOf(api(), number))
  const stories = entries.flatMap(({ memory }) => memory.research?.stories ?? [])
  return {
    waivers: entries.flatMap(({ waivers }) => waivers),
    unblocks: entries.flatMap(({ unblocks }) => unblocks),
    notes: entries.flatMap(({ notes }) => notes),
    queued: entries[0]?.head,
    memory: {
      reviews: entries.flatMap(({ memory }) => memory.reviews ?? []),
      research: { version: 1, stories },
      failures: Object.fromEntries(entries.flatMap(({ memory }) => Object.entries(memory.failures ?? {}))),
    },
    async approverOf(path) {
      const changesIt = await Promise.all(
        entries.map(async ({ number }) => entries.length === 1 || !path || ((await files(number))?.has(path) ?? true)),
      )
      // A file that no known entry changes comes from one that was not found, so nobody is known to have approved it.
      const approvers = await Promise.all(
        entries.filter((_, index) => changesIt[index]).map((entry) => entry.approver()),
      )
      return approvers.includes(undefined) ? undefined : approvers[0]
    },
  }
}
