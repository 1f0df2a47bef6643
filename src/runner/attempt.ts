import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultCacheFolder } from '../system/cache.js'
import { orNothing } from '../system/files.js'
import { digest } from '../system/hash.js'
import { type Command, run } from '../system/process.js'
import { scratchFolder } from '../system/scratch.js'
import type { TestRun } from '../tools/parsed-output.js'
import type { Call, TestSelector, Tool } from '../tools/tool.js'
import { sum } from '../types/lists.js'
import { relativeTo } from '../types/paths.js'
import type { Task } from '../types/task.js'
import { fileBatches, reportedLine, withProgram } from './command-line.js'
import type { TaskContext } from './context.js'
import { relocated } from './copies/relocation.js'
import {
  type Attempt,
  type AttemptOutcome,
  abnormalEnd,
  failedExit,
  failedWrite,
  isRetryable,
  lastLines,
  parseOutput,
} from './parse-output.js'
import { placed, withoutRoot } from './problem-paths.js'
import { environmentOf, programOf } from './task-environment.js'

/** Where and how a task runs. Paths are from the root. */
export interface Target {
  /** Absolute: the work tree, or a copy. */
  root: string
  /** Default: the task's. */
  folder?: string
  files?: readonly string[]
  /** Runs the fixer, whose output is not read. */
  fix?: boolean
  /** Runs only these tests, where the tool can select them. */
  only?: readonly TestSelector[]
}

async function callFor(context: TaskContext, task: Task, target: Target, files: readonly string[], scratch: string) {
  const { change, settings, repository } = context
  const { args, globs, options, check, line } = task
  const cwd = join(target.root, target.folder ?? task.folder)
  const inCopy = target.root !== change.root
  const cacheFolder =
    inCopy || settings.cache === 'off'
      ? join(scratch, 'cache')
      : join(defaultCacheFolder(), 'tools', digest(change.root, task.id).slice(0, 16))
  return {
    args: globs?.length ? (await import('../system/expand-globs.js')).expandGlobs(args, globs, cwd) : args,
    options,
    check,
    line,
    files,
    cwd,
    workTree: join(change.root, task.folder),
    inCopy,
    report: join(scratch, 'report'),
    // Few tools ask for it, so it is made only then.
    get cacheFolder() {
      return orNothing(() => mkdirSync(cacheFolder, { recursive: true }) ?? '') === undefined ? scratch : cacheFolder
    },
    started: Date.now(),
    environment: environmentOf(repository, task),
  } satisfies Call
}

function commandOf(tool: Tool, call: Call, { fix, only }: Target, folder: string): Command {
  const tests = only?.map(({ name, path }) => ({ name, path: path && relativeTo(folder, path) }))
  return (tests && tool.selectTests?.(tests, call)) ?? (fix && tool.fix ? tool.fix(call) : tool.command(call))
}

/** One start of a task's program. `rerunAs` is a shell line in place of its command. */
async function start(
  context: TaskContext,
  task: Task,
  target: Target,
  files: readonly string[],
  rerunAs?: string,
): Promise<Attempt> {
  const { change, settings, signal } = context
  const { root, folder = task.folder } = target
  const tool = context.toolOf(task)
  const scratch = scratchFolder()
  try {
    const call = await callFor(context, { ...task, line: rerunAs ?? task.line }, target, files, scratch)
    for (const [name, text] of Object.entries(tool.supportFiles ?? {})) writeFileSync(join(scratch, name), text)
    const command =
      rerunAs ?? withProgram(programOf(task, call.environment) ?? [], commandOf(tool, call, target, folder))
    const moved = call.inCopy
      ? relocated(task, command, { workTree: change.root, copy: root, cwd: call.cwd })
      : undefined
    // A project's tests may be about colour, and would fail with it switched off.
    const colour = task.check !== 'tests' && { NO_COLOR: '1' }
    const env = { ...moved?.env, ...colour, ...call.environment.env, ...task.env, ...tool.env?.(call) }
    const seconds = settings.timeout_seconds
    const ended = await run(moved?.command ?? command, { cwd: call.cwd, env, timeoutMs: seconds * 1000, signal })

    const { code } = ended
    const shown = {
      command: reportedLine(task, command, call, change.root),
      tail: withoutRoot(lastLines(ended.tail), root),
    }
    context.progress({ type: 'command', check: task.check, folder, command: shown.command, code, text: ended.tail })
    const isFixing = target.fix || (task.rewrites && settings.fix === 'apply')
    const abnormal =
      abnormalEnd(task, tool, ended, seconds) ?? (isFixing ? failedWrite(task, ended, call.cwd) : undefined)
    if (abnormal || target.fix) {
      const exit: AttemptOutcome =
        code === 0 ? { type: 'complete' } : { type: 'failed', reason: failedExit(task, code) }
      return { ...shown, problems: [], outcome: abnormal ?? exit }
    }
    const where = { root, folder, known: { [Symbol.iterator]: () => change.checkout.entries.keys() } }
    return { ...shown, ...parseOutput(task, tool, ended, call, (parsed) => placed(parsed, where, isFreeText(task))) }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 2 })
  }
}

/** Whether nothing is known of the form of a task's output. */
const isFreeText = ({ line, options }: Task): boolean =>
  line !== undefined && ((options as { output?: string } | undefined)?.output ?? 'text') === 'text'

function totalOf(runs: readonly TestRun[]): TestRun | undefined {
  if (runs.length <= 1) return runs[0]
  const total = (key: 'passed' | 'failed' | 'skipped'): number => sum(runs.map((one) => one[key]))
  const results = runs.every((one) => one.results) ? runs.flatMap((one) => one.results ?? []) : undefined
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped'), results }
}

const WORST_FIRST: AttemptOutcome['type'][] = [
  'aborted',
  'incomplete',
  'failed',
  'stopped-early',
  'complete',
  'skipped',
]

/** Runs a task once over all its files. A start that stops early is replaced by those that its tool names. */
export async function attempt(context: TaskContext, task: Task, target: Target): Promise<Attempt> {
  const starts: Attempt[] = []
  let command = ''
  for (const files of fileBatches(task, target.folder ?? task.folder, target.files ?? task.files)) {
    const first = await start(context, task, target, files)
    const reruns = first.outcome.type === 'stopped-early' ? first.outcome.rerunAs : undefined
    command ||= first.command
    if (!reruns?.length) starts.push(first)
    for (const line of reruns ?? []) starts.push(await start(context, task, target, files, line))
    if (!starts.every(isRetryable)) break
  }
  const rank = ({ outcome }: Attempt): number => WORST_FIRST.indexOf(outcome.type)
  return {
    ...starts.reduce((worst, one) => (rank(one) < rank(worst) ? one : worst)),
    command,
    problems: starts.flatMap(({ problems }) => problems),
    tests: totalOf(starts.flatMap(({ tests }) => tests ?? [])),
  }
}
