import * as z from 'zod'
import type { Api } from './api.js'

/** A comment on a pull request, a comment in a review thread, or a review. */
export const Comment = z.object({
  id: z.number(),
  node_id: z.string().optional(),
  body: z
    .string()
    .nullish()
    .transform((body) => body ?? ''),
  user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  author_association: z.string().optional(),
  created_at: z.string().optional(),
  updated_at: z.string().optional(),
  in_reply_to_id: z.number().nullish(),
})
export type Comment = z.infer<typeof Comment>

/** Everything that vetgate posts starts with this. */
export const MARKER_START = '<!-- vetgate:'

// Encoded, since a name may hold `-->`.
export const marker = (kind: 'comment' | 'review' | 'suggestion' | 'thread', key: string): string =>
  `${MARKER_START}${kind} ${Buffer.from(key).toString('hex')} -->`

export const listComments = (api: Api, pull: number): Promise<Comment[]> =>
  api.list('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: pull }, Comment)

export const listThreadComments = (api: Api, pull: number): Promise<Comment[]> =>
  api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', { pull_number: pull }, Comment)

export const Review = Comment.extend({ state: z.string().optional(), commit_id: z.string().nullish() })
export type Review = z.infer<typeof Review>

export const listReviews = (api: Api, pull: number): Promise<Review[]> =>
  api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', { pull_number: pull }, Review)

/** Those that start with the marker and that this token wrote: anyone can copy a marker. */
export async function ownComments(api: Api, comments: readonly Comment[], start: string): Promise<Comment[]> {
  const marked = comments.filter(({ body }) => body.startsWith(start))
  if (marked.length === 0) return []
  const viewer = await api.viewer()
  // GraphQL may name an app without the `[bot]` that REST gives it.
  return marked.filter(({ user }) => user?.login === viewer || user?.login === `${viewer}[bot]`)
}
