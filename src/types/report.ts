import * as z from 'zod'
import { REQUESTABLE_CHECKS, TOOL_CHECKS } from './check-names.js'
import { ClaimsCheck } from './claims.js'
import { Finding, SEVERITIES } from './finding.js'
import { ProofCheck } from './proof.js'
import { ResearchCheck, StoredResearch } from './research.js'
import { StoredReviews } from './stored-reviews.js'
import { REPORT_VERSION } from './version.js'

export const Status = z.enum(['pass', 'fail', 'skipped'])
export type Status = z.infer<typeof Status>

const Count = z.int().min(0)

const outcome = {
  status: Status,
  reason: z.string().optional().describe('Why it was skipped or is incomplete.'),
  incomplete: z.literal(true).optional().describe('It should have run, and could not.'),
  stopped: z.literal(true).optional().describe('The run ended before it finished, so the verdict cannot be a pass.'),
  cached: z.literal(true).optional(),
  execution_time_ms: Count,
}

export const ToolResult = z.object({ ...outcome, retry_count: Count, command: z.string() })
export type ToolResult = z.infer<typeof ToolResult>

export const TestsResult = ToolResult.extend({
  failing_count: Count,
  flaky: z.array(z.string()),
  scope: z.enum(['all', 'affected']).optional().describe('Which tests ran.'),
  passing_count: Count.optional().describe('Absent when a runner did not say.'),
  skipped_count: Count.optional(),
  coverage: z.number().optional().describe('Percent of lines, where the one test tool that ran gave it.'),
})
export type TestsResult = z.infer<typeof TestsResult>

export const FileReceipt = z.object({
  path: z.string(),
  status: z.enum(['reviewed', 'reused', 'excluded', 'failed']),
  reason: z.string().optional(),
})
export type FileReceipt = z.infer<typeof FileReceipt>

export const ReviewResult = z.object({
  ...outcome,
  severity: z.enum(['none', ...SEVERITIES]),
  reviewers: z.array(z.enum(['builtin', 'claude'])),
  files: z.array(FileReceipt).optional().describe('What Claude read, one entry for every changed file.'),
  dropped_count: Count.optional().describe("Claude's findings that quoted absent code or that the verifier refuted."),
  credentials_only: z.array(z.string()).optional().describe('Source files in a language with no data-flow rules.'),
  not_scanned: z
    .array(z.object({ path: z.string(), reason: z.string() }))
    .optional()
    .describe('Files past a limit of the scanner. They were still searched for credentials.'),
})
export type ReviewResult = z.infer<typeof ReviewResult>

export const ImpactCheck = z.object({
  status: Status,
  reason: z.string().optional(),
  updates: Count.describe('Package updates that no finding names.'),
})
export type ImpactCheck = z.infer<typeof ImpactCheck>

export const Checks = z.object({
  formatter: ToolResult,
  linter: ToolResult,
  build: ToolResult,
  tests: TestsResult,
  code_review: ReviewResult,
  security_review: ReviewResult,
  proof: ProofCheck.optional(),
  impact: ImpactCheck.optional(),
  research: ResearchCheck.optional(),
  claims: ClaimsCheck.optional(),
})
export type Checks = z.infer<typeof Checks>

export const ProjectResult = z.object({
  path: z.string(),
  language: z.string(),
  checks: z.partialRecord(z.enum(TOOL_CHECKS), Status).optional(),
})
export type ProjectResult = z.infer<typeof ProjectResult>

export const Usage = z.object({ calls: Count, input_tokens: Count, output_tokens: Count, cost_usd: z.number() })
export type Usage = z.infer<typeof Usage>

/** What one run on a pull request hands to the next, through the comment. */
export const StoredState = z.object({
  reviews: StoredReviews.optional(),
  research: StoredResearch.optional(),
  failures: z.record(z.string(), z.string()).optional().describe("Each failed test's `failure`, by its finding's id."),
})
export type StoredState = z.infer<typeof StoredState>

/** The result of a run. The JSON rendering adds each check's list of strings, made from `findings`. */
export const Report = z.object({
  status: z.enum(['pass', 'fail']),
  execution_time_ms: Count,
  total_retries: Count,
  critical_security_issue: z.literal(true).optional(),
  checks: Checks,
  schema_version: z.literal(REPORT_VERSION),
  commit: z.string().optional().describe('The head commit.'),
  base: z.string().optional().describe('The commit it was compared with.'),
  shard: z.string().optional(),
  requested_checks: z.array(z.enum(REQUESTABLE_CHECKS)).describe('What this run was asked to run.'),
  story: z.string().optional(),
  changed_files: z.array(z.string()),
  projects: z.array(ProjectResult),
  findings: z.array(Finding).describe('Worst first.'),
  unchecked: z
    .array(z.object({ path: z.string(), reason: z.string() }))
    .default([])
    .describe('Changed source files and lockfiles that nothing checked.'),
  not_covered: z
    .array(z.object({ workflow: z.string(), job: z.string(), command: z.string(), reason: z.string() }))
    .default([])
    .describe("Checks that the repository's pull-request workflows run and the gate does not."),
  fixed: z
    .array(z.object({ path: z.string(), check: z.enum(['formatter', 'linter']) }))
    .describe('Files that `fix: apply` rewrote.'),
  patch: z.string().optional().describe('With `fix: suggest`: the format and lint fixes, for `git apply`.'),
  notes: z.array(z.string()).describe('What a reader should know beside the verdict.'),
  usage: Usage.optional().describe('Calls to Claude.'),
  memory: StoredState.optional(),
  errors: z.array(z.string()).optional().describe('Only for invalid settings or no project.'),
})
export type Report = z.infer<typeof Report>
