import type { Checks, Report, ReviewResult, TestsResult, ToolResult } from './report.js'
import { REPORT_VERSION } from './version.js'

export const skippedTool = (reason: string): ToolResult => ({
  status: 'skipped',
  reason,
  retry_count: 0,
  command: '',
  execution_time_ms: 0,
})

export const skippedTests = (reason: string): TestsResult => ({ ...skippedTool(reason), failing_count: 0, flaky: [] })

export const skippedReview = (reason: string): ReviewResult => ({
  status: 'skipped',
  reason,
  severity: 'none',
  reviewers: [],
  execution_time_ms: 0,
})

export const skippedChecks = (reason: string): Checks => ({
  formatter: skippedTool(reason),
  linter: skippedTool(reason),
  build: skippedTool(reason),
  tests: skippedTests(reason),
  code_review: skippedReview(reason),
  security_review: skippedReview(reason),
})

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
  fixed: [],
  notes: [],
  errors: [...errors],
})
