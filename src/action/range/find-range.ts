// Which commits the gate compares, for every event.
import { readdirSync } from 'node:fs'
import { isToolCheck } from '../../types/check-names.js'
import { InputError, messageOf } from '../../types/input-error.js'
import type { Settings } from '../../types/settings.js'
import type { Event } from '../event.js'
import type { Job } from '../job.js'
import { branchRange, defaultTip } from './branch-range.js'
import { type Commits, commitsOf } from './commits.js'
import { type EventRange, pullRange } from './pull-range.js'
import { openRemote } from './remote.js'

const NO_PULL =
  "This commit's pull request was not found, so there is no comment and no waiver, and the config file is the default branch's. Finding it takes the permission `pull-requests: read`."

/** The entry and all those ahead of it, against the target branch and under its config. */
async function queueRange(
  { head, parent, target, pull }: Event & { kind: 'queue' },
  commits: Commits,
): Promise<EventRange> {
  const tip = target === undefined ? parent : await commits.tip(`refs/heads/${target}`)
  if (!tip) throw new Error(`the repository has no branch ${target}`)
  const base = await commits.forkPoint(head, tip, { commits: pull?.commits })
  if (!base) throw new Error(`the entry has no commit in common with ${target}`)
  if (base !== head) return { base, head, policy: tip }
  // The entry has merged since, and would seem empty.
  await commits.ensureFetched([parent])
  return { base: parent, head, policy: parent }
}

async function eventRange(
  event: Event,
  checkedOut: string,
  commits: Commits,
  given: Partial<Settings>,
): Promise<EventRange> {
  if (event.kind === 'pull') return pullRange(event.pull, event.sha, checkedOut, commits)
  const head = event.kind === 'queue' || event.kind === 'run' ? event.head : checkedOut
  const detached = head === checkedOut ? undefined : head
  if (event.kind === 'queue') return { ...(await queueRange(event, commits)), detached }
  const proposed = event.kind === 'run' && event.proposed
  const policy = event.fork || proposed ? await defaultTip(event, commits) : undefined
  if ((event.fork || proposed) && !policy) throw new Error('the repository has no default branch')
  await commits.ensureFetched(policy ? [head, policy] : [head])
  const needsBase = !given.all && !given.base && !given.merge_reports
  const range: EventRange = needsBase ? await branchRange(event, head, commits) : { head }
  return { ...range, detached, policy, notes: [...(proposed ? [NO_PULL] : []), ...(range.notes ?? [])] }
}

async function namedBase(name: string, tree: string, commits: Commits): Promise<string> {
  const branch = name.replace(/^(refs\/remotes\/)?origin\//, '')
  const deepened = async (): Promise<string | undefined> => {
    await commits.deepen(tree)
    return commits.local(name)
  }
  const fetched = async (): Promise<string | undefined> => {
    const commit = /^[0-9a-f]{40,64}$/.test(name)
      ? name
      : await commits.tip(`refs/heads/${branch}`, `refs/tags/${name}`, name)
    if (!commit) return deepened()
    await commits.ensureFetched([commit])
    return commit
  }
  const commit =
    (await commits.local(name)) ??
    (await commits.local(`refs/remotes/origin/${name}`)) ??
    (await fetched().catch((error: unknown) => {
      throw new InputError(`base: "${name}" could not be fetched: ${messageOf(error)}`)
    }))
  if (!commit)
    throw new InputError(`base: git knows no branch, tag or commit "${name}". Set base to another, or leave it out.`)
  const base = await commits.forkPoint(tree, commit)
  if (!base) throw new InputError(`base: ${name} has no commit in common with the checked-out one.`)
  return base
}

function withoutGit(root: string, event: Event, given: Partial<Settings>): EventRange {
  if (given.merge_reports) return { head: event.head }
  if (readdirSync(root).length === 0)
    throw new InputError('The repository is not checked out. Add a step with actions/checkout before this one.')
  if (given.changed_files || given.all) return { head: event.head }
  throw new InputError(
    `${root} is not a git checkout, so the change is not known. Run actions/checkout first, with git installed, and point working_directory at it; or set changed_files or all.`,
  )
}

export async function findRange(root: string, given: Partial<Settings>, event: Event, job: Job): Promise<EventRange> {
  const remote = openRemote(root, job, given.github_token)
  const commits = commitsOf(root, remote)
  const checkedOut = await commits.local('HEAD')
  if (!checkedOut) return withoutGit(root, event, given)
  try {
    await remote.allowLazyFetches()
    const range = await eventRange(event, checkedOut, commits, given)
    const named = given.base && !given.all && (await namedBase(given.base, range.detached ?? checkedOut, commits))
    const elsewhere = `The workspace holds ${checkedOut.slice(0, 7)}, not the commit that this ${event.name} event is about, so no tool can run on the change.`
    const runsTools = !given.merge_reports && (given.checks?.some(isToolCheck) ?? true)
    return {
      ...range,
      base: given.all ? undefined : named || range.base,
      notes: [...(range.notes ?? []), ...(range.detached && runsTools ? [elsewhere] : [])],
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(
      `The commits of this ${event.name} event could not be fetched, so nothing was checked: ${messageOf(error)}. github_token needs the permission contents: read; or check out with fetch-depth: 0.`,
    )
  }
}
