// What one run leaves in its comment for the next.
import * as z from 'zod'
import { CHECKS } from '../types/check-names.js'
import { StoredState } from '../types/report.js'

const Seen = z.object({
  id: z.string(),
  check: z.enum(CHECKS),
  blocking: z.boolean(),
  claude: z.literal(true).optional().describe('Only a review by Claude can show that it is gone.'),
  label: z.string().optional(),
})
export type Seen = z.infer<typeof Seen>

const Push = z.object({
  head: z.string(),
  findings: z.array(Seen),
  only: z.enum(['blockers', 'nothing']).optional().describe('What was kept, when not all findings fitted.'),
})
export type Push = z.infer<typeof Push>

export const State = z.object({
  run: z.number(),
  started: z.number(),
  author: z.string().optional().describe("The pull request's, which a merge queue's event does not name."),
  latest: Push,
  earlier: Push.optional().describe('The push before, so that a re-run shows the same new and fixed findings.'),
  // Another version's memory is forgotten, without losing the rest.
  memory: z.object({
    reviews: StoredState.shape.reviews.catch(undefined),
    research: StoredState.shape.research.catch(undefined),
  }),
})
export type State = z.infer<typeof State>
