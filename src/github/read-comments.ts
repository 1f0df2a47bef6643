// What a pull request's comments tell the gate.
import * as z from 'zod'
import { clip } from '../render/clip.js'
import { memoize } from '../system/once.js'
import type { Waiver } from '../types/finding.js'
import type { StoredState } from '../types/report.js'
import type { Unblock } from '../types/research.js'
import { type Api, explain, statusOf } from './api.js'
import { type Comment, listComments, MARKER_START } from './comments.js'
import { gateComments, latestState } from './report-comment.js'

/** Each writer costs a request, and anyone can comment. Known collaborators are not counted. */
const MAX_OUTSIDERS = 10
const MAX_NOTES = 5

export interface PullRequestRef {
  number: number
  /** Absent when it could not be learned. Only admins count then. */
  author?: string
}

interface AcceptedCommands {
  waivers: Waiver[]
  unblocks: Unblock[]
  notes: string[]
}

/** Anyone with write access can edit anyone's comment, so an edited one may not be what its writer said. */
const wasEdited = ({ created_at = '', updated_at = '' }: Comment): boolean =>
  Date.parse(updated_at) - Date.parse(created_at) >= 1000

/** Why this person may not waive; undefined when they may. */
async function whyMayNotWaive(api: Api, login: string, { author }: PullRequestRef): Promise<string | undefined> {
  try {
    const { permission } = await api.call(
      'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
      { username: login },
      z.object({ permission: z.string() }),
    )
    if (permission === 'admin') return undefined
    if (permission !== 'write' && permission !== 'maintain') return 'that takes write access'
    if (author === undefined) return "the pull request's author is not known"
    return login.toLowerCase() === author.toLowerCase()
      ? "the pull request's author must be an admin for that"
      : undefined
  } catch (error) {
    return statusOf(error) === 404
      ? 'that takes write access'
      : `their access is not known, as ${explain(error, 'metadata: read')}`
  }
}

async function commandsOf(api: Api, comments: readonly Comment[], pull: PullRequestRef): Promise<AcceptedCommands> {
  const accepted: AcceptedCommands = { waivers: [], unblocks: [], notes: [] }
  const candidates = comments.filter(
    ({ body, user }) => /\/vetgate\s/i.test(body) && user?.type !== 'Bot' && !body.startsWith(MARKER_START),
  )
  if (candidates.length === 0) return accepted
  const { commandsIn } = await import('./commands.js')
  const refusalOf = memoize((login: string) => whyMayNotWaive(api, login, pull))
  const outsiders = new Set<string>()

  async function whyNotCounted(comment: Comment, login: string): Promise<string | undefined> {
    if (wasEdited(comment)) return 'the comment was edited; write a new one'
    if (/^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association ?? '')) return refusalOf(login)
    if (outsiders.size < MAX_OUTSIDERS) outsiders.add(login)
    return outsiders.has(login) ? refusalOf(login) : 'too many people have given commands'
  }

  // Newest first: the latest reason stands, and old noise cannot use up the look-ups.
  for (const comment of candidates.toReversed()) {
    const by = comment.user?.login
    if (!by) continue
    for (const command of commandsIn(comment.body)) {
      const subject = command.verb === 'waive' ? command.id : command.story
      if (command.verb === 'waive' && accepted.waivers.some(({ id }) => id === subject)) continue
      const fault =
        command.verb === 'waive' && !command.reason ? 'it gives no reason' : await whyNotCounted(comment, by)
      if (fault)
        accepted.notes.push(`\`/vetgate ${command.verb} ${clip(subject, 60)}\` by ${by} does not count: ${fault}.`)
      else if (command.verb === 'waive') accepted.waivers.push({ id: subject, by, reason: clip(command.reason, 1000) })
      else accepted.unblocks.unshift({ story: subject, commentId: comment.id })
    }
  }
  return { ...accepted, notes: [...new Set(accepted.notes)].slice(0, MAX_NOTES) }
}

interface CommentState extends AcceptedCommands {
  memory: StoredState
  /** The commit that the gate's comment is about. */
  lastHead?: string
}

/** Throws when the comments cannot be listed. */
export async function readComments(api: Api, pull: PullRequestRef, name: string): Promise<CommentState> {
  const comments = await listComments(api, pull.number)
  const state = latestState(await gateComments(api, comments, name))
  const accepted = await commandsOf(api, comments, { ...pull, author: pull.author ?? state?.author })
  return { ...accepted, memory: state?.memory ?? {}, lastHead: state?.latest.head }
}
