import type { Problem, TestRun } from '../tools/parsed-output.js'
import { firstCharacters } from '../types/excerpt.js'
import type { RawFinding } from '../types/finding.js'
import type { Task } from '../types/task.js'
import type { Attempt } from './attempt-outcome.js'
import type { Rewrite } from './rewrite.js'

export type TaskOutcome =
  /** It ran, or the cache knows how it would. Its findings say whether it passed. */
  | { type: 'ran' | 'cached' }
  | { type: 'skipped' | 'incomplete'; reason: string }
  /** Its program cannot be had, and it goes into `not_covered`. */
  | { type: 'unavailable'; reason: string }
  /** The failed install has the finding. */
  | { type: 'not-installed'; reason: string }
  /** It was ended, or never started, because the run was stopped. */
  | { type: 'stopped' }

/** It survives JSON, since the cache stores it. */
export interface TaskResult {
  outcome: TaskOutcome
  findings: RawFinding[]
  command: string
  retries: number
  /** How long it ran, with its retries. */
  ms?: number
  tests?: TestRun
  /** Which tests ran. */
  scope?: 'all' | 'affected'
  /** The text of each report that the tool wrote into `Call.coverageFolder`. */
  coverageReports: string[]
  /** As in `ParsedOutput`, but only the changed files. */
  compiled?: readonly string[]
  ignored?: readonly string[]
  flaky: string[]
  /** What `fix: suggest` offers. */
  rewrites: Rewrite[]
  /** What `fix: apply` wrote. */
  fixed: string[]
}

export const hasFailed = ({ findings, outcome }: TaskResult): boolean =>
  outcome.type === 'not-installed' || findings.some(({ blocking }) => blocking)

export const emptyResult = (outcome: TaskOutcome): TaskResult => ({
  outcome,
  findings: [],
  command: '',
  retries: 0,
  coverageReports: [],
  flaky: [],
  rewrites: [],
  fixed: [],
})

export const STOPPED = emptyResult({ type: 'stopped' })

const SEVERITY = { formatter: 'low', linter: 'medium', build: 'high', tests: 'high' } as const
const MAX_MESSAGE = 2000

export function findingOf({ check, name, folder, configKey }: Task, problem: Problem): RawFinding {
  const { rule, path, test, warning } = problem
  const [message = '', ...rest] = problem.message.trim().split(/\r?\n/)
  const line = path !== undefined && (problem.line ?? 0) >= 1 ? problem.line : undefined
  return {
    check,
    rule,
    severity: warning ? 'low' : SEVERITY[check],
    path,
    line,
    end_line: line && (problem.endLine ?? 0) > line ? problem.endLine : undefined,
    column: line && (problem.column ?? 0) >= 1 ? problem.column : undefined,
    message: firstCharacters(test && !message.includes(test) ? `${test}: ${message}` : message, MAX_MESSAGE),
    detail: firstCharacters(rest.join('\n').trim(), MAX_MESSAGE) || undefined,
    blocking: !warning,
    origin: 'new',
    source: name,
    task: configKey,
    project: folder,
    test,
    anchor: test,
  }
}

export const asExisting = (finding: RawFinding): RawFinding => ({ ...finding, origin: 'existing', blocking: false })

const unplaced = (task: Task, rule: 'command-failed' | 'incomplete', message: string, detail?: string): RawFinding => ({
  ...findingOf(task, { rule, message }),
  severity: 'high',
  detail: detail || undefined,
  anchor: task.name,
})

export function incompleteResult(task: Task, cause: string, tail = ''): TaskResult {
  const reason = task.folder === '.' ? cause : `In ${task.folder}: ${cause}`
  return { ...emptyResult({ type: 'incomplete', reason }), findings: [unplaced(task, 'incomplete', reason, tail)] }
}

/** What an attempt comes to, given its problems as findings. A failure that nothing explains keeps its last lines. */
export function resultOf(task: Task, tried: Attempt, findings: RawFinding[], retries: number): TaskResult {
  const { outcome, command, tail, tests, compiled, ignored, scope, coverageReports = [] } = tried
  if (outcome.type === 'aborted') return STOPPED
  if (outcome.type === 'incomplete') {
    const result = incompleteResult(task, outcome.reason, tail)
    return { ...result, findings: [...findings, ...result.findings], command, retries }
  }
  return {
    ...emptyResult(outcome.type === 'skipped' || outcome.type === 'unavailable' ? outcome : { type: 'ran' }),
    findings:
      outcome.type === 'failed' ? [...findings, unplaced(task, 'command-failed', outcome.reason, tail)] : findings,
    command,
    retries,
    tests,
    scope,
    coverageReports,
    compiled,
    ignored,
  }
}
