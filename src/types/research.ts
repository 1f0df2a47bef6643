import * as z from 'zod'

export const MAX_ATTEMPTS = 3

export const ResearchResult = z.object({
  factual: z.number(),
  actionable: z.number(),
  relevant: z.number(),
  passed: z.boolean(),
  feedback: z.string(),
  truncated: z.literal(true).optional().describe('The judge saw only the start of the research.'),
})
export type ResearchResult = z.infer<typeof ResearchResult>

export const StoryResult = z.object({
  path: z.string(),
  id: z.string().optional(),
  status: z.enum(['pass', 'fail', 'blocked', 'skipped']),
  reason: z.string().optional().describe('Why it has this status, in one line; for a blocked story, what to do next.'),
  validationAttempts: z.int(),
  result: ResearchResult.optional(),
})
export type StoryResult = z.infer<typeof StoryResult>

export const ResearchCheck = z.object({
  status: z.enum(['pass', 'fail', 'skipped']),
  reason: z.string().optional(),
  stories: z.array(StoryResult),
})
export type ResearchCheck = z.infer<typeof ResearchCheck>

/** What a pull request remembers of each story between pushes. It rides in the comment, so it is kept small. */
export const StoredResearch = z.object({
  version: z.literal(1),
  stories: z.array(
    z.object({
      id: z.string(),
      path: z.string(),
      attempts: z.int().min(0),
      history: z
        .array(z.string().regex(/^[0-5]{3}[0-9a-f]*$/))
        .describe('For each attempt its three scores, then the digest of what was scored; no digest after a crash.'),
      feedback: z.string().optional().describe('Of the last attempt, while there is room for it.'),
      unblocked: z.number().optional().describe('The id of the last unblock comment that was applied.'),
    }),
  ),
})
export type StoredResearch = z.infer<typeof StoredResearch>

/** A `/vetgate unblock` comment from someone who may waive. Each comment counts once, by its id. */
export interface Unblock {
  story: string
  commentId: number
}
