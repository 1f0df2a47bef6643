// `rerun: true`: after a comment or a review that can change the verdict, starts the gate's job again. It checks nothing.
import * as z from 'zod'
import { type Api, type Connection, explain, isRefusal } from '../github/api.js'
import { approverAmong } from '../github/approvals.js'
import { acceptedCommands } from '../github/commands/accept.js'
import { Comment, listThreadComments, Review } from '../github/comments.js'
import { findGateRun, startAgain, whenEnded } from '../github/rerun.js'
import { InputError } from '../types/input-error.js'
import { readPayload } from './event.js'
import { logText, logWarning } from './log.js'
import type { Step } from './run-step.js'

const EVENTS = ['issue_comment', 'pull_request_review', 'pull_request_review_comment']
const REQUEST_MS = 20_000

const Payload = z.object({
  action: z.string().optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  pull_request: z.object({ number: z.int() }).optional(),
  comment: Comment.optional(),
  review: Review.optional(),
})
type Payload = z.infer<typeof Payload>

const Pull = z.object({
  number: z.int(),
  state: z.string().optional(),
  user: z.object({ login: z.string() }).nullish(),
  head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() }),
})
type Pull = z.infer<typeof Pull>

/** Whether the event may turn a failure into a pass. */
async function mayClear(api: Api, { issue, comment, review }: Payload, pull: Pull): Promise<boolean> {
  const author = pull.user?.login
  const firstInThread = comment?.in_reply_to_id
    ? (await listThreadComments(api, pull.number)).filter(({ id }) => id === comment.in_reply_to_id)
    : []
  const { waivers, unblocks, notes } = await acceptedCommands(
    api,
    {
      comments: issue && comment ? [comment] : [],
      reviews: review ? [review] : [],
      threadComments: !issue && comment ? [...firstInThread, comment] : [],
    },
    author,
  )
  for (const note of notes) logWarning(note)
  // Events write a review's state in lower case.
  const reviews = review ? [{ ...review, state: review.state?.toUpperCase() }] : []
  return (
    waivers.length + unblocks.length > 0 ||
    (await approverAmong(api, reviews, { head: pull.head.sha, author })) !== undefined
  )
}

/** Resolves to what happened. */
async function rerunFor(
  payload: Payload,
  number: number,
  connection: Connection,
  { inputs, job, signal }: Step,
): Promise<string> {
  const api = (): Api => connection(REQUEST_MS, signal)
  const pull = await api().call('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }, Pull)
  if (pull.state === 'closed') return 'The pull request is closed.'
  // A dismissed approval may turn a pass into a failure.
  const withdrawn = payload.action === 'dismissed'
  if (!withdrawn && !(await mayClear(api(), payload, pull))) return 'This is no command or approval that counts.'

  const found = await findGateRun(api(), { name: inputs.name, workflow: job.workflow }, pull.head.sha)
  if (!found) return 'The gate has not run on the head commit yet.'
  const run = await whenEnded(api, found, Date.now() + inputs.timeout_seconds * 1000, signal)
  if (!run) {
    logWarning('The gate is still running after timeout_seconds. If it fails, start it again by hand.')
    return 'The gate was not started again.'
  }
  if ((run.conclusion === 'success') !== withdrawn) return 'The verdict would stay as it is.'
  try {
    await startAgain(api(), run)
  } catch (error) {
    const fromFork = pull.head.repo?.full_name.toLowerCase() !== job.repository.toLowerCase()
    if (!isRefusal(error) || !fromFork || payload.issue) throw error
    logWarning(
      "A review of a fork's pull request gets a read-only token. Start the gate again by hand, or waive in a comment.",
    )
    return 'The gate was not started again.'
  }
  return `Started run ${run.id} again.`
}

export async function rerun(step: Step, env: NodeJS.ProcessEnv): Promise<void> {
  // On any other event this step could pass for the gate, and it checks nothing.
  if (!EVENTS.includes(env.GITHUB_EVENT_NAME ?? ''))
    throw new InputError(`rerun: is only for the events ${EVENTS.join(', ')}.`)
  if (!step.connection) throw new InputError('github_token: is needed for rerun.')
  const payload = readPayload(env.GITHUB_EVENT_PATH, Payload)
  const number = payload.issue?.pull_request ? payload.issue.number : payload.pull_request?.number
  if (number === undefined) return logText('This comment is not on a pull request.')
  logText(
    await rerunFor(payload, number, step.connection, step).catch((error: unknown) => {
      throw new Error(`The gate was not started again: ${explain(error, 'actions: write` or `pull-requests: read')}.`)
    }),
  )
}
