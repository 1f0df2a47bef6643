// The commits of a pull request, however it was checked out.
import type { Pull } from '../../github/pull.js'
import type { Range } from '../../types/change.js'
import { InputError } from '../../types/input-error.js'
import type { Commits } from './commits.js'

export interface EventRange extends Range {
  /** Where the pull request left its base branch: the old side of the diff that GitHub shows. */
  forkPoint?: string
}

/** The event's `base.sha` can be older than the branch, and policy must not come from an old commit. */
async function baseTip({ base }: Pull, commits: Commits): Promise<string> {
  const offline = (): Promise<string | undefined> => commits.local(`refs/remotes/origin/${base.ref}`)
  return (await commits.tip(`refs/heads/${base.ref}`).catch(offline)) ?? base.sha
}

/** `eventCommit` is GITHUB_SHA. Only in that merge is the first parent known to be the base branch. */
export async function pullRange(
  pull: Pull,
  eventCommit: string,
  checkedOut: string,
  commits: Commits,
): Promise<EventRange> {
  const head = pull.head.sha
  const expected = { commits: pull.commits ?? 0 }
  const [first, second] = await commits.parents(checkedOut)
  if (checkedOut === eventCommit && first && second === head) {
    await commits.ensureFetched([head, first], expected.commits)
    // The change is known without it. It serves suggestions, and the search of the pull request's earlier commits.
    const forkPoint = await commits.forkPoint(head, first, { ...expected, cheaply: true }).catch(() => undefined)
    return { base: first, head, policy: first, forkPoint }
  }

  let policy = await baseTip(pull, commits)
  let forkPoint = await commits.forkPoint(head, policy, expected)
  const merged = forkPoint === head
  if (merged) {
    // Against a branch that has merged it, the change would seem empty.
    policy = pull.base.sha
    forkPoint = await commits.forkPoint(head, policy, expected)
  }
  if (!forkPoint)
    throw new InputError(
      `The pull request has no commit in common with ${pull.base.ref}, so its changes are not known.`,
    )
  const range = { base: forkPoint, head, policy, forkPoint }
  if (checkedOut === head) return range

  // An earlier step may have committed on top of the pull request, or merged the base into it.
  const holdsHead =
    !merged && (await commits.forkPoint(checkedOut, head, { cheaply: true }).catch(() => undefined)) === head
  if (holdsHead) return { ...range, base: (await commits.forkPoint(checkedOut, policy)) ?? forkPoint }
  return { ...range, detached: head }
}
