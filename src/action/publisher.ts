// Everything that one run reads from GitHub and writes to it. No failure here is thrown, or changes the verdict.
import { randomUUID } from 'node:crypto'
import { type Annotation, annotationsOf } from '../github/annotations.js'
import { type Api, type Connection, explain, isRefusal } from '../github/api.js'
import {
  annotate,
  type CheckRunResult,
  checkRunName,
  checkRunState,
  closeCheckRun,
  openCheckRun,
} from '../github/check-run.js'
import { readQueue } from '../github/merge-queue.js'
import type { PullRequestRecord } from '../github/read-pull-request.js'
import { readPullRequest } from '../github/read-pull-request.js'
import { type PullRequestRun, publishComment } from '../github/report-comment.js'
import { publishThreads } from '../github/threads/publish.js'
import { type PullCommits, pullDiff } from '../github/threads/pull-diff.js'
import type { MarkdownOptions } from '../render/markdown/view.js'
import { renderMarkdown, verdictLine } from '../render/markdown.js'
import { NO_PULL_REQUEST, type PullRequestState } from '../types/host.js'
import type { Report } from '../types/report.js'
import type { Settings } from '../types/settings.js'
import { type Event, pullOf } from './event.js'
import type { Job } from './job.js'

const BEGIN_MS = 10_000
const PUBLISH_MS = 22_000
const CANCEL_MS = 5000

const CANCELLED: CheckRunResult = {
  conclusion: 'cancelled',
  title: 'Cancelled',
  summary: 'The job was cancelled before a verdict.',
}

/** Where, and under which name, a run is published. */
export type Target = Pick<Settings, 'name' | 'comment' | 'shard'> & { head: string; diff?: PullCommits }

interface Published {
  warnings: string[]
  /** Those that no check run holds. */
  annotations: Annotation[]
}

export interface Publisher {
  /** Opens the check run, and reads waivers and stored results. */
  begin(target: Target): Promise<PullRequestState>
  publish(report: Report, target: Target): Promise<Published>
  /** Closes the check run, if it is open. */
  cancel(): Promise<void>
}

export const markdownOptions = ({ repositoryUrl, runUrl }: Job, name: string): MarkdownOptions => ({
  name,
  repositoryUrl,
  runUrl,
})

/** What is known of a refusal beyond the missing permission. */
function refusalAdvice(permission: string, event: Event, { actor }: Job, token: string): string {
  if (permission === 'checks: write' && /^(ghp|github_pat)_/.test(token))
    return ", which no personal token can have: use the job's token or a GitHub App's"
  if (event.name !== 'pull_request') return ''
  if (event.fork) return ', which GitHub does not give to a pull request from a fork'
  return actor === 'dependabot[bot]' ? ", which Dependabot's runs get only where the job's `permissions` grant it" : ''
}

export function createPublisher(
  connection: Connection,
  event: Event,
  job: Job,
  signal: AbortSignal,
  token = '',
): Publisher {
  const [started, key] = [Date.now(), randomUUID()]
  const warnings: string[] = []
  let opening: Promise<number> | undefined
  let closed = false
  let atStart: PullRequestRecord | undefined
  const author = pullOf(event)?.user?.login

  function warn(what: string, error: unknown, permission: string): void {
    const why = isRefusal(error) ? refusalAdvice(permission, event, job, token) : ''
    if (!signal.aborted) warnings.push(`${what}: ${explain(error, permission)}${why}. The verdict is not affected.`)
  }

  // The request is never cancelled, since its id is needed to close it.
  const open = ({ name, head }: Target): Promise<number> =>
    openCheckRun(connection(BEGIN_MS), { name: checkRunName(name), head, key, url: job.runUrl })

  /** A run without a key passes on what it began with. One that was not asked for the review says nothing. */
  function securityState({ memory, requested_checks }: Report, head: string): string | undefined {
    const [own, earlier] = [memory, atStart?.memory].map((one) =>
      one?.reviews?.filter(({ check }) => check === 'security_review'),
    )
    const reviews = own?.length ? own : earlier
    return reviews?.length && requested_checks.includes('security_review') ? checkRunState(head, reviews) : undefined
  }

  async function finishCheckRun(api: Api, report: Report, target: Target): Promise<Annotation[]> {
    const annotations = annotationsOf(report.findings)
    let sent = 0
    try {
      const retry = (error: unknown): Promise<number> => (isRefusal(error) ? Promise.reject(error) : open(target))
      opening = opening?.catch(retry) ?? open(target)
      const id = await opening
      const result: CheckRunResult = {
        conclusion: report.status === 'pass' ? 'success' : 'failure',
        title: verdictLine(report).replace(/^./, (letter) => letter.toUpperCase()),
        summary: renderMarkdown(report, markdownOptions(job, target.name)),
        text: securityState(report, target.head),
      }
      await closeCheckRun(api, id, result)
      closed = true
      await annotate(api, id, result, annotations, (count) => {
        sent = count
      })
    } catch (error) {
      // A job that leaves the comment to a merging job is meant to have a token that only reads.
      const intended = !target.comment && !event.fork && isRefusal(error)
      if (!intended)
        warn(closed ? 'Some annotations are missing' : 'The check run was not published', error, 'checks: write')
    }
    return annotations.slice(sent)
  }

  async function publishOnPullRequest(
    api: Api,
    report: Report,
    { name, head, diff }: Target,
    number: number,
  ): Promise<void> {
    const run: PullRequestRun = {
      name,
      pull: number,
      author,
      head,
      run: job.run,
      started,
      storedAtStart: atStart?.inComment,
    }
    let step = 'The comment was not published'
    try {
      if (!(await publishComment(api, report, run, markdownOptions(job, name))))
        return void warnings.push('The comment was left alone: the pull request has a newer commit or a newer run.')
      step = 'Review threads were not updated'
      await publishThreads(api, report, run, diff && pullDiff(diff))
    } catch (error) {
      warn(step, error, 'pull-requests: write')
    }
  }

  return {
    async begin(target) {
      // Not waited for: no check needs it.
      if (!target.shard && !signal.aborted) opening = open(target)
      opening?.catch(() => {})
      if (event.kind === 'queue' && event.number)
        return readQueue(connection, [event.number, ...event.ahead], target.name, signal)
      if (event.kind !== 'pull') return NO_PULL_REQUEST
      const pull = { number: event.pull.number, author, head: event.head, before: event.before }
      atStart = await readPullRequest(connection, pull, target.name, signal)
      const { waivers, unblocks, notes, memory, approver } = atStart
      return { waivers, unblocks, notes, memory, approverOf: approver }
    },
    async publish(report, target) {
      // The job that merges the shards publishes for all of them.
      if (target.shard) return { warnings, annotations: [] }
      await opening?.catch(() => {})
      const api = connection(PUBLISH_MS, signal)
      const [annotations] = await Promise.all([
        finishCheckRun(api, report, target),
        event.kind === 'pull' && target.comment && publishOnPullRequest(api, report, target, event.pull.number),
      ])
      return { warnings, annotations }
    },
    async cancel() {
      const id = await opening?.catch(() => undefined)
      if (id !== undefined && !closed) await closeCheckRun(connection(CANCEL_MS), id, CANCELLED).catch(() => {})
    },
  }
}
