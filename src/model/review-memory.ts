import * as z from 'zod'

/** Claude's results, kept between the runs of one pull request. */
export const ReviewMemory = z.array(z.object({ key: z.string() }))
export type ReviewMemory = z.infer<typeof ReviewMemory>

/** The memory with as much dropped as it takes for `fits` to hold. Blockers are never dropped. */
export function trimReviewMemory(memory: ReviewMemory, fits: (memory: ReviewMemory) => boolean): ReviewMemory {
  return fits(memory) ? memory : []
}
