import type { Api } from './api.js'
import { whyMayNotWaive } from './commands/permission.js'
import type { Review } from './comments.js'

/** Anyone can approve, and each approver costs a request. */
const MAX_APPROVERS = 10

/** Someone other than the author, who may waive, and whose last word is an approval of this commit. */
export async function approverAmong(
  api: Api,
  reviews: readonly Review[],
  { head, author }: { head?: string; author?: string },
): Promise<string | undefined> {
  if (!head || !author) return undefined
  // A later review that only comments leaves an approval standing.
  const decisive = reviews.filter(({ state = '' }) => ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'].includes(state))
  const approvals = [...new Map(decisive.map((review) => [review.user?.login, review])).values()]
    .filter(({ state, commit_id, user }) => state === 'APPROVED' && commit_id === head && user?.type !== 'Bot')
    .sort((a, b) => Number(a.author_association === 'NONE') - Number(b.author_association === 'NONE'))
    .flatMap(({ user }) => (user && user.login.toLowerCase() !== author.toLowerCase() ? user.login : []))
  for (const login of approvals.slice(0, MAX_APPROVERS)) if (!(await whyMayNotWaive(api, login, author))) return login
  return undefined
}
