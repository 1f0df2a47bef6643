// A repository's command for a tool that takes files, such as `ruff check src tests`.
import picomatch from 'picomatch'
import type { Tree } from '../projects/language.js'
import { isInside, within } from '../types/paths.js'
import type { TaskDraft } from './tool.js'

/** The words after these, if the command starts with them. */
export const argumentsAfter = (argv: readonly string[], ...start: string[]): string[] | undefined =>
  start.every((word, at) => argv[at] === word) ? argv.slice(start.length) : undefined

/** Whether only a config file, a dependency or nothing chose it, so that no command says where and how it runs. */
export const isImplied = ({ declaredBy: { source } }: TaskDraft): boolean =>
  source === 'project' || source === 'default'

/**
 * The arguments that name files or folders, and the others. A word is a path if the tree has it, unless it follows one
 * of the `valued` flags, whose values may look like paths.
 */
export function splitPaths(
  { args, folder, globs = [] }: TaskDraft,
  tree: Tree,
  valued: RegExp,
): { paths: string[]; flags: string[] } {
  const exists = (path: string): boolean => tree.has(path) || tree.below(path).length > 0
  const isPath = (word: string, at: number): boolean =>
    /^[^-]/.test(word) && !valued.test(args[at - 1] ?? '') && (globs.includes(word) || exists(within(folder, word)))
  return { paths: args.filter(isPath), flags: args.filter((word, at) => word !== '--' && !isPath(word, at)) }
}

/** For `configure`: the paths leave the arguments, and limit the files instead. */
export function narrowedToPaths(
  draft: TaskDraft,
  tree: Tree,
  valued: RegExp,
): Required<Pick<TaskDraft, 'args' | 'takes' | 'globs'>> {
  const { paths, flags } = splitPaths(draft, tree, valued)
  const places = paths.map((word) => within(draft.folder, word))
  const matches = picomatch(
    places.flatMap((place) => [place, `${place}/**`]),
    { dot: true },
  )
  return {
    args: flags,
    globs: [],
    takes: (path) => places.length === 0 || places.some((place) => isInside(path, place)) || matches(path),
  }
}

/** The last value of a flag, written as `--flag value` or `--flag=value`. */
export const flagValue = (args: readonly string[], flag: string): string | undefined =>
  args
    .flatMap((word, at) =>
      word === flag ? (args[at + 1] ?? []) : word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [],
    )
    .at(-1)
