import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readRegularFile } from '../change/snapshot.js'
import { run } from '../system/process.js'
import { scratchFolder } from '../system/scratch.js'
import type { TestRun } from '../tools/parsed-output.js'
import { isFileCheck } from '../types/check-names.js'
import { sum } from '../types/lists.js'
import type { Task } from '../types/task.js'
import { type Attempt, type AttemptOutcome, isRetryable } from './attempt-outcome.js'
import { isChanged } from './baseline/base-side.js'
import { affectedCommand, callFor, commandFor, type Target } from './call.js'
import { fileBatches, reportedLine, withProgram } from './command-line.js'
import type { TaskContext } from './context.js'
import { relocated } from './copies/relocation.js'
import { crashOf } from './fixes/crashes.js'
import { abnormalEnd, failedExit, lastLines, parseOutput } from './parse-output.js'
import { placed, withoutRoot } from './problem-paths.js'
import { programOf } from './task-environment.js'

const NONE_AFFECTED: Attempt = {
  outcome: { type: 'skipped', reason: 'No test can reach the change.' },
  scope: 'affected',
  problems: [],
  code: null,
  command: '',
  tail: '',
}

/** Whether nothing is known of the form of a task's output. */
const isFreeText = ({ line, options }: Task): boolean =>
  line !== undefined && ((options as { output?: string } | undefined)?.output ?? 'text') === 'text'

/** Tools write pages and raw data beside their reports. */
const COVERAGE_REPORT = /(^|[\\/])[^\\/.]+$|\.(info|lcov|xml|out|txt|cov|coverprofile)$/

const reportsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => COVERAGE_REPORT.test(path))
    .flatMap((path) => readRegularFile(join(folder, path))?.toString() ?? [])

/** One start of a task's program. `rerunAs` is a shell line in place of its command. */
async function start(
  context: TaskContext,
  task: Task,
  target: Target,
  files: readonly string[],
  rerunAs?: string,
): Promise<Attempt> {
  const { change, settings, signal } = context
  const { copy, folder = task.folder } = target
  const root = copy?.root ?? change.root
  const tool = context.toolOf(task)
  const scratch = scratchFolder()
  try {
    const call = await callFor(context, { ...task, line: rerunAs ?? task.line }, target, files, scratch)
    const affected = target.isVerdict ? await affectedCommand(context, task, call) : undefined
    if (affected === 'none') return NONE_AFFECTED
    const program = programOf(task, call.environment) ?? []
    const command = rerunAs ?? withProgram(program, affected ?? commandFor(context, task, call, target))
    // A project's tests may be about colour, and would fail with it switched off.
    const colour = task.check !== 'tests' && { NO_COLOR: '1' }
    const env = { ...colour, ...call.environment.env, ...task.env, ...tool.env?.(call) }
    const here = copy ? relocated(command, env, copy.moves, scratch) : { command, env }
    const seconds = target.seconds ?? settings.timeout_seconds
    const ended = await run(here.command, { cwd: call.cwd, env: here.env, timeoutMs: seconds * 1000, signal })

    const { code } = ended
    const shown = {
      code,
      command: reportedLine(task, command, call, change.root),
      tail: withoutRoot(lastLines(ended.tail), root),
    }
    context.progress({ type: 'command', check: task.check, folder, command: shown.command, code, text: ended.tail })
    const isFixing = target.fix || task.generates || (task.rewrites && isFileCheck(task.check))
    const abnormal = abnormalEnd(task, tool, ended, seconds) ?? (isFixing ? crashOf(task, ended, call.cwd) : undefined)
    if (abnormal || target.fix) {
      const exit: AttemptOutcome =
        code === 0 ? { type: 'complete' } : { type: 'failed', reason: failedExit(task, code) }
      return { ...shown, problems: [], outcome: abnormal ?? exit }
    }
    const known = { [Symbol.iterator]: () => change.checkout.entries.keys() }
    const where = { root, workTree: change.root, folder, known, isChanged: (path: string) => isChanged(change, path) }
    return {
      ...shown,
      ...(await parseOutput(task, tool, ended, call, (output) => placed(output, where, isFreeText(task)))),
      scope: target.isVerdict ? (affected ? 'affected' : 'all') : undefined,
      coverageReports: call.coverageFolder ? reportsIn(call.coverageFolder) : [],
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 2 })
  }
}

function totalOf(runs: readonly TestRun[]): TestRun | undefined {
  if (runs.length <= 1) return runs[0]
  const total = (key: 'passed' | 'failed' | 'skipped'): number => sum(runs.map((one) => one[key]))
  const results = runs.every((one) => one.results) ? runs.flatMap((one) => one.results ?? []) : undefined
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped'), results }
}

const WORST_FIRST: AttemptOutcome['type'][] = [
  'aborted',
  'unavailable',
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
    const reruns = first.outcome.type === 'stopped-early' && isFileCheck(task.check) ? first.outcome.rerunAs : undefined
    command ||= first.command
    if (!reruns?.length) starts.push(first)
    for (const line of reruns ?? []) starts.push(await start(context, task, target, files, line))
    if (!starts.every(isRetryable)) break
  }
  const rank = ({ outcome }: Attempt): number => WORST_FIRST.indexOf(outcome.type)
  return {
    ...starts.reduce((worst, one) => (rank(one) < rank(worst) ? one : worst)),
    command,
    code: starts.find(({ code }) => code !== 0)?.code ?? starts[0]?.code ?? null,
    problems: starts.flatMap(({ problems }) => problems),
    tests: totalOf(starts.flatMap(({ tests }) => tests ?? [])),
    compiled: starts.every(({ compiled }) => compiled) ? starts.flatMap(({ compiled }) => compiled ?? []) : undefined,
    ignored: starts.flatMap(({ ignored }) => ignored ?? []),
    coverageReports: starts.flatMap(({ coverageReports }) => coverageReports ?? []),
  }
}
