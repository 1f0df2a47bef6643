// The block with which a coding agent ends its work, as data.
import * as z from 'zod'
import { SEVERITIES } from './finding.js'

export const AGENTS = ['builder', 'inspector', 'reviewer', 'fixer'] as const
export type Agent = (typeof AGENTS)[number]

export const EVIDENCE_LABELS = {
  type_check: 'Type Check',
  format: 'Format',
  lint: 'Lint',
  build: 'Build',
  tests: 'Tests',
} as const
export type EvidenceName = keyof typeof EVIDENCE_LABELS
export const EVIDENCE_NAMES = Object.keys(EVIDENCE_LABELS) as [EvidenceName, ...EvidenceName[]]

const Count = z.number()

export const Evidence = z.object({
  result: z.enum(['PASS', 'FAIL', 'SKIPPED']).optional().describe('Absent when the line gives figures alone.'),
  errors: Count.optional(),
  warnings: Count.optional(),
  passing: Count.optional(),
  failing: Count.optional(),
  coverage: z.number().optional(),
})
export type Evidence = z.infer<typeof Evidence>

export const Issue = z.object({
  severity: z.enum(SEVERITIES).optional(),
  must_fix: z.boolean(),
  path: z.string().optional(),
  line: Count.optional(),
  text: z.string(),
})
export type Issue = z.infer<typeof Issue>

const Texts = z.array(z.string())

export const CompletionReport = z.object({
  source: z.string().describe("The file, or the pull request's body."),
  line: z.int().describe('Of its heading.'),
  agent: z.enum(AGENTS),
  role: z.string().optional().describe("The remark after the agent's name."),
  story: z.string().optional(),
  status: z.enum(['SUCCESS', 'PARTIAL', 'FAILED', 'PASS', 'FAIL', 'ISSUES_FOUND', 'CLEAN']),
  files_created: Texts,
  files_modified: Texts,
  files_deleted: Texts,
  files_checked: Texts.describe('Files Verified and Files Reviewed.'),
  tests_added: z.object({ files: Count.optional(), cases: Count.optional() }),
  summary: z.string().optional(),
  known_gaps: Texts,
  evidence: z.partialRecord(z.enum(EVIDENCE_NAMES), Evidence).describe('Evidence and Quality Checks.'),
  failures: Texts,
  issue_counts: z.partialRecord(z.enum(SEVERITIES), Count),
  issues: z.array(Issue),
  fixed_counts: z.partialRecord(z.enum([...SEVERITIES, 'total']), z.object({ fixed: Count, of: Count.optional() })),
  fixes: z.array(Issue),
  commit: z.object({ hash: z.string(), message: z.string().optional() }).optional(),
  deferred: Texts,
  ready_for: z.string().optional(),
})
export type CompletionReport = z.infer<typeof CompletionReport>
