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
const MAX_STRANGERS = 10
const MAX_NOTES = 5

export interface Thread {
  number: number
  /** Absent when it could not be learned. Only admins count then. */
  author?: string
}

interface Said {
  waivers: Waiver[]
  unblocks: Unblock[]
  notes: string[]
}

/** Anyone with write access can edit anyone's comment, so an edited one is no longer its writer's word. */
const wasEdited = ({ created_at = '', updated_at = '' }: Comment): boolean =>
  Date.parse(updated_at) - Date.parse(created_at) >= 1000

/** Why this person may not waive; undefined when they may. */
async function objectionTo(api: Api, login: string, { author }: Thread): Promise<string | undefined> {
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

async function commandsOf(api: Api, comments: readonly Comment[], thread: Thread): Promise<Said> {
  const said: Said = { waivers: [], unblocks: [], notes: [] }
  const candidates = comments.filter(
    ({ body, user }) => /\/vetgate\s/i.test(body) && user?.type !== 'Bot' && !body.startsWith(MARKER_START),
  )
  if (candidates.length === 0) return said
  const { commandsIn } = await import('./commands.js')
  const objection = memoize((login: string) => objectionTo(api, login, thread))
  const strangers = new Set<string>()

  async function faultOf(comment: Comment, login: string): Promise<string | undefined> {
    if (wasEdited(comment)) return 'the comment was edited; write a new one'
    if (/^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association ?? '')) return objection(login)
    if (strangers.size < MAX_STRANGERS) strangers.add(login)
    return strangers.has(login) ? objection(login) : 'too many people have given commands'
  }

  // Newest first: the latest reason stands, and old noise cannot use up the look-ups.
  for (const comment of candidates.toReversed()) {
    const by = comment.user?.login
    if (!by) continue
    for (const command of commandsIn(comment.body)) {
      const subject = command.verb === 'waive' ? command.id : command.story
      if (command.verb === 'waive' && said.waivers.some(({ id }) => id === subject)) continue
      const fault = command.verb === 'waive' && !command.reason ? 'it gives no reason' : await faultOf(comment, by)
      if (fault) said.notes.push(`\`/vetgate ${command.verb} ${clip(subject, 60)}\` by ${by} does not count: ${fault}.`)
      else if (command.verb === 'waive') said.waivers.push({ id: subject, by, reason: clip(command.reason, 1000) })
      else said.unblocks.unshift({ story: subject, commentId: comment.id })
    }
  }
  return { ...said, notes: [...new Set(said.notes)].slice(0, MAX_NOTES) }
}

interface Heard extends Said {
  memory: StoredState
  /** The commit that the gate's comment is about. */
  lastHead?: string
}

/** Throws when the comments cannot be listed. */
export async function readConversation(api: Api, thread: Thread, name: string): Promise<Heard> {
  const comments = await listComments(api, thread.number)
  const state = latestState(await gateComments(api, comments, name))
  const said = await commandsOf(api, comments, { ...thread, author: thread.author ?? state?.author })
  return { ...said, memory: state?.memory ?? {}, lastHead: state?.latest.head }
}
