import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../system/process.js'
import { scratchFolder } from '../system/scratch.js'
import type { Call, Problem, TestRun } from '../tools/tool.js'
import { sum } from '../types/lists.js'
import { commandLine, fileBatches, wholeCommand } from './command-line.js'
import type { Job, JobContext } from './job.js'
import { type Attempt, abnormalEnd, failedWrite, interpret, lastLines, type Part } from './parse-output.js'
import { placed, withoutRoot } from './problem-paths.js'
import { relocated } from './relocation.js'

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

async function start(context: JobContext, job: Job, target: Target, files: readonly string[]): Promise<Part> {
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
    const seconds = context.settings.timeout_seconds
    const workTree = context.change.root
    const here =
      root === workTree ? { command, env: {} } : relocated(job, command, { workTree, copy: root, cwd: call.cwd })
    const options = {
      cwd: call.cwd,
      // A project's tests may be about colour, and would fail with it switched off.
      env: { ...here.env, ...(job.check !== 'tests' && { NO_COLOR: '1' }), ...env, ...tool.env?.(call) },
      timeoutMs: seconds * 1000,
      signal: context.signal,
    }
    const finished = await run(here.command, options)

    const shown = commandLine(job.step, command, call, context.change.root)
    context.progress({
      type: 'command',
      check: job.check,
      folder,
      command: shown,
      code: finished.code,
      text: finished.tail,
    })
    const where = { root, folder, known: { [Symbol.iterator]: () => context.change.checkout.entries.keys() } }
    const isFixing = target.fix || (tool.rewrites && context.settings.fix === 'apply')
    const meaning =
      abnormalEnd(job, finished, seconds) ??
      (isFixing ? failedWrite(job, finished, call.cwd) : undefined) ??
      (target.fix
        ? { fixFailed: finished.code !== 0 }
        : interpret(job, finished, call, (problems) => placed(problems, where)))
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

/** One start, or those that replace it because it stopped early. They go by the first one's command. */
async function startFully(context: JobContext, job: Job, target: Target, files: readonly string[]): Promise<Part[]> {
  const first = await start(context, job, target, files)
  if (!first.instead) return [first]
  const parts: Part[] = []
  for (const other of first.instead) {
    const step = { ...job.step, tool: { ...job.step.tool, ...other } }
    parts.push({ ...(await start(context, { ...job, step }, target, files)), command: first.command })
  }
  return parts
}

function totalOf(runs: readonly TestRun[]): TestRun | undefined {
  if (runs.length <= 1) return runs[0]
  const total = (key: 'passed' | 'failed' | 'skipped'): number => sum(runs.map((one) => one[key]))
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') }
}

export async function attempt(
  context: JobContext,
  job: Job,
  target: Target,
): Promise<Attempt & { selective?: boolean }> {
  const parts: Part[] = []
  for (const files of fileBatches(job.step.tool, target.folder ?? job.folder, target.files ?? job.files)) {
    parts.push(...(await startFully(context, job, target, files)))
    if (parts.some((part) => part.stopped || part.hopeless)) break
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
    halted: parts.some((part) => part.halted),
    fixFailed: parts.some((part) => part.fixFailed),
    tail: worst?.tail ?? '',
  }
}
