// What a tool is told about one start, and the command that it answers with.

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expiringFolder } from '../system/cache-folder.js'
import { orNothing } from '../system/files.js'
import { digest } from '../system/hash.js'
import type { Command } from '../system/process.js'
import type { Call, TestSelector } from '../tools/tool.js'
import { relativeTo } from '../types/paths.js'
import type { Task } from '../types/task.js'
import { projectsOf, type TaskContext } from './context.js'
import type { Copy } from './copies/copy.js'
import { environmentOf } from './task-environment.js'

/** Where and how a task runs. Paths are from the root. */
export interface Target {
  /** Default: the work tree. */
  copy?: Copy
  /** Default: the task's. */
  folder?: string
  files?: readonly string[]
  /** Runs the fixer, whose output is not read. */
  fix?: boolean
  /** Runs only these tests, where the tool can select them. */
  only?: readonly TestSelector[]
  /** Default: `timeout_seconds`. */
  seconds?: number
  /** The run that the tests check reports. `test_scope` and `coverage` apply to it alone. */
  isVerdict?: boolean
}

/** The folder, once it exists. Undefined when it cannot be made. */
const made = (folder: string): string | undefined =>
  orNothing(() => {
    mkdirSync(folder, { recursive: true })
    return folder
  })

/** `scratch` is the call's own folder. */
export async function callFor(
  context: TaskContext,
  task: Task,
  target: Target,
  files: readonly string[],
  scratch: string,
): Promise<Call> {
  const { change, settings, repository } = context
  const { args, globs, options, check, line } = task
  const tool = context.toolOf(task)
  const cwd = join(target.copy?.root ?? change.root, target.folder ?? task.folder)
  const inCopy = target.copy !== undefined
  const keepsCache = !inCopy && settings.cache !== 'off'
  const covers = target.isVerdict && (settings.coverage || settings.min_coverage !== undefined)
  const call: Call = {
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
      const kept =
        keepsCache && orNothing(() => made(join(expiringFolder('tools'), digest(change.root, task.id).slice(0, 16))))
      return kept || (made(join(scratch, 'cache')) ?? scratch)
    },
    coverageFolder: covers ? made(join(scratch, 'coverage')) : undefined,
    started: Date.now(),
    environment: environmentOf(repository, task),
  }
  for (const [name, text] of Object.entries(tool.supportFiles ?? {})) writeFileSync(join(scratch, name), text)
  if (inCopy) tool.prepareCopy?.(call)
  return call
}

/** With `test_scope: affected`: the command for the tests that can reach the change. Undefined: all of them run. */
export async function affectedCommand(
  context: TaskContext,
  task: Task,
  call: Call,
): Promise<Command | 'none' | undefined> {
  const { change, settings, repository } = context
  const [project] = projectsOf(repository, task)
  const files = [...change.files, ...change.outside]
  // No runner follows imports through a link or into a submodule.
  const isTraceable = !change.whole && files.length > 0 && files.every(({ kind }) => kind === 'file')
  if (settings.test_scope !== 'affected' || !project || !isTraceable) return undefined
  const paths = [...new Set(files.flatMap(({ path, oldPath = path }) => [path, oldPath]))]
  return context
    .toolOf(task)
    .affectedTests?.(paths, call, repository.contextOf(project))
    .catch(() => undefined)
}

export function commandFor(
  { toolOf }: TaskContext,
  task: Task,
  call: Call,
  { fix, only, folder = task.folder }: Target,
): Command {
  const tool = toolOf(task)
  const tests = only?.map(({ name, path }) => ({ name, path: path && relativeTo(folder, path) }))
  return (tests && tool.selectTests?.(tests, call)) ?? (fix && tool.fix ? tool.fix(call) : tool.command(call))
}
