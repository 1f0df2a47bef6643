import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { statOf } from '../change/work-tree.js'
import { COMMAND_SETTINGS, isFileCheck } from '../model/check-names.js'
import { messageOf } from '../model/input-error.js'
import { type Finished, run } from '../system/process.js'
import { scratchFolder } from '../system/scratch.js'
import type { Call, Problem, Reading, TestRun } from '../tools/tool.js'
import { commandLine, fileBatches, wholeCommand } from './command-line.js'
import type { Job, Workshop } from './job.js'
import { notInstalled } from './job-result.js'
import { placed, withoutRoot } from './places.js'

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
  stopped?: boolean
  /** Another try would end the same way: it ran out of time, or is not there. */
  hopeless?: boolean
  tail: string
}

export interface Target {
  /** Absolute: the work tree, or a copy. */
  root: string
  /** Default: the job's. */
  folder?: string
  files?: readonly string[]
  /** Runs the fixer, whose output is not read. */
  fix?: boolean
  /** Runs only these failed tests, where the tool can. */
  only?: readonly Problem[]
}

type Part = Partial<Attempt> & { selective?: boolean }

const MAX_REPORT_BYTES = 128 * 1024 * 1024
const TAIL_LINES = 30
/** A shell's status for a command that it cannot find. */
const NOT_FOUND = process.platform === 'win32' ? 9009 : 127

export const lastLines = (text: string): string =>
  text
    .trimEnd()
    .split(/\r?\n|\r/)
    .slice(-TAIL_LINES)
    .map((line) => line.slice(-500))
    .join('\n')
    .trim()

function abnormalEnd(job: Job, { end, code }: Finished, seconds: number): Part | undefined {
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

function interpret(job: Job, finished: Finished, call: Call, place: (problems: Problem[]) => Problem[]): Part {
  const { tool } = job.step
  const { stdout, stderr } = finished
  const code = finished.code ?? 1
  const setting = COMMAND_SETTINGS[job.check]
  let reading: Reading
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
  // In unknown output, only a real file or a test's name shows that a line was a diagnostic.
  const problems = place(reading.problems).filter((problem) => !tool.line || problem.path || problem.test)
  const part = { problems, raw: reading.problems, tests: reading.tests }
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

async function start(shop: Workshop, job: Job, target: Target, files: readonly string[]): Promise<Part> {
  const { root, folder = job.folder } = target
  const { tool, env } = job.step
  // An override command is told of no report, so it needs no folder for one.
  const scratch = tool.line ? undefined : scratchFolder()
  try {
    const call: Call = {
      files,
      cwd: join(root, folder),
      report: scratch ? join(scratch, 'report') : '',
      started: Date.now(),
    }
    const selection = target.only && tool.retry?.(target.only, call)
    const command = wholeCommand(job.step, selection ?? (target.fix && tool.fix ? tool.fix(call) : tool.check(call)))
    const seconds = shop.settings.timeout_seconds
    const options = {
      cwd: call.cwd,
      // A project's tests may be about colour, and would fail with it switched off.
      env: { ...(job.check !== 'tests' && { NO_COLOR: '1' }), ...env, ...tool.env?.(call) },
      timeoutMs: seconds * 1000,
      signal: shop.signal,
    }
    const finished = await run(command, options)

    const shown = commandLine(job.step, command, call, shop.change.root)
    shop.progress({
      type: 'command',
      check: job.check,
      folder,
      command: shown,
      code: finished.code,
      text: finished.tail,
    })
    const where = { root, folder, known: { [Symbol.iterator]: () => shop.change.checkout.entries.keys() } }
    const meaning =
      abnormalEnd(job, finished, seconds) ??
      (target.fix ? {} : interpret(job, finished, call, (problems) => placed(problems, where)))
    return {
      ...meaning,
      command: shown,
      tail: withoutRoot(lastLines(finished.tail), root),
      selective: selection !== undefined,
    }
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 2 })
  }
}

function totalOf(runs: readonly TestRun[]): TestRun | undefined {
  if (runs.length <= 1) return runs[0]
  const sum = (key: 'passed' | 'failed' | 'skipped'): number => runs.reduce((total, one) => total + one[key], 0)
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') }
}

export async function attempt(shop: Workshop, job: Job, target: Target): Promise<Attempt & { selective?: boolean }> {
  const parts: Part[] = []
  for (const files of fileBatches(job.step.tool, target.folder ?? job.folder, target.files ?? job.files)) {
    const part = await start(shop, job, target, files)
    parts.push(part)
    if (part.stopped || part.hopeless) break
  }
  const worst =
    parts.find((part) => part.stopped) ?? parts.find((part) => part.incomplete ?? part.unexplained) ?? parts.at(-1)
  return {
    ...worst,
    command: parts[0]?.command ?? '',
    problems: parts.flatMap((part) => part.problems ?? []),
    raw: parts.flatMap((part) => part.raw ?? []),
    tests: totalOf(parts.flatMap((part) => part.tests ?? [])),
    skipped: parts.every((part) => part.skipped) ? parts[0]?.skipped : undefined,
    tail: worst?.tail ?? '',
  }
}

export const hasPassed = ({ problems, incomplete, unexplained, stopped }: Attempt): boolean =>
  !incomplete && !unexplained && !stopped && problems.every((problem) => problem.warning)
