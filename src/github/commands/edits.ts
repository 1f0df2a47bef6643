// Anyone with write access can edit anyone's comment, so an edited one may not be what its writer said.
import * as z from 'zod'
import type { Api } from '../api.js'
import type { Comment } from '../comments.js'

const EDITOR = 'query ($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }'

export const wasUpdated = ({ created_at = '', updated_at = '' }: Comment): boolean =>
  Date.parse(updated_at) - Date.parse(created_at) >= 1000

/**
 * For reviews and their comments, where REST does not tell: a review has no time of update, and submitting one updates
 * its comments. An edit by `trusted` does not count.
 */
export async function wasEditedInReview(api: Api, comment: Comment, trusted?: string): Promise<boolean> {
  if (comment.updated_at && !wasUpdated(comment)) return false
  const Edit = z.object({ lastEditedAt: z.string().nullable(), editor: z.object({ login: z.string() }).nullable() })
  try {
    const edit = (await api.graphql(EDITOR, { id: comment.node_id }, z.object({ node: Edit })))?.node
    if (!edit) return wasUpdated(comment)
    // GraphQL names an app without the `[bot]` that REST gives it.
    return edit.lastEditedAt !== null && ![edit.editor?.login, `${edit.editor?.login}[bot]`].includes(trusted ?? '')
  } catch {
    return true
  }
}
