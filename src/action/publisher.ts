// Everything that one run reads from GitHub and writes to it. No failure here is thrown, or changes the verdict.
import { randomUUID } from 'node:crypto'
import { type Annotation, annotationsOf } from '../github/annotations.js'
import { type Api, type Connection, explain, isRefusal } from '../github/api.js'
import { annotate, type CheckRunResult, closeCheckRun, openCheckRun } from '../github/check-run.js'
import { type PullCommits, pullDiff } from '../github/pull-diff.js'
import { readComments } from '../github/read-comments.js'
import { type PullRequestRun, publishComment } from '../github/report-comment.js'
import { publishSuggestions } from '../github/suggestions.js'
import { clippedLine } from '../render/clip.js'
import type { MarkdownOptions } from '../render/markdown/view.js'
import { renderMarkdown, verdictLine } from '../render/markdown.js'
import { NO_PULL_REQUEST, type PullRequestState } from '../types/host.js'
import type { Report, StoredState } from '../types/report.js'
import type { Settings } from '../types/settings.js'
import { type Event, pullNumberOf, pullOf } from './event.js'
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

export interface Published {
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

export function createPublisher(connection: Connection, event: Event, job: Job, signal: AbortSignal): Publisher {
  const [started, key] = [Date.now(), randomUUID()]
  const warnings: string[] = []
  let opening: Promise<number> | undefined
  let closed = false
  let storedAtStart: StoredState | undefined
  const pull = pullOf(event)
  const author = pull?.user?.login

  function warn(what: string, error: unknown, permission: string): void {
    const readOnly =
      isRefusal(error) && event.name === 'pull_request' && (event.fork || job.actor === 'dependabot[bot]')
    const why = readOnly ? ', which GitHub does not give to a pull request from a fork or from Dependabot' : ''
    if (!signal.aborted) warnings.push(`${what}: ${explain(error, permission)}${why}. The verdict is not affected.`)
  }

  // The gate's plain name is the job's in most workflows, and a required check is found by name, so this one differs.
  // The request is never cancelled, since its id is needed to close it.
  const open = ({ name, head }: Target): Promise<number> =>
    openCheckRun(connection(BEGIN_MS), { name: `${clippedLine(name, 200)} report`, head, key, url: job.runUrl })

  async function finishCheckRun(api: Api, report: Report, target: Target): Promise<Annotation[]> {
    const annotations = annotationsOf(report.findings)
    let sent = 0
    try {
      const retry = (error: unknown): Promise<number> => (isRefusal(error) ? Promise.reject(error) : open(target))
      opening = opening?.catch(retry) ?? open(target)
      const id = await opening
      const outcome: CheckRunResult = {
        conclusion: report.status === 'pass' ? 'success' : 'failure',
        title: verdictLine(report).replace(/^./, (letter) => letter.toUpperCase()),
        summary: renderMarkdown(report, markdownOptions(job, target.name)),
      }
      await closeCheckRun(api, id, outcome)
      closed = true
      await annotate(api, id, outcome, annotations, (count) => {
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
    const run: PullRequestRun = { name, pull: number, author, head, run: job.run, started, storedAtStart }
    let step = 'The comment was not published'
    try {
      if (!(await publishComment(api, report, run, markdownOptions(job, name))))
        return void warnings.push('The comment was left alone: the pull request has a newer commit or a newer run.')
      step = 'Suggestions were not published'
      if (diff) await publishSuggestions(api, report.findings, run, pullDiff(diff))
    } catch (error) {
      warn(step, error, 'pull-requests: write')
    }
  }

  return {
    async begin(target) {
      const api = connection(BEGIN_MS, signal)
      // Not waited for: no check needs it.
      if (!target.shard && !signal.aborted) opening = open(target)
      opening?.catch(() => {})
      const number = pullNumberOf(event)
      if (number === undefined) return NO_PULL_REQUEST
      try {
        const { lastHead, ...comments } = await readComments(api, { number, author }, target.name)
        storedAtStart = comments.memory
        return { ...comments, queued: event.kind === 'queue' ? (pull?.head.sha ?? lastHead) : undefined }
      } catch (error) {
        const why = explain(error, 'pull-requests: read')
        return { ...NO_PULL_REQUEST, notes: [`Waivers and earlier results in comments could not be read: ${why}.`] }
      }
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
