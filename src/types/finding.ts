import * as z from 'zod'
import { CHECKS, REVIEW_CHECKS } from './check-names.js'

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const
export type Severity = (typeof SEVERITIES)[number]

export const severityRank = (severity: Severity | 'none'): number =>
  severity === 'none' ? 0 : SEVERITIES.indexOf(severity) + 1

const Line = z.int().min(1)

export const Finding = z.object({
  id: z.string().describe('Survives moved lines and a renamed file.'),
  check: z.enum(CHECKS),
  rule: z.string(),
  severity: z.enum(SEVERITIES),
  cwe: z.int().optional(),
  path: z.string().optional().describe("From the repository's root, with forward slashes."),
  line: Line.optional().describe('From 1, in the head commit.'),
  end_line: Line.optional(),
  column: Line.optional(),
  message: z.string(),
  blocking: z.boolean(),
  origin: z.enum(['new', 'existing']),
  source: z.string().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),
  project: z.string().optional().describe("The project's folder."),
  task: z.string().optional().describe('Its key under `tasks` in the config file.'),
  test: z.string().optional().describe("The failed test's name."),
  failure: z
    .string()
    .optional()
    .describe('A digest of how the test failed. A waiver in a comment holds for this alone.'),
  advice: z.string().optional().describe('How to fix it.'),
  detail: z.string().optional().describe("Several lines of raw text, such as a tool's last output."),
  trace: z
    .array(z.object({ path: z.string(), line: Line, note: z.string() }))
    .optional()
    .describe('The way from source to sink.'),
  other_places: z
    .array(z.object({ path: z.string(), line: Line }))
    .optional()
    .describe('Where else the same defect stands.'),
  suggestion: z
    .object({
      start_line: Line,
      end_line: Line,
      lines: z.array(z.string()),
      unchecked: z.literal(true).optional().describe('vetgate has no grammar with which to check that it parses.'),
    })
    .optional()
    .describe('Whole lines that replace start_line to end_line.'),
  unverified: z.literal(true).optional().describe("Claude's finding, which no verifier has confirmed on this code."),
  waiver: z.object({ by: z.string(), reason: z.string() }).optional(),
})
export type Finding = z.infer<typeof Finding>

/**
 * A finding as a check makes it, in the checked-out tree's lines. The gate adds the id, and decides `blocking` for
 * the reviews; for any check it clears `blocking` when the finding is waived.
 */
export const RawFinding = Finding.omit({ id: true, waiver: true }).extend({
  /**
   * What tells this finding from others of its rule, whatever its line or file name. It is hashed into the id and never
   * shown. Default: the message and the text of the line.
   */
  anchor: z.string().optional(),
})
export type RawFinding = z.infer<typeof RawFinding>

export interface Waiver {
  id: string
  by: string
  reason: string
}

/** The rule of a finding that stands for a check that could not finish. */
export const INCOMPLETE = 'incomplete'

/** The scanner's rule for a guard that a change takes away. */
export const REMOVED_PROTECTION = 'removed-protection'

/** These say nothing about which code is at fault, so their id, and a waiver of it, holds for one commit only. */
export const isUnplaced = ({ rule }: Pick<Finding, 'rule'>): boolean => rule === INCOMPLETE || rule === 'command-failed'

export const isOfReview = ({ check }: Finding): boolean => REVIEW_CHECKS.some((review) => review === check)

/** Whether a review's finding is about the code, rather than about the review or the gate. */
export const isFlaw = ({ source }: Pick<Finding, 'source'>): boolean => source !== 'vetgate'

/** Whether a finding counts toward its review's severity. */
export const countsAsFlaw = (finding: Finding): boolean =>
  finding.origin === 'new' && !finding.waiver && isFlaw(finding)

export const isCritical = (finding: Finding): boolean =>
  finding.check === 'security_review' && finding.severity === 'critical' && countsAsFlaw(finding)

/** `path:line`, as editors open it; empty when the finding has no place. */
export const placeOf = ({ path, line }: Pick<Finding, 'path' | 'line'>): string =>
  path === undefined ? '' : line === undefined ? path : `${path}:${line}`

const compareText = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0)

export const byPlace = (a: Omit<Finding, 'id'>, b: Omit<Finding, 'id'>): number =>
  compareText(a.path, b.path) ||
  (a.line ?? 0) - (b.line ?? 0) ||
  (a.column ?? 0) - (b.column ?? 0) ||
  compareText(a.rule, b.rule) ||
  compareText(a.message, b.message)

export const worstFirst = (a: Finding, b: Finding): number =>
  Number(b.blocking) - Number(a.blocking) ||
  Number(b.origin === 'new') - Number(a.origin === 'new') ||
  severityRank(b.severity) - severityRank(a.severity) ||
  CHECKS.indexOf(a.check) - CHECKS.indexOf(b.check) ||
  byPlace(a, b) ||
  // Findings with no place of their own would otherwise stand in the order of their shards.
  compareText(a.project, b.project)
