import * as z from 'zod'
import type { Problem } from '../tools/tool.js'
import { RawFinding } from '../types/finding.js'
import type { Job } from './job.js'
import type { Attempt } from './parse-output.js'

/** A file as it is, and as a fixer would have it. */
export const Rewrite = z.object({ path: z.string(), before: z.string(), after: z.string() })
export type Rewrite = z.infer<typeof Rewrite>

/** A job fails when it is incomplete or a finding blocks. It is a schema because the cache stores it. */
export const TaskResult = z.object({
  findings: z.array(RawFinding),
  /** It had nothing to check. */
  skipped: z.string().optional(),
  incomplete: z.string().optional(),
  /** It was ended, or never started, because the run was stopped. */
  stopped: z.boolean().optional(),
  cached: z.boolean().optional(),
  command: z.string(),
  retries: z.int(),
  tests: z.object({ passed: z.int(), failed: z.int(), skipped: z.int(), coverage: z.number().optional() }).optional(),
  flaky: z.array(z.string()).optional(),
  /** What `fix: suggest` offers. */
  rewrites: z.array(Rewrite).optional(),
  /** What `fix: apply` wrote. */
  fixed: z.array(z.string()).optional(),
})
export type TaskResult = z.infer<typeof TaskResult>

export const hasFailed = (result: TaskResult): boolean =>
  result.incomplete !== undefined || result.findings.some((finding) => finding.blocking)

export const STOPPED: TaskResult = { findings: [], stopped: true, command: '', retries: 0 }

const SEVERITY = { formatter: 'low', linter: 'medium', build: 'high', tests: 'high' } as const
const MAX_MESSAGE = 2000

export function findingOf({ check, step, folder }: Job, problem: Problem): RawFinding {
  const [message = '', ...rest] = problem.message.trim().split(/\r?\n/)
  const line = problem.path !== undefined && (problem.line ?? 0) >= 1 ? problem.line : undefined
  return {
    check,
    rule: problem.rule,
    severity: problem.warning ? 'low' : SEVERITY[check],
    path: problem.path,
    line,
    end_line: line && (problem.endLine ?? 0) > line ? problem.endLine : undefined,
    column: line && (problem.column ?? 0) >= 1 ? problem.column : undefined,
    message: (problem.test && !message.includes(problem.test) ? `${problem.test}: ${message}` : message).slice(
      0,
      MAX_MESSAGE,
    ),
    detail: rest.join('\n').trim().slice(0, MAX_MESSAGE) || undefined,
    blocking: !problem.warning,
    origin: 'new',
    source: step.tool.name,
    project: folder,
    test: problem.test,
    anchor: problem.test,
  }
}

const unplaced = (job: Job, rule: 'command-failed' | 'incomplete', message: string, detail?: string): RawFinding => ({
  ...findingOf(job, { rule, message }),
  severity: 'high',
  detail: detail || undefined,
  anchor: job.step.tool.name,
})

export function incompleteResult(job: Job, reason: string, { command = '', tail = '' } = {}): TaskResult {
  const where = job.folder === '.' ? reason : `In ${job.folder}: ${reason}`
  return { findings: [unplaced(job, 'incomplete', where, tail)], incomplete: where, command, retries: 0 }
}

/** What an attempt comes to, given its problems as findings. A failure that nothing explains keeps its last lines. */
export function resultOf(job: Job, attempt: Attempt, findings: RawFinding[], retries: number): TaskResult {
  if (attempt.stopped) return STOPPED
  const { command, tail, tests } = attempt
  if (attempt.incomplete) {
    const result = incompleteResult(job, attempt.incomplete, attempt)
    return { ...result, findings: [...findings, ...result.findings], retries }
  }
  return {
    findings: [
      ...findings,
      ...(attempt.unexplained ? [unplaced(job, 'command-failed', attempt.unexplained, tail)] : []),
    ],
    skipped: attempt.skipped,
    command,
    retries,
    tests: tests && { passed: tests.passed, failed: tests.failed, skipped: tests.skipped, coverage: tests.coverage },
  }
}
