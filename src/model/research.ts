import * as z from 'zod'

export const ResearchResult = z.object({
  factual: z.number(),
  actionable: z.number(),
  relevant: z.number(),
  passed: z.boolean(),
  feedback: z.string(),
})
export type ResearchResult = z.infer<typeof ResearchResult>

export const StoryResult = z.object({
  path: z.string(),
  id: z.string().optional(),
  status: z.enum(['pass', 'fail', 'blocked', 'skipped']),
  reason: z.string().optional(),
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

/** What a pull request remembers of each story between pushes, by story id. */
export const ResearchMemory = z.record(z.string(), z.object({ attempts: z.int() }))
export type ResearchMemory = z.infer<typeof ResearchMemory>

/** A `/vetgate unblock` comment from someone who may waive. Each comment counts once, by its id. */
export interface Unblock {
  story: string
  commentId: number
}
