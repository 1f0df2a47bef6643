// Which of the commands on a pull request count.
import { clip } from '../../render/clip.js'
import { memoize } from '../../system/once.js'
import type { Waiver } from '../../types/finding.js'
import type { Unblock } from '../../types/research.js'
import type { Api } from '../api.js'
import { type Comment, MARKER_START, ownComments } from '../comments.js'
import { readThreadMarker } from '../threads/marker.js'
import { wasEditedInReview, wasUpdated } from './edits.js'
import { whyMayNotWaive } from './permission.js'

/** Each writer costs a request, and anyone can comment. Known collaborators are not counted. */
const MAX_OUTSIDERS = 10
const MAX_NOTES = 5

/** Everything that was written on a pull request, each list oldest first. */
export interface Discussion {
  comments: readonly Comment[]
  reviews: readonly Comment[]
  threadComments: readonly Comment[]
}

export interface AcceptedCommands {
  waivers: Waiver[]
  unblocks: Unblock[]
  /** Why the others do not count. */
  notes: string[]
}

const mayHoldCommand = ({ body, user }: Comment): boolean =>
  /\/vetgate\s/i.test(body) && user?.type !== 'Bot' && !body.startsWith(MARKER_START)

/** The id of the finding in whose thread this comment stands. */
async function threadIdOf(api: Api, comment: Comment, { threadComments }: Discussion): Promise<string | undefined> {
  const [first] = await ownComments(
    api,
    threadComments.filter(({ id }) => id === comment.in_reply_to_id),
    MARKER_START,
  )
  // An edit could point the thread at another finding.
  if (!first || (await wasEditedInReview(api, first, first.user?.login))) return undefined
  return readThreadMarker(first.body)?.id
}

export async function acceptedCommands(
  api: Api,
  discussion: Discussion,
  author: string | undefined,
): Promise<AcceptedCommands> {
  const accepted: AcceptedCommands = { waivers: [], unblocks: [], notes: [] }
  const { comments, reviews, threadComments } = discussion
  const candidates = [...threadComments, ...reviews, ...comments].filter(mayHoldCommand)
  if (candidates.length === 0) return accepted
  const { commandsIn } = await import('./parse.js')
  const refusalOf = memoize((login: string) => whyMayNotWaive(api, login, author))
  const outsiders = new Set<string>()

  async function whyNotCounted(comment: Comment, login: string): Promise<string | undefined> {
    const isKnown = /^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association ?? '')
    if (!isKnown && outsiders.size < MAX_OUTSIDERS) outsiders.add(login)
    const refusal = isKnown || outsiders.has(login) ? await refusalOf(login) : 'too many people have given commands'
    if (refusal) return refusal
    const edited = comments.includes(comment) ? wasUpdated(comment) : await wasEditedInReview(api, comment)
    return edited ? 'the comment was edited; write a new one' : undefined
  }

  // Newest first: the latest reason stands, and old noise cannot use up the look-ups.
  for (const comment of candidates.toReversed()) {
    const by = comment.user?.login
    if (!by) continue
    for (const command of commandsIn(comment.body, await threadIdOf(api, comment, discussion))) {
      const subject = command.verb === 'waive' ? command.id : command.story
      if (command.verb === 'waive' && accepted.waivers.some(({ id }) => id === subject)) continue
      // Unblocks are told apart by their comments' ids, which grow only within one kind of comment.
      const misplaced = command.verb === 'unblock' && !comments.includes(comment)
      const fault = misplaced
        ? 'it must be a comment of its own, outside a review'
        : command.verb === 'waive' && !command.reason
          ? 'it gives no reason'
          : await whyNotCounted(comment, by)
      if (fault)
        accepted.notes.push(`\`/vetgate ${command.verb} ${clip(subject, 60)}\` by ${by} does not count: ${fault}.`)
      else if (command.verb === 'waive') accepted.waivers.push({ id: subject, by, reason: clip(command.reason, 1000) })
      else accepted.unblocks.unshift({ story: subject, commentId: comment.id })
    }
  }
  return { ...accepted, notes: [...new Set(accepted.notes)].slice(0, MAX_NOTES) }
}
