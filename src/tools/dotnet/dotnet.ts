// What the .NET SDK's commands share.

import { filesAbove } from '../../projects/dotnet/msbuild.js'
import type { ProjectContext } from '../../projects/language.js'
import { within } from '../../types/paths.js'
import { type Arguments, splitArguments, valuesOf } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { TaskDraft, Tool } from '../tool.js'
import { isWritten } from '../written.js'

export interface DotnetOptions {
  projectFile: string
}

export const DOTNET = {
  ecosystem: 'dotnet',
  program: ['dotnet'],
  install: 'install the .NET SDK (in a workflow, add actions/setup-dotnet)',
  artifacts: ['bin', 'obj'],
  // English, since its output is read; and no build server left running.
  env: () => ({
    DOTNET_CLI_UI_LANGUAGE: 'en',
    DOTNET_NOLOGO: '1',
    MSBUILDTERMINALLOGGER: 'off',
    MSBUILDDISABLENODEREUSE: '1',
    DOTNET_CLI_USE_MSBUILD_SERVER: '0',
    UseSharedCompilation: 'false',
  }),
} satisfies Partial<Tool>

export const STYLE_FILES = ['.editorconfig', '.globalconfig']

/** The nearest of these files, in the project's folder or above, whose text matches. */
export const fileSaying = (
  { project, tree }: ProjectContext,
  names: readonly string[],
  pattern: RegExp,
): string | undefined => filesAbove(project.path, names, tree).find((file) => pattern.test(tree.text(file) ?? ''))

const VALUED =
  /^(-[acflorpsv]|--(configuration|framework|filter|logger|verbosity|settings|results-directory|collect|project|solution|output|runtime|arch|os|property|severity|blame-hang-timeout|include|exclude|diagnostics|exclude-diagnostics))$/
/** What changes the result. vetgate builds and restores for itself, and asks for its own report. */
const KEPT =
  /^(-[cfp]|--(configuration|framework|filter|property|severity|exclude-diagnostics)|--?(p|property|warnaserror):.*|--?warnaserror)$/i

const split = (args: readonly string[]): Arguments =>
  splitArguments(
    args.map((word) => word.replace(/^\/(?=(p|property):|warnaserror)/i, '-')),
    (flag) => VALUED.test(flag),
  )

export const verbArguments = ([program, given, ...args]: readonly string[], verb: string): string[] | undefined =>
  program === 'dotnet' && given === verb && !args.some((word) => /^(--|-[rs]|--(runtime|os|arch|settings))$/.test(word))
    ? args
    : undefined

/** A task for each of these project files that the draft's command takes: by its name, its folder or its solution. */
export function taskPerProjectFile(
  draft: TaskDraft,
  { project, tree }: ProjectContext,
  names: readonly string[],
): (Pick<TaskDraft, 'folder' | 'lock' | 'args'> & { options: DotnetOptions })[] {
  const parsed = split(draft.args)
  const [named = '.'] = [...valuesOf(parsed, '--project'), ...valuesOf(parsed, '--solution'), ...parsed.paths]
  const target = within(draft.folder, named.replaceAll('\\', '/'))
  const entry = /\.(csproj|sln[xf]?)$/.test(target)
    ? target
    : within(target, tree.namesIn(target).find((name) => /\.(csproj|slnx?)$/.test(name)) ?? '.')
  const isTaken = (name: string): boolean =>
    !isWritten(draft) ||
    entry === within(project.path, name) ||
    (/\.sln[xf]?$/.test(entry) && Boolean(tree.text(entry)?.includes(name)))
  const args = parsed.flags
    .filter(([name]) => KEPT.test(name))
    .flatMap(([name, value]) => (value === undefined ? name : name.includes(':') ? `${name}=${value}` : [name, value]))
  // A project builds those that it references, in their own folders, wherever they lie. So all share one lock.
  return names
    .filter(isTaken)
    .map((name) => ({ folder: project.path, lock: 'dotnet', args, options: { projectFile: `./${name}` } }))
}

const MSBUILD =
  /^ *(?:\d+>)?(?<path>\S.*?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:error|(?<warning>warning))(?: (?<rule>\w+))? ?: (?<message>.*?)(?: \[[^[\]\n]*proj(?:::[^\]\n]*)?\])?$/gm

/** A problem with no file has the name of the program in its place, such as `CSC`. */
export const readMsbuild = ({ stdout, stderr }: ToolOutput): Problem[] =>
  problemsMatching(`${stdout}\n${stderr}`, MSBUILD, COMPILE_ERROR).map((problem) =>
    /[\\/.]/.test(problem.path ?? '') ? problem : { ...problem, path: undefined },
  )

/** A feed out of reach, or an SDK that is absent or too old, is not the change's fault. */
export function parseBuild(output: ToolOutput): ParsedOutput {
  const problems = output.code === 0 ? [] : readMsbuild(output).filter(({ warning }) => !warning)
  const cause =
    problems.find(({ rule }) => /^(NU1301|NETSDK1045|MSB3644)$/.test(rule))?.message ??
    /^.*(compatible \.NET SDK was not found|You must install or update \.NET).*/m.exec(
      output.stdout + output.stderr,
    )?.[0]
  return cause && output.code !== 0 ? { problems: [], outcome: broken(cause) } : { problems }
}
