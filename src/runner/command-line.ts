import { tmpdir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative } from 'node:path'
import type { Repository } from '../projects/repository.js'
import type { Command } from '../system/process.js'
import { programOnPath } from '../system/programs.js'
import { batches, quote } from '../system/shell.js'
import { toolFor } from '../tools/table.js'
import type { Call } from '../tools/tool.js'
import { relativeTo } from '../types/paths.js'
import type { Task } from '../types/task.js'
import { withoutRoot } from './problem-paths.js'
import { environmentOf, programOf } from './task-environment.js'

const REPORTED_FILES = 3
const PLANNED_FILES = 20

/** A name that a tool would take for a flag, or for a file of flags, goes behind `./`. */
const asArgument = (path: string): string => (/^[-@+]/.test(path) ? `./${path}` : path)

/** The file arguments of each start of a task. */
export function fileBatches({ scope, line, options }: Task, folder: string, files: readonly string[]): string[][] {
  const names = files.map((file) => asArgument(relativeTo(folder, file)))
  if (scope === 'project' || names.length === 0) return [names]
  if (scope === 'each') return names.map((name) => [name])
  // A shell line, or its fix among the options, may hold the list more than once.
  return batches(names, JSON.stringify([line, options]).match(/\{files\}/g)?.length ?? 1)
}

export const withProgram = (program: readonly string[], command: Command): Command =>
  typeof command === 'string' ? command : [...program, ...command]

export const shownCommand = (command: Command): string =>
  typeof command === 'string' ? command : command.map((word) => quote(word)).join(' ')

/** A command as the report shows it: the same on every machine, and short however many files it has. */
export function reportedLine({ line }: Task, command: Command, { files, report }: Call, root: string): string {
  if (line) return line
  if (typeof command === 'string') return withoutRoot(command, root)
  const hidden = new Set(files.slice(REPORTED_FILES))
  const words = command
    .filter((word) => !hidden.has(word))
    .map((word, index) => (index === 0 && isAbsolute(word) ? basename(word) : word))
    .map((word) => withoutRoot(word.replaceAll(dirname(report), 'TMP'), root).replace(/\n[\s\S]*/, '…'))
  return shownCommand(words) + (words.length < command.length ? ` (and ${hidden.size} more files)` : '')
}

/** The command that a task would start with, for a person to paste into a shell in the task's folder. */
export async function plannedLine(task: Task, repository: Repository): Promise<string> {
  const [tool, environment] = [await toolFor(task), environmentOf(repository, task)]
  const { root } = repository.tree
  const cwd = join(root, task.folder)
  const [batch = []] = fileBatches(task, task.folder, task.files.slice(0, PLANNED_FILES))
  const [report, cacheFolder] = [join(tmpdir(), 'vetgate-report'), join(tmpdir(), 'vetgate-cache')]
  const call = {
    ...task,
    files: batch,
    cwd,
    workTree: cwd,
    inCopy: false,
    report,
    cacheFolder,
    started: 0,
    environment,
  }
  const local = (word: string): string => {
    if (!isAbsolute(word)) return word
    if (word.startsWith(root)) return relative(cwd, word).replace(/^[^/\\]*$/, './$&')
    return word === programOnPath(basename(word)) ? basename(word) : word
  }
  const program = programOf(task, environment)?.map(local) ?? task.program
  // A reporter of vetgate's own exists only while the gate runs, so such a tool is shown with the project's arguments.
  const command = withProgram(program, tool.supportFiles && !task.line ? task.args : tool.command(call))
  const variables = Object.entries(task.env).map(([name, value]) => `${name}=${quote(value)}`)
  const prefix =
    variables.length === 0 ? [] : typeof command === 'string' ? [`export ${variables.join(' ')};`] : variables
  const more = task.scope === 'project' ? 0 : task.files.length - batch.length
  return [...prefix, shownCommand(command), ...(more > 0 ? [`# and ${more} more files`] : [])].join(' ')
}
