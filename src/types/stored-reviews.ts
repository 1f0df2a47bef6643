import * as z from 'zod'
import { REVIEW_CHECKS } from './check-names.js'
import { Finding } from './finding.js'

export const STORED_REVIEWS_VERSION = 1

/** Characters in each short key of `clean`. */
export const KEY_LENGTH = 11

/** A finding of Claude's whose quote was found in the code. */
export const StoredFinding = Finding.pick({
  rule: true,
  severity: true,
  cwe: true,
  line: true,
  end_line: true,
  message: true,
  advice: true,
  other_places: true,
  suggestion: true,
}).extend({
  path: z.string(),
  quote: z.string().describe('The start of the first line quoted, without white space.'),
  verdict: z.enum(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
  blocks: z.literal(true).optional(),
  // The dependency hashes. `rests` is their key in version 1 of the format.
  rests: z.record(z.string(), z.string()).optional().describe('The files that it depends on, and their hashes.'),
  stale: z.literal(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
})
export type StoredFinding = z.infer<typeof StoredFinding>

/** What is known about one changed file, or one part of a long one. */
export const StoredFileReview = z.object({
  key: z.string(),
  path: z.string(),
  partial: z.literal(true).optional().describe('These findings stand, but it must be reviewed again.'),
  findings: z.array(StoredFinding),
})
export type StoredFileReview = z.infer<typeof StoredFileReview>

const StoredReview = z.object({
  v: z.literal(STORED_REVIEWS_VERSION),
  check: z.enum(REVIEW_CHECKS),
  salt: z.string(),
  clean: z.string().describe('The short keys of everything reviewed with no finding, end to end.'),
  results: z.array(StoredFileReview),
})
type StoredReview = z.infer<typeof StoredReview>

/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
export const StoredReviews = z.array(StoredReview)
export type StoredReviews = z.infer<typeof StoredReviews>

const hasBlocker = (result: StoredFileReview): boolean => result.findings.some((finding) => finding.blocks)

const withResults = (entry: StoredReview, change: (result: StoredFileReview) => StoredFileReview): StoredReview => ({
  ...entry,
  results: entry.results.map(change),
})

const withoutSuggestions = (entry: StoredReview): StoredReview =>
  withResults(entry, (result) => ({ ...result, findings: result.findings.map(({ suggestion, ...rest }) => rest) }))

/** Drops a quarter of what is not a blocker. Results are riskiest first, so it takes from the end. */
function shrunk(entry: StoredReview): StoredReview | undefined {
  const spare = entry.results.filter((result) => !hasBlocker(result))
  const dropped = new Set(spare.slice(Math.floor(spare.length * 0.75)))
  if (dropped.size > 0) return { ...entry, results: entry.results.filter((result) => !dropped.has(result)) }
  if (entry.clean === '') return undefined
  return { ...entry, clean: entry.clean.slice(0, Math.floor((entry.clean.length / KEY_LENGTH) * 0.75) * KEY_LENGTH) }
}

const blockersOnly = (entry: StoredReview): StoredReview =>
  withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks)
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings }
  })

const withShortMessages = (entry: StoredReview): StoredReview =>
  withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
      ...rest,
      message: message.slice(0, 120),
      ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
  }))

/** Ever smaller versions, dropping the least useful data first. */
function* smallerThan(reviews: StoredReviews): Generator<StoredReviews> {
  let entries = reviews.map(withoutSuggestions)
  yield entries
  for (const check of ['code_review', 'security_review']) {
    for (;;) {
      const next = entries.map((entry) => (entry.check === check && shrunk(entry)) || entry)
      if (next.every((entry, index) => entry === entries[index])) break
      entries = next
      yield entries
    }
  }
  entries = entries.filter((entry) => entry.results.length > 0).map(blockersOnly)
  yield entries
  yield entries.map(withShortMessages)
}

/** The reviews with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
export function trimStoredReviews(reviews: StoredReviews, fits: (reviews: StoredReviews) => boolean): StoredReviews {
  let smallest = reviews
  for (const smaller of smallerThan(reviews)) {
    if (fits(smallest)) break
    smallest = smaller
  }
  return smallest
}
