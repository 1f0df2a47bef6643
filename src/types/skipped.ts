import type { ReviewResult, TestsResult, ToolResult } from './report.js'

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
