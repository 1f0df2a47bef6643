// From a ProcessResult to a ParsedOutput: how a command ended, and what its tool reads in its output.
import { readFileSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { statOf } from '../system/files.js'
import type { ProcessResult } from '../system/process.js'
import { MAX_PROBLEMS, type ParsedOutput, type Problem } from '../tools/parsed-output.js'
import type { Call, Tool } from '../tools/tool.js'
import { COMMAND_SETTINGS, isFileCheck } from '../types/check-names.js'
import { firstCharacters, lastCharacters } from '../types/excerpt.js'
import type { RawFinding } from '../types/finding.js'
import { messageOf } from '../types/input-error.js'
import type { Task } from '../types/task.js'
import { type Attempt, type AttemptOutcome, failures, incomplete } from './attempt-outcome.js'

const MAX_REPORT_MB = 128
const TAIL_LINES = 30
/** A shell's status for a command that it cannot find. */
const NOT_FOUND = process.platform === 'win32' ? 9009 : 127
/** `cmd.exe /c` exits with 1 for one, like any linter. */
const CMD_NOT_FOUND = /^'.+' is not recognized as an internal or external command/m
/** The program in what dash, bash, make, env and cmd.exe then say. */
const MISSING_PROGRAM =
  /([^\s:'‘]+)['’]?(?:: (?:(?:command )?not found|No such file or directory)$| is not recognized as an)/gm

export const lastLines = (text: string): string =>
  text
    .trimEnd()
    .split(/\r?\n|\r/)
    .slice(-TAIL_LINES)
    .map((line) => lastCharacters(line, 500))
    .join('\n')
    .trim()

/** What the user can edit to run another command. */
const settingFor = ({ configKey, check }: Task): string =>
  configKey ? `tasks.${configKey}.run` : COMMAND_SETTINGS[check]

/** How messages name a task. A message is one line, so a longer script goes by its name. */
export const labelOf = ({ name, line, declaredBy }: Task): string =>
  line && !line.includes('\n') && declaredBy.source === 'settings' ? `\`${line}\`` : name

export const notInstalled = (task: Task, { install }: Tool): string =>
  `${task.name} is not installed. Install it (${install}), or set ${settingFor(task)}.`

/** Undefined when the command ran to its end. */
export function abnormalEnd(task: Task, tool: Tool, ended: ProcessResult, seconds: number): AttemptOutcome | undefined {
  const { name } = task
  if (ended.end === 'aborted') return { type: 'aborted' }
  if (ended.end === 'timeout')
    return incomplete(`${name} timed out after ${seconds} s. Raise timeout_seconds if it needs longer.`)
  if (ended.end === 'missing') return incomplete(notInstalled(task, tool))
  if (ended.end === 'killed') return incomplete(`${name} crashed, or was killed by the system.`, true)
  if (ended.code !== NOT_FOUND && !(ended.code === 1 && CMD_NOT_FOUND.test(ended.tail))) return undefined
  const program = [...lastLines(ended.tail).matchAll(MISSING_PROGRAM)].at(-1)?.[1]
  const needed = program ? `${program}, which` : 'a program that'
  const advice = `${task.declaredBy.source === 'settings' ? 'correct' : 'set'} ${settingFor(task)}`
  return incomplete(`${labelOf(task)} needs ${needed} is not installed. Install that, or ${advice}.`)
}

export const failedExit = (task: Task, code: number | null): string =>
  `${labelOf(task)} failed with exit status ${code}.`

function withinLimit(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems
  return [...failures(problems), ...problems.filter(({ warning }) => warning)].slice(0, MAX_PROBLEMS)
}

function outcomeOf(task: Task, parsed: ParsedOutput, code: number, isCut: boolean): AttemptOutcome {
  const { outcome = { type: 'complete' }, problems } = parsed
  if (outcome.type === 'unavailable' && task.ifUnavailable) return outcome
  if (outcome.type === 'broken' || outcome.type === 'unavailable') {
    const cause = outcome.reason.replace(/\.$/, '')
    return incomplete(`${task.name} could not run: ${cause}. Repair that, or set ${settingFor(task)}.`, true)
  }
  if (outcome.type === 'stopped-early' && outcome.rerunAs && isFileCheck(task.check)) return outcome
  if (failures(problems).length > 0)
    return { type: outcome.type === 'stopped-early' || (isCut && code !== 0) ? 'stopped-early' : 'complete' }
  if (outcome.type === 'skipped') return outcome
  if (outcome.type === 'stopped-early' && code === 0)
    return incomplete(
      `${task.name} ended with status 0 before it had finished. Look for code that ends the process.`,
      true,
    )
  if (code === 0 || outcome.type === 'harmless-exit') return { type: 'complete' }
  // A known formatter or linter names what it finds, so this one has not looked.
  return isFileCheck(task.check) && !task.rewrites
    ? incomplete(`${failedExit(task, code)} See its last lines, or set ${settingFor(task)}.`, true)
    : { type: 'failed', reason: failedExit(task, code) }
}

function readReport(file: string): string | undefined {
  const size = statOf(file)?.size
  if (size === undefined) return undefined
  if (size > MAX_REPORT_MB * 2 ** 20) throw new Error(`its report is larger than ${MAX_REPORT_MB} MB`)
  // Not `decodeText`, which would take a report for binary data because of what a failed test printed.
  return legacyHookDecode(readFileSync(file))
}

/** `place` turns the tool's paths into paths from the root. */
export async function parseOutput(
  task: Task,
  tool: Tool,
  { code: status, stdout, stderr, cut }: ProcessResult,
  call: Call,
  place: (parsed: ParsedOutput) => ParsedOutput,
): Promise<Omit<Attempt, 'command' | 'code' | 'tail'>> {
  const code = status ?? 1
  let parsed: ParsedOutput
  try {
    parsed = await tool.parse({ code, stdout, stderr, report: readReport(call.report) }, call)
  } catch (error) {
    const cause = firstCharacters(messageOf(error).replace(/\s+/g, ' '), 100)
    const reason = `${task.name} ended with status ${code} and output that cannot be read (${cause}).`
    return { problems: [], outcome: incomplete(`${reason} See its last lines, or set ${settingFor(task)}.`, true) }
  }
  const isCut = cut || parsed.problems.length > MAX_PROBLEMS
  const placed = place({ ...parsed, problems: withinLimit(parsed.problems) })
  return { ...placed, outcome: outcomeOf(task, placed, code, isCut) }
}

/** When the problems that stopped a tool are all excused, what lay behind them is still unchecked. */
export function unlessStoppedEarly(task: Task, tried: Attempt, findings: readonly RawFinding[]): Attempt {
  if (tried.outcome.type !== 'stopped-early' || findings.some(({ blocking }) => blocking)) return tried
  const [{ path, line } = {}] = failures(tried.problems)
  const problem = `an old problem${path ? ` in ${[path, line].filter(Boolean).join(':')}` : ''}`
  const advice = `Fix that, or set ${settingFor(task)} to a command that carries on past it.`
  return { ...tried, outcome: incomplete(`${task.name} stopped at ${problem}, so the rest went unchecked. ${advice}`) }
}
