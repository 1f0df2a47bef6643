// What one run leaves in its comment for the next.
import * as z from 'zod'
import { CHECKS } from '../../types/check-names.js'
import { StoredState } from '../../types/report.js'

const FindingRecord = z.object({
  id: z.string(),
  check: z.enum(CHECKS),
  blocking: z.boolean(),
  claude: z.literal(true).optional().describe('Only a review by Claude can show that it is gone.'),
  label: z.string().optional(),
})
export type FindingRecord = z.infer<typeof FindingRecord>

const Push = z.object({
  head: z.string(),
  findings: z.array(FindingRecord),
  only: z.enum(['blockers', 'nothing']).optional().describe('What was kept, when not all findings fitted.'),
})
export type Push = z.infer<typeof Push>

export const HiddenState = z.object({
  run: z.number(),
  started: z.number(),
  author: z.string().optional().describe("The pull request's, which a merge queue's event does not name."),
  latest: Push,
  earlier: Push.optional().describe('The push before, so that a re-run shows the same new and fixed findings.'),
  // Stored results of another version are dropped, without losing the rest.
  memory: z.object({
    reviews: StoredState.shape.reviews.catch(undefined),
    research: StoredState.shape.research.catch(undefined),
    failures: StoredState.shape.failures.catch(undefined),
  }),
})
export type HiddenState = z.infer<typeof HiddenState>
