import { CHECKS, type CheckName } from '../check-names.js'
import type { Checks, Report } from '../report.js'
import { REPORT_VERSION } from '../version.js'
import type { Check, CheckResult } from './check.js'
import { claims } from './claims.js'
import { impact } from './impact.js'
import { proof } from './proof.js'
import { research } from './research.js'
import { codeReview, securityReview } from './reviews.js'
import { build, formatter, linter, tests } from './tools.js'

const ROWS: { [Name in CheckName]: Check<NonNullable<Checks[Name]>> } = {
  formatter,
  linter,
  build,
  tests,
  proof,
  code_review: codeReview,
  security_review: securityReview,
  impact,
  research,
  claims,
}

export const checkOf = (name: CheckName): Check => ROWS[name]

/** The checks that a report holds, in their order, each with its row. */
export const resultsIn = (checks: Partial<Checks>): { name: CheckName; check: Check; result: CheckResult }[] =>
  CHECKS.flatMap((name) => {
    const result = checks[name]
    return result ? [{ name, check: checkOf(name), result }] : []
  })

/** A report's `checks`. `resultOf` must give a result for each check that has `skipped`. */
export const checksFrom = (resultOf: (check: Check, name: CheckName) => CheckResult | undefined): Checks =>
  Object.fromEntries(
    CHECKS.flatMap((name) => {
      const result = resultOf(checkOf(name), name)
      return result ? [[name, result]] : []
    }),
  ) as Checks

/** The checks that every report holds and that can fail it. */
export const DECIDING_CHECKS = CHECKS.filter((name) => ROWS[name].skipped && !ROWS[name].informsOnly)

export const skippedChecks = (reason: string): Checks => checksFrom((check) => check.skipped?.(reason))

/** The report of a run that could not start. */
export const errorReport = (errors: readonly string[]): Report => ({
  status: 'fail',
  execution_time_ms: 0,
  total_retries: 0,
  checks: skippedChecks('The gate could not start.'),
  schema_version: REPORT_VERSION,
  requested_checks: [],
  changed_files: [],
  projects: [],
  findings: [],
  unchecked: [],
  not_covered: [],
  fixed: [],
  notes: [],
  errors: [...errors],
})
