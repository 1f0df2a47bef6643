import type { ReviewCheck } from '../../types/check-names.js'
import { type RawFinding, type Severity, severityRank } from '../../types/finding.js'
import type { Settings } from '../../types/settings.js'
import type { Claude } from '../client.js'
import type { Reader } from './context/reader.js'

/** What every step of one review works with. */
export interface ReviewRun {
  claude: Claude
  check: ReviewCheck
  model: string
  settings: Settings
  reader: Reader
  scannerFindings: readonly RawFinding[]
  /** The team's guidelines, as they are shown; empty with none. */
  guidelines: string
  /** Aborts when the run is stopped, or the review's time is up. */
  signal: AbortSignal
}

/** Near the cost ceiling, security is served before code review, and a begun conversation before a new one. */
export const BUDGET_PRIORITY = {
  security_review: { begun: 0, fresh: 1 },
  code_review: { begun: 2, fresh: 3 },
} as const satisfies Record<ReviewCheck, object>

export const wouldBlock = ({ check, settings }: ReviewRun, { severity }: { severity: Severity }): boolean =>
  check === 'security_review' && severityRank(severity) >= severityRank(settings.fail_on_severity)
