// What people and earlier runs have said on one pull request.
import { once } from '../system/once.js'
import { distinct } from '../types/lists.js'
import type { StoredState } from '../types/report.js'
import { type Api, type Connection, explain } from './api.js'
import { approverAmong } from './approvals.js'
import { storedInCheckRuns } from './check-run.js'
import { type AcceptedCommands, acceptedCommands } from './commands/accept.js'
import { listComments, listReviews, listThreadComments } from './comments.js'
import { gateComments, latestState } from './report-comment.js'

const READ_MS = 10_000

/** A merge queue's event names only the number. The gate's comment then supplies the author and the head. */
export interface PullRequestRef {
  number: number
  author?: string
  head?: string
  /** The head before the push that this run is for. */
  before?: string
}

export interface PullRequestRecord extends AcceptedCommands {
  head?: string
  /** From the comment and the check runs. */
  memory: StoredState
  /** From the comment alone. */
  inComment?: StoredState
  approver(): Promise<string | undefined>
}

/** It never rejects: what cannot be read is said in `notes`. */
export async function readPullRequest(
  connection: Connection,
  pull: PullRequestRef,
  name: string,
  signal?: AbortSignal,
): Promise<PullRequestRecord> {
  const api: Api = connection(READ_MS, signal)
  const failures = new Set<string>()
  const orNone = <T>(list: Promise<T[]>): Promise<T[]> =>
    list.catch((error: unknown) => {
      failures.add(
        `Waivers and earlier results in comments could not be read: ${explain(error, 'pull-requests: read')}.`,
      )
      return []
    })
  const [comments, reviews, threadComments] = await Promise.all([
    orNone(listComments(api, pull.number)),
    orNone(listReviews(api, pull.number)),
    orNone(listThreadComments(api, pull.number)),
  ])
  const state = latestState(await gateComments(api, comments, name))
  const { author = state?.author, head = state?.latest.head } = pull
  const [accepted, inCheckRun] = await Promise.all([
    acceptedCommands(api, { comments, reviews, threadComments }, author),
    storedInCheckRuns(api, name, distinct([head, pull.before, state?.latest.head].flatMap((commit) => commit ?? []))),
  ])
  const stored = distinct([...(state?.memory.reviews ?? []), ...inCheckRun])
  return {
    ...accepted,
    notes: [...failures, ...accepted.notes],
    head,
    memory: { ...state?.memory, ...(stored.length > 0 && { reviews: stored }) },
    inComment: state?.memory,
    // Asked after the checks, so it needs a deadline of its own.
    approver: once(() => approverAmong(connection(READ_MS, signal), reviews, { head, author })),
  }
}
