import { basename, dirname, isAbsolute } from 'node:path'
import type { Step } from '../projects/language.js'
import type { Command } from '../system/process.js'
import { batches, quote } from '../system/shell.js'
import type { Call, Tool } from '../tools/tool.js'
import { relativeTo } from '../types/paths.js'
import { scopeOf } from './job.js'
import { withoutRoot } from './problem-paths.js'

const SHOWN_FILES = 3

/** A name that a tool would take for a flag, or for a file of flags, goes behind `./`. */
const asArgument = (path: string): string => (/^[-@+]/.test(path) ? `./${path}` : path)

/** The file arguments of each start of a tool. */
export function fileBatches(tool: Tool, folder: string, files: readonly string[]): string[][] {
  const names = files.map((file) => asArgument(relativeTo(folder, file)))
  const scope = scopeOf(tool)
  if (scope === 'project' || names.length === 0) return [names]
  if (scope === 'each') return names.map((name) => [name])
  return batches(names, tool.line ? tool.line.split('{files}').length - 1 : 1)
}

export const wholeCommand = ({ program = [] }: Step, command: Command): Command =>
  typeof command === 'string' ? command : [...program, ...command]

/** A command as a person would type it: the same on every machine, and short however many files it has. */
export function commandLine({ tool }: Step, command: Command, { files, report }: Call, root: string): string {
  if (tool.line) return tool.line
  if (typeof command === 'string') return withoutRoot(command, root)
  const hidden = new Set(files.slice(SHOWN_FILES))
  const words = command
    .filter((word) => !hidden.has(word))
    .map((word, index) => (index === 0 && isAbsolute(word) ? basename(word) : word))
    .map((word) =>
      quote(withoutRoot(report ? word.replaceAll(dirname(report), 'TMP') : word, root).replace(/\n[\s\S]*/, '…')),
    )
  return words.join(' ') + (words.length < command.length ? ` (and ${hidden.size} more files)` : '')
}

/** The command that a job would start with. */
export function plannedLine(step: Step, root: string, folder: string, files: readonly string[]): string {
  const call = {
    files: fileBatches(step.tool, folder, files)[0] ?? [],
    cwd: `${root}/${folder}`,
    report: '/vetgate-scratch/report',
    started: 0,
  }
  const program = step.program ?? [step.tool.name]
  return commandLine(step, wholeCommand({ ...step, program }, step.tool.check(call)), call, root)
}
