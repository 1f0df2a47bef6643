import { join } from 'node:path'
import { type Command, type ProcessResult, run } from '../system/process.js'
import { TOOL_CHECKS } from '../types/check-names.js'
import { firstCharacters } from '../types/excerpt.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import { wants } from '../types/settings.js'
import { type InstallStep, projectKey, type Task } from '../types/task.js'
import { isChanged } from './baseline/base-side.js'
import { shownCommand } from './command-line.js'
import type { TaskContext } from './context.js'
import { lastLines } from './parse-output.js'
import { withoutRoot } from './problem-paths.js'
import { emptyResult, type TaskResult } from './task-result.js'

type InstallContext = Pick<TaskContext, 'change' | 'settings' | 'signal' | 'progress'>

export interface InstallFailure {
  step: InstallStep
  message: string
  tail: string
  /** The lockfile that is out of step. */
  path?: string
}

const MAX_CAUSE = 300
const ERROR_LINE = /error|\bERR|failed|cannot|could not|not found|no matching|[×✖]/i
/** Lines that only say that there was an error, or where to read more. */
const SAYS_NOTHING =
  /^npm (error|ERR!)( (code|errno|syscall|path) .*)?$|complete log|^\W*(npm )?warn|ELIFECYCLE|--help\b/i

/** The line of an installer's output that most likely says what went wrong. */
function causeIn(tail: string): string {
  const lines = tail
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !SAYS_NOTHING.test(line))
  return firstCharacters(lines.find((line) => ERROR_LINE.test(line)) ?? lines.at(-1) ?? '', MAX_CAUSE).replace(
    /\.$/,
    '',
  )
}

const isOutOfStep = ({ outOfStep }: InstallStep, { code, stdout, stderr }: ProcessResult): boolean =>
  Boolean(outOfStep && code && new RegExp(outOfStep.pattern, 'im').test(`${stdout}\n${stderr}`))

function failureOf(
  { change, settings }: InstallContext,
  step: InstallStep,
  command: Command,
  ended: ProcessResult,
): InstallFailure {
  const { folder, advice, outOfStep, projects } = step
  const tail = withoutRoot(lastLines(ended.tail), change.root)
  const shown = `\`${shownCommand(command)}\`${folder === '.' ? '' : ` in ${folder}`}`
  if (outOfStep && isOutOfStep(step, ended)) {
    const message = `${outOfStep.lockfile} is out of step with its manifest, so ${shown} refuses it. Run \`${outOfStep.fix}\`, and commit the lockfile.`
    return {
      step,
      message,
      tail,
      path: change.checkout.entries.has(outOfStep.lockfile) ? outOfStep.lockfile : undefined,
    }
  }
  const cause = causeIn(tail)
  const how = {
    missing: `${command[0]} is not installed. Install it first${advice ? ` (${advice})` : ''}`,
    timeout: `${shown} ran past ${settings.timeout_seconds} s. Raise timeout_seconds`,
  }[ended.end as string]
  const what = projects.length > 0 ? 'Dependencies could not be installed' : 'Setup failed'
  return { step, message: `${what}: ${how ?? `${shown} failed${cause && `: ${cause}`}`}.`, tail }
}

async function runCommand(
  { change, settings, signal, progress }: InstallContext,
  { folder, env }: InstallStep,
  command: Command,
): Promise<ProcessResult> {
  const ended = await run(command, {
    cwd: join(change.root, folder),
    env,
    timeoutMs: settings.timeout_seconds * 1000,
    signal,
  })
  progress({
    type: 'command',
    check: 'install',
    folder,
    command: shownCommand(command),
    code: ended.code,
    text: ended.tail,
  })
  return ended
}

async function runStep(context: InstallContext, step: InstallStep): Promise<InstallFailure | undefined> {
  const { check, lockfile = '', manifests = [] } = step.outOfStep ?? {}
  if (check && [lockfile, ...manifests].some((path) => isChanged(context.change, path))) {
    const ended = await runCommand(context, step, check)
    if (isOutOfStep(step, ended)) return failureOf(context, step, check, ended)
  }
  for (const command of step.commands) {
    const ended = await runCommand(context, step, command)
    if (ended.code !== 0) return failureOf(context, step, command, ended)
  }
  return undefined
}

/** Makes the tasks' own environments. A failure blocks nothing yet, since the project or PATH may have the program. */
export async function runOwnInstalls(context: InstallContext, tasks: readonly Task[]): Promise<Map<string, string>> {
  const failures = new Map<string, string>()
  for (const { binFolder, commands } of distinct(tasks.flatMap(({ ownInstall }) => ownInstall ?? []))) {
    const failure = await runStep(context, { folder: '.', commands, projects: [{ path: '.' }] })
    if (failure)
      failures.set(binFolder, `Its own environment could not be made: ${causeIn(failure.tail) || failure.message}.`)
  }
  return failures
}

/** One step at a time, since package managers share their stores. `refusal` is a reason to run none. */
export async function runInstalls(
  context: InstallContext,
  steps: readonly InstallStep[],
  refusal?: string,
): Promise<InstallFailure[]> {
  if (refusal) return steps.map((step) => ({ step, message: refusal, tail: '' }))
  const failures: InstallFailure[] = []
  for (const step of steps) {
    // A line of `setup` may need all that comes before it, and would only fail for the same cause.
    const isSetup = step.projects.length === 0
    const [earlier] = failures
    const failure = isSetup && earlier ? { ...earlier, step } : await runStep(context, step)
    if (failure) failures.push(failure)
  }
  return failures
}

export function failedInstallOf(task: Task, failures: readonly InstallFailure[]): InstallFailure | undefined {
  const own = new Set(task.projects.map(projectKey))
  return failures.find(
    ({ step: { projects } }) => projects.length === 0 || projects.some((id) => own.has(projectKey(id))),
  )
}

export const NOT_INSTALLED: TaskResult = emptyResult({
  type: 'not-installed',
  reason: 'Not run, since the install failed.',
})

/** One finding for each failure, however many tasks it stops. It stands under the build, or another check that it stops. */
export function installFindings({ plan, settings }: TaskContext, failures: readonly InstallFailure[]): RawFinding[] {
  return distinct(failures, ({ message }) => message).map((failure) => {
    const stopped = new Set(plan.tasks.filter((task) => failedInstallOf(task, [failure])).map(({ check }) => check))
    const checks = TOOL_CHECKS.filter((check) => (stopped.size > 0 ? stopped.has(check) : wants(settings, check)))
    return {
      check: checks.includes('build') ? 'build' : (checks[0] ?? 'build'),
      rule: INCOMPLETE,
      severity: 'high',
      path: failure.path,
      message: failure.message,
      detail: failure.tail || undefined,
      blocking: true,
      origin: 'new',
      source: 'install',
      project: failure.step.folder,
      anchor: 'install',
    }
  })
}
