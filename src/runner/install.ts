import { join } from 'node:path'
import { run } from '../system/process.js'
import { type InstallStep, projectKey, type Task } from '../types/task.js'
import { shownCommand } from './command-line.js'
import type { TaskContext } from './context.js'
import { lastLines } from './parse-output.js'

type InstallContext = Pick<TaskContext, 'change' | 'settings' | 'signal' | 'progress'>

export interface InstallFailure {
  step: InstallStep
  reason: string
  tail: string
}

async function runStep(context: InstallContext, step: InstallStep): Promise<InstallFailure | undefined> {
  const { change, settings, signal } = context
  const { folder, commands, env, advice } = step
  for (const command of commands) {
    const options = { cwd: join(change.root, folder), env, timeoutMs: settings.timeout_seconds * 1000, signal }
    const { end, code, tail } = await run(command, options)
    const shown = shownCommand(command)
    context.progress({ type: 'command', check: 'install', folder, command: shown, code, text: tail })
    if (code === 0) continue
    const cause =
      end === 'missing'
        ? `${command[0]} is not installed${advice ? ` (${advice})` : ''}`
        : `\`${shown}\` ${end === 'timeout' ? 'ran past timeout_seconds' : 'failed'}`
    const what = step.projects.length > 0 ? 'Dependencies could not be installed' : 'Setup failed'
    return { step, reason: `${what}: ${cause}. Repair that, or set install to false.`, tail: lastLines(tail) }
  }
  return undefined
}

/** One step at a time, since package managers share their stores. */
export async function runInstalls(context: InstallContext, steps: readonly InstallStep[]): Promise<InstallFailure[]> {
  const failures: InstallFailure[] = []
  for (const step of steps) {
    const failure = await runStep(context, step)
    if (failure) failures.push(failure)
    // Each line of `setup` may need the ones before it.
    if (failure && step.projects.length === 0) break
  }
  return failures
}

export function failedInstallOf(task: Task, failures: readonly InstallFailure[]): InstallFailure | undefined {
  const own = new Set(task.projects.map(projectKey))
  return failures.find(
    ({ step: { projects } }) => projects.length === 0 || projects.some((id) => own.has(projectKey(id))),
  )
}
