// The commits of a push, a manual run or a scheduled one.
import type { Range } from '../../types/change.js'
import { messageOf } from '../../types/input-error.js'
import type { Event } from '../event.js'
import type { Commits } from './commits.js'

const everything = (head: string, why: string): Range => ({ head, notes: [`Every file was checked: ${why}.`] })

export const defaultTip = async ({ defaultBranch }: Event, commits: Commits): Promise<string | undefined> =>
  defaultBranch === undefined
    ? commits.tip('HEAD')
    : commits.tip(`refs/heads/${defaultBranch}`).catch(async (error: unknown) => {
        const fetched = await commits.local(`refs/remotes/origin/${defaultBranch}`)
        if (!fetched) throw error
        return fetched
      })

async function againstDefault(event: Event, head: string, commits: Commits): Promise<Range> {
  const name = event.defaultBranch ?? 'the default branch'
  const occasion = event.kind === 'push' ? 'first or forced push' : `${event.name} run`
  const unrelated = `a ${occasion} has no earlier commit of ${name} to compare with`
  if (!event.fork && event.branch !== undefined && event.branch === event.defaultBranch)
    return everything(head, unrelated)
  const tip = await defaultTip(event, commits)
  const base = tip && (await commits.forkPoint(head, tip))
  if (!base) return everything(head, `this commit shares no history with ${name}`)
  if (base !== head) return { base, head, notes: [`Compared with ${name}, since this is a ${occasion}.`] }
  if (event.kind !== 'push') return everything(head, `this commit is part of ${name}`)
  return { base, head, notes: [`This push holds nothing that ${name} does not.`] }
}

export async function branchRange(event: Event, head: string, commits: Commits): Promise<Range> {
  if ((await commits.parents(head)).length === 0) return everything(head, 'this is the first commit')
  if (event.kind === 'push' && event.before) {
    const base = await commits.forkPoint(head, event.before, { commits: event.commits }).catch(() => undefined)
    if (base === event.before && base !== head) return { base, head }
  }
  return againstDefault(event, head, commits).catch((error: unknown) =>
    everything(head, `the commit to compare with could not be fetched (${messageOf(error)})`),
  )
}
