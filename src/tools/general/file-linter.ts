// What the linters of no language share: they get changed files in place of the paths that a script names.
import { matcher } from '../../system/globs.js'
import { nameOf, within } from '../../types/paths.js'
import { flagsWithout, splitArguments } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import type { Call, TaskDraft, Tool } from '../tool.js'

export interface Flags {
  /** Those that take the next word as their value. */
  valued: RegExp
  /** Those that vetgate sets itself, or that would write files. */
  replaced: RegExp
}

export const fileLinter = (id: string): Pick<Tool, 'ecosystem' | 'id' | 'kind' | 'program' | 'recognize'> => ({
  ecosystem: 'general',
  id,
  kind: 'linter',
  program: [id],
  recognize: ([program = '', ...args]) =>
    nameOf(program) === id && !args.some((word) => /^--?(version|help)$/.test(word)) ? args : undefined,
})

/** The draft's flags, and a test of whether a file is among the paths that it names. */
export function ownArguments(
  { args, folder }: Pick<TaskDraft, 'args' | 'folder'>,
  { valued, replaced }: Flags,
): Required<Pick<TaskDraft, 'args' | 'globs' | 'takes'>> {
  const own = splitArguments(args, (flag) => valued.test(flag))
  const anchored = own.paths.map((path) =>
    path.replace(/^(!?)(.*)/s, (_, not, glob) => `${not}/${within(folder, glob)}`),
  )
  const takes = anchored.length === 0 ? () => true : matcher(anchored.map((glob) => (glob === '/.' ? '**' : glob)))
  return { args: flagsWithout(own, replaced), globs: [], takes }
}

/** For a task that runs on the paths in its own arguments, where the changed files would give another verdict. */
export const ON_OWN_PATHS = { scope: 'project', options: { onOwnPaths: true } } as const

export const givenFiles = ({ files, options }: Call): readonly string[] =>
  (options as { onOwnPaths?: boolean }).onOwnPaths ? [] : files

/** `foundCodes` are the exit statuses that mean "problems found". After status 0 every problem only informs. */
export function byExitStatus(output: ToolOutput, foundCodes: readonly number[], read: () => Problem[]): ParsedOutput {
  if (output.code === 0) return { problems: read().map((problem) => ({ ...problem, warning: true })) }
  try {
    const problems = foundCodes.includes(output.code) ? read() : []
    return problems.length > 0 ? { problems } : brokenBy(output)
  } catch {
    // A bad config often ends with the same status, and a message in place of the report.
    return brokenBy(output)
  }
}
