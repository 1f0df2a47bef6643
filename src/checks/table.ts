import type { Report } from '../types/report.js'
import { readClaims } from './claims.js'
import { runImpact } from './impact.js'
import { runResearch } from './research.js'
import { runReviews } from './reviews/run-reviews.js'
import type { Contribution, Run } from './run.js'
import { runToolChecks } from './tools.js'

/** These run side by side. Each gives the results of one or more checks. */
export const STAGES: readonly ((run: Run) => Promise<Contribution>)[] = [
  runToolChecks,
  runReviews,
  runImpact,
  runResearch,
]

/** These read their input before any stage starts, and judge it by the report that the stages gave. */
export const LATE_STAGES: readonly ((run: Run) => Promise<(report: Report) => Promise<Contribution>>)[] = [readClaims]
