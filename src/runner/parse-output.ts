// What the end of a command means: its status and its output, read by its tool.
import { readFileSync } from 'node:fs'
import { isDiskFull, statOf } from '../system/files.js'
import type { ProcessResult } from '../system/process.js'
import { type Call, MAX_PROBLEMS, type ParsedOutput, type Problem, type TestRun } from '../tools/tool.js'
import { COMMAND_SETTINGS, isFileCheck } from '../types/check-names.js'
import type { RawFinding } from '../types/finding.js'
import { messageOf } from '../types/input-error.js'
import { type Job, notInstalled } from './job.js'

/** One run of a tool over a job's files, however many starts that took. */
export interface Attempt {
  command: string
  /** With paths from the root. */
  problems: Problem[]
  /** As the tool gave them, for its `retry`. */
  raw: Problem[]
  tests?: TestRun
  skipped?: string
  /** It could not do its work. */
  incomplete?: string
  /** It failed, and no problem says why. */
  unexplained?: string
  /** It stopped at its problems, with code still unchecked, or printed more than could be read. */
  halted?: boolean
  /** A fixer ended with a non-zero status. */
  fixFailed?: boolean
  stopped?: boolean
  /** Another try would end the same way: it ran out of time, or is not there. */
  hopeless?: boolean
  tail: string
}

/** One start's share of an attempt. */
export type Part = Partial<Attempt> & Pick<ParsedOutput, 'instead'> & { selective?: boolean }

const MAX_REPORT_BYTES = 128 * 1024 * 1024
const TAIL_LINES = 30
/** A shell's status for a command that it cannot find. */
const NOT_FOUND = process.platform === 'win32' ? 9009 : 127

const UNWRITABLE = /no space left on device|disk quota exceeded|not enough space on the disk|read-only file system/i

export const lastLines = (text: string): string =>
  text
    .trimEnd()
    .split(/\r?\n|\r/)
    .slice(-TAIL_LINES)
    .map((line) => line.slice(-500))
    .join('\n')
    .trim()

export function abnormalEnd(job: Job, { end, code }: ProcessResult, seconds: number): Part | undefined {
  const { name, line } = job.step.tool
  if (end === 'aborted') return { stopped: true }
  if (end === 'timeout')
    return {
      hopeless: true,
      incomplete: `${name} timed out after ${seconds} s. Raise timeout_seconds if it needs longer.`,
    }
  if (end === 'missing') return { hopeless: true, incomplete: notInstalled(job) }
  if (end === 'killed') return { incomplete: `${name} crashed, or was killed by the system.` }
  if (code !== NOT_FOUND) return undefined
  const advice = line ? 'correct it' : `set install or ${COMMAND_SETTINGS[job.check]}`
  return { hopeless: true, incomplete: `${name} needs a program that is not installed. Install that, or ${advice}.` }
}

/** A fixer writes in place, so on a full disk it leaves half a file, with the status of any other problem or with none. */
export function failedWrite(job: Job, { code, tail }: ProcessResult, cwd: string): Part | undefined {
  const cause = isDiskFull(cwd) ? 'the disk is full' : code !== 0 && UNWRITABLE.exec(tail)?.[0].toLowerCase()
  if (!cause) return undefined
  return { hopeless: true, incomplete: `${job.step.tool.name} could not write its fixes (${cause}), so none is kept.` }
}

function withinLimit(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems
  return [...failures(problems), ...problems.filter(({ warning }) => warning)].slice(0, MAX_PROBLEMS)
}

export function interpret(
  job: Job,
  finished: ProcessResult,
  call: Call,
  place: (problems: Problem[]) => Problem[],
): Part {
  const { tool } = job.step
  const { stdout, stderr } = finished
  const code = finished.code ?? 1
  const setting = COMMAND_SETTINGS[job.check]
  let reading: ParsedOutput
  try {
    const size = statOf(call.report)?.size
    const report = size === undefined || size > MAX_REPORT_BYTES ? undefined : readFileSync(call.report, 'utf8')
    reading = tool.read({ code, stdout, stderr, report }, call)
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ').slice(0, 100)
    return {
      incomplete: `${tool.name} ended with status ${code} and output that cannot be read (${cause}). See its last lines, or set ${setting}.`,
    }
  }
  const raw = withinLimit(reading.problems)
  // In unknown output, only a real file or a test's name shows that a line was a diagnostic.
  const problems = place(raw).filter((problem) => !tool.line || problem.path || problem.test)
  const part = {
    problems,
    raw,
    tests: reading.tests,
    halted: reading.halted || ((finished.cut || raw !== reading.problems) && code !== 0),
  }
  if (reading.instead && isFileCheck(job.check)) return { instead: reading.instead }
  if (reading.broken)
    return {
      ...part,
      incomplete: `${tool.name} could not run: ${reading.broken.replace(/\.$/, '')}. Repair that, or set ${setting}.`,
    }
  if (problems.some((problem) => !problem.warning)) return part
  if (code === 0 || reading.skipped || reading.harmlessExit) return { ...part, skipped: reading.skipped }
  const failure = `${tool.line ? `\`${tool.line}\`` : tool.name} failed with exit status ${code}.`
  // A known formatter or linter names what it finds, so this one has not looked.
  return isFileCheck(job.check) && !tool.rewrites
    ? { ...part, incomplete: `${failure} See its last lines, or set ${setting}.` }
    : { ...part, unexplained: failure }
}

export const hasPassed = ({ problems, incomplete, unexplained, stopped }: Attempt): boolean =>
  !incomplete && !unexplained && !stopped && problems.every((problem) => problem.warning)

export const failures = (problems: readonly Problem[]): Problem[] => problems.filter((problem) => !problem.warning)

export const ranIn = ({ tests }: Attempt): number => (tests?.passed ?? 0) + (tests?.failed ?? 0)

/** When the problems that stopped a tool are all excused, what lay behind them is still unchecked. */
export function unlessHalted(job: Job, tried: Attempt, findings: readonly RawFinding[]): Attempt {
  if (!tried.halted || tried.incomplete || tried.unexplained || findings.some(({ blocking }) => blocking)) return tried
  const { path, line } = tried.problems.find(({ warning }) => !warning) ?? {}
  const problem = `an old problem${path ? ` in ${[path, line].filter(Boolean).join(':')}` : ''}`
  const advice = `Fix that, or set ${COMMAND_SETTINGS[job.check]} to a command that carries on past it.`
  return { ...tried, incomplete: `${job.step.tool.name} stopped at ${problem}, so the rest went unchecked. ${advice}` }
}
