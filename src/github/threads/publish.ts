// Brings the gate's review threads in line with a report.
import * as z from 'zod'
import { code, text } from '../../render/markdown/inert.js'
import { counted } from '../../types/counts.js'
import type { Report } from '../../types/report.js'
import type { Api } from '../api.js'
import { type Comment, listThreadComments, MARKER_START, marker, ownComments } from '../comments.js'
import type { PullRequestRun } from '../report-comment.js'
import { recheckedIn } from '../state/pushes.js'
import { readThreadMarker, type ThreadMarker, writeThreadMarker } from './marker.js'
import type { PullDiff } from './pull-diff.js'
import { type ThreadUpdate, updateThreads } from './update.js'
import { type Thread, threadBody, wantedThreads } from './wanted.js'

function isPosted({ marker: wanted }: Thread, posted: readonly Comment[]): boolean {
  return posted.some(({ body }) => {
    // The first release marked a suggestion with its hash alone.
    if (wanted.suggestion && body.startsWith(marker('suggestion', wanted.suggestion))) return true
    const old = readThreadMarker(body)
    if (old?.name !== wanted.name || old.id !== wanted.id || old.kind !== wanted.kind) return false
    return old.kind === 'finding' || (old.suggestion === wanted.suggestion && !old.closed)
  })
}

/** The thread's text with its status, and without its suggestion. */
function closing(comment: Comment, old: ThreadMarker, status: string): ThreadUpdate {
  const summary = comment.body.split(/\r?\n/)[1] ?? ''
  const marker = writeThreadMarker({ ...old, suggestion: undefined, closed: true })
  return { comment, body: `${marker}\n${status}\n\n> ${summary}`, resolved: true }
}

function updatesFor(
  posted: readonly Comment[],
  report: Report,
  wanted: readonly Thread[],
  { name, head }: PullRequestRun,
): ThreadUpdate[] {
  const wasRechecked = recheckedIn(report)
  const findings = new Map(report.findings.map((finding) => [finding.id, finding]))
  return posted.flatMap((comment): ThreadUpdate | [] => {
    const old = readThreadMarker(comment.body)
    if (old?.name !== name) return []
    const finding = findings.get(old.id)
    const isOpen = finding && !finding.waiver && (finding.origin === 'new' || finding.blocking)
    if (old.closed) {
      const marker = { ...old, closed: undefined }
      return isOpen && old.kind === 'finding' ? { comment, body: threadBody(finding, marker), resolved: false } : []
    }
    if (finding?.waiver) return closing(comment, old, `**Waived** by ${code(finding.waiver.by, 80)}.`)
    if (!isOpen) return wasRechecked(old) ? closing(comment, old, `✅ **Fixed** as of ${code(head.slice(0, 7))}.`) : []

    const now = wanted.find(({ marker }) => marker.id === old.id)
    // Past the limit on threads, a finding that still has a replacement is given the benefit of the doubt.
    const stillOffered = now ? now.marker.suggestion === old.suggestion : finding.suggestion !== undefined
    if (!old.suggestion || stillOffered) return []
    return old.kind === 'suggestion'
      ? closing(comment, old, '**Withdrawn:** the code has changed since.')
      : { comment, body: threadBody(finding, { ...old, suggestion: undefined }) }
  })
}

async function postReview(
  api: Api,
  threads: readonly Thread[],
  run: PullRequestRun,
  landed: () => Promise<boolean>,
): Promise<void> {
  const review = {
    pull_number: run.pull,
    commit_id: run.head,
    // A review with no event stays pending, where nobody sees it.
    event: 'COMMENT',
    body: `${marker('review', run.name)}\n${text(run.name, 100)} has ${counted(threads.length, 'comment')} on the code.`,
    comments: threads.map(({ path, start, end, body }) => ({
      path,
      line: end,
      side: 'RIGHT',
      ...(start < end && { start_line: start, start_side: 'RIGHT' }),
      body,
    })),
  }
  await api.add(
    'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
    review,
    z.unknown(),
    async () => (await landed()) || undefined,
  )
}

/** Without `diff`, as in a job with no checkout, no thread is opened, and fixed ones are still closed. */
export async function publishThreads(api: Api, report: Report, run: PullRequestRun, diff?: PullDiff): Promise<void> {
  const listPosted = async (): Promise<Comment[]> =>
    ownComments(api, await listThreadComments(api, run.pull), MARKER_START)
  const [wanted, posted] = await Promise.all([diff ? wantedThreads(report.findings, run.name, diff) : [], listPosted()])
  const fresh = wanted.filter((thread) => !isPosted(thread, posted))
  const landed = async (): Promise<boolean> => {
    const now = await listPosted()
    return fresh.some((thread) => isPosted(thread, now))
  }
  if (fresh.length > 0) await postReview(api, fresh, run, landed)
  await updateThreads(api, run.pull, updatesFor(posted, report, wanted, run))
}
