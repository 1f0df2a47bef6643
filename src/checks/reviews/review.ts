import type { ReviewCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { INCOMPLETE, type RawFinding } from '../../types/finding.js'
import { messageOf } from '../../types/input-error.js'
import type { ReviewResult } from '../../types/report.js'
import type { StoredReviews } from '../../types/stored-reviews.js'
import type { Contribution } from '../run.js'

/** One review, as far as it has come. */
export interface Review {
  check: ReviewCheck
  result: ReviewResult
  findings: RawFinding[]
  memory?: StoredReviews
  unchecked?: Contribution['unchecked']
}

export function leftIncomplete(review: Review, reason: string, blocking: boolean): Review {
  const { check, result, findings } = review
  const finding: RawFinding = {
    check,
    rule: INCOMPLETE,
    severity: 'high',
    message: `${checkOf(check).title} incomplete: ${reason}`,
    advice: 'Run the job again. It goes on from what is left.',
    blocking,
    origin: 'new',
    source: 'vetgate',
    anchor: '',
  }
  return {
    ...review,
    result: { ...result, incomplete: true, reason: result.incomplete ? `${result.reason} ${reason}` : reason },
    findings: check === 'security_review' ? [...findings, finding] : findings,
  }
}

export const crashed = (review: Review, error: unknown): Review =>
  leftIncomplete(review, `A reviewer crashed: ${messageOf(error)}`, true)
