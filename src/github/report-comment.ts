// The one comment that a gate keeps on a pull request.
import * as z from 'zod'
import type { MarkdownOptions } from '../render/markdown/view.js'
import { MAX_COMMENT_BYTES, renderMarkdown } from '../render/markdown.js'
import type { Report, StoredState } from '../types/report.js'
import { type Api, statusOf } from './api.js'
import { Comment, listComments, marker, ownComments } from './comments.js'
import { getPull } from './pull.js'
import { readState, writeState } from './state/encoding.js'
import type { HiddenState } from './state/format.js'
import { mergeStoredState } from './state/merge-stored.js'
import { comparePushes } from './state/pushes.js'

const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}'

/** One run of one gate on a pull request. */
export interface PullRequestRun {
  name: string
  pull: number
  author?: string
  head: string
  /** The workflow run's id, which grows with each event. */
  run: number
  /** In milliseconds since 1970. */
  started: number
  /** The stored results that this run began with. */
  storedAtStart?: StoredState
}

export const gateComments = (api: Api, comments: readonly Comment[], name: string): Promise<Comment[]> =>
  ownComments(api, comments, marker('comment', name))

/** Two runs that start together can each post a comment. The later one's state counts. */
export const latestState = (own: readonly Comment[]): HiddenState | undefined =>
  own
    .flatMap(({ body }) => readState(body) ?? [])
    .sort((a, b) => a.run - b.run || a.started - b.started)
    .at(-1)

/** On one commit the later start wins, so that a re-run counts. Between commits the later event does. */
const isNewer = (state: HiddenState, current: PullRequestRun): boolean =>
  state.latest.head === current.head || state.run === current.run
    ? state.started > current.started
    : state.run > current.run

function bodyOf(
  report: Report,
  current: PullRequestRun,
  state: HiddenState | undefined,
  options: MarkdownOptions,
): string {
  const earlier = state?.latest.head === current.head ? state.earlier : state?.latest
  const { latest, since } = comparePushes(report, current.head, earlier)
  const memory = mergeStoredState({ stored: state?.memory, atStart: current.storedAtStart, own: report.memory })
  const first = `${marker('comment', current.name)}\n`
  const last = `\n${writeState({ run: current.run, started: current.started, author: current.author, latest, earlier, memory })}`
  const maxBytes = MAX_COMMENT_BYTES - first.length - last.length
  return first + renderMarkdown(report, { ...options, since, maxBytes }) + last
}

/** Writes or edits the comment. False when there is a newer run or commit, whose result must stay. */
export async function publishComment(
  api: Api,
  report: Report,
  current: PullRequestRun,
  options: MarkdownOptions,
): Promise<boolean> {
  const find = async (): Promise<Comment[]> => gateComments(api, await listComments(api, current.pull), current.name)
  const pull = await getPull(api, current.pull).catch(() => undefined)
  if (pull && pull.head.sha !== current.head) return false
  // Read last, and again after the checks, to leave another run the least time to write in between.
  const own = await find()
  const state = latestState(own)
  if (state && isNewer(state, current)) return false

  const body = bodyOf(report, current, state, options)
  const post = (): Promise<unknown> =>
    api.add(
      'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
      { issue_number: current.pull, body },
      Comment,
      async () => (await find())[0],
    )
  const [kept, ...copies] = own
  if (!kept) await post()
  else
    await api.call(`PATCH ${COMMENT}`, { comment_id: kept.id, body }, z.unknown()).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error
      return post()
    })
  for (const { id } of copies.slice(0, 5))
    await api.call(`DELETE ${COMMENT}`, { comment_id: id }, z.unknown()).catch(() => {})
  return true
}
