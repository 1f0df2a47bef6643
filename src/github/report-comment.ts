// The one comment that a gate keeps on a pull request.
import * as z from 'zod'
import type { MarkdownOptions } from '../render/markdown/view.js'
import { MAX_COMMENT_BYTES, renderMarkdown } from '../render/markdown.js'
import type { Report, StoredState } from '../types/report.js'
import { type Api, statusOf } from './api.js'
import { carriedOn } from './carried-memory.js'
import { Comment, listComments, marker, ownAmong } from './comments.js'
import { getPull } from './pull.js'
import { comparePushes } from './pushes.js'
import { readState, writeState } from './state.js'
import type { State } from './state-format.js'

const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}'

/** One run of one gate on a pull request. */
export interface Turn {
  name: string
  pull: number
  author?: string
  head: string
  /** The workflow run's id, which grows with each event. */
  run: number
  /** In milliseconds since 1970. */
  started: number
  /** The stored memory that this run began with. */
  known?: StoredState
}

export const gateComments = (api: Api, comments: readonly Comment[], name: string): Promise<Comment[]> =>
  ownAmong(api, comments, marker('comment', name))

/** Two runs that start together can each post a comment. The later one's state counts. */
export const latestState = (own: readonly Comment[]): State | undefined =>
  own
    .flatMap(({ body }) => readState(body) ?? [])
    .sort((a, b) => a.run - b.run || a.started - b.started)
    .at(-1)

/** On one commit the later start wins, so that a re-run counts. Between commits the later event does. */
const isNewer = (state: State, turn: Turn): boolean =>
  state.latest.head === turn.head || state.run === turn.run ? state.started > turn.started : state.run > turn.run

function bodyOf(report: Report, turn: Turn, state: State | undefined, options: MarkdownOptions): string {
  const earlier = state?.latest.head === turn.head ? state.earlier : state?.latest
  const { latest, since } = comparePushes(report, turn.head, earlier)
  const memory = carriedOn({ stored: state?.memory, known: turn.known, own: report.memory })
  const first = `${marker('comment', turn.name)}\n`
  const last = `\n${writeState({ run: turn.run, started: turn.started, author: turn.author, latest, earlier, memory })}`
  const maxBytes = MAX_COMMENT_BYTES - first.length - last.length
  return first + renderMarkdown(report, { ...options, since, maxBytes }) + last
}

/** Writes or edits the comment. False when a newer run or commit has the say. */
export async function publishComment(api: Api, report: Report, turn: Turn, options: MarkdownOptions): Promise<boolean> {
  const find = async (): Promise<Comment[]> => gateComments(api, await listComments(api, turn.pull), turn.name)
  const current = await getPull(api, turn.pull).catch(() => undefined)
  if (current && current.head.sha !== turn.head) return false
  // Read last, and again after the checks, to leave another run the least time to write in between.
  const own = await find()
  const state = latestState(own)
  if (state && isNewer(state, turn)) return false

  const body = bodyOf(report, turn, state, options)
  const post = (): Promise<unknown> =>
    api.add(
      'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
      { issue_number: turn.pull, body },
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
