// Edits, resolves and reopens threads, in as few requests as the token allows.
import * as z from 'zod'
import type { Api } from '../api.js'
import type { Comment } from '../comments.js'

export interface ThreadUpdate {
  /** The thread's first comment. */
  comment: Comment
  body: string
  /** Absent to leave that as it is. */
  resolved?: boolean
}

/** Up to this many edits go one by one. */
const FEW_EDITS = 3
/** GitHub allows 80 writes a minute. The next run does the rest. */
const MAX_UPDATES = 30

const THREADS = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    reviewThreads(last: 100) { nodes { id comments(first: 1) { nodes { id } } } }
  } }
}`
const Nodes = <T>(node: z.ZodType<T>): z.ZodType<{ nodes: T[] }> => z.object({ nodes: z.array(node) })

/** Several mutations in one request. False when GitHub refuses any. */
async function mutate(api: Api, calls: readonly { mutation: string; type: string; input: object }[]): Promise<boolean> {
  const variables = calls.map(({ type }, index) => `$input${index}: ${type}!`).join(', ')
  const fields = calls.map(
    ({ mutation }, index) => `call${index}: ${mutation}(input: $input${index}) { clientMutationId }`,
  )
  const inputs = Object.fromEntries(calls.map(({ input }, index) => [`input${index}`, input]))
  const reply = await api
    .graphql(`mutation (${variables}) { ${fields.join(' ')} }`, inputs, z.object({}))
    .catch(() => undefined)
  return reply !== undefined
}

async function edit(api: Api, updates: readonly ThreadUpdate[]): Promise<void> {
  const calls = updates.map(({ comment, body }) => ({
    mutation: 'updatePullRequestReviewComment',
    type: 'UpdatePullRequestReviewCommentInput',
    input: { pullRequestReviewCommentId: comment.node_id, body },
  }))
  if (updates.length > FEW_EDITS && (await mutate(api, calls))) return
  for (const { comment, body } of updates)
    await api.call(
      'PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}',
      { comment_id: comment.id, body },
      z.unknown(),
    )
}

/** Only GraphQL can do this, and only with `contents: write`. Without it the edited text says what happened. */
async function resolve(api: Api, pull: number, updates: readonly ThreadUpdate[]): Promise<void> {
  if (updates.length === 0) return
  const Id = z.object({ id: z.string() })
  const reviewThreads = Nodes(Id.extend({ comments: Nodes(Id) }))
  const Reply = z.object({ repository: z.object({ pullRequest: z.object({ reviewThreads }) }) })
  const reply = await api
    .graphql(THREADS, { owner: api.owner, name: api.repo, number: pull }, Reply)
    .catch(() => undefined)
  const calls = (reply?.repository.pullRequest.reviewThreads.nodes ?? []).flatMap(({ id, comments }) => {
    const update = updates.find(({ comment }) => comment.node_id === comments.nodes[0]?.id)
    if (!update) return []
    return update.resolved
      ? { mutation: 'resolveReviewThread', type: 'ResolveReviewThreadInput', input: { threadId: id } }
      : { mutation: 'unresolveReviewThread', type: 'UnresolveReviewThreadInput', input: { threadId: id } }
  })
  if (calls.length > 0) await mutate(api, calls)
}

export async function updateThreads(api: Api, pull: number, all: readonly ThreadUpdate[]): Promise<void> {
  const updates = all.slice(0, MAX_UPDATES)
  await edit(api, updates)
  await resolve(
    api,
    pull,
    updates.filter(({ resolved }) => resolved !== undefined),
  )
}
