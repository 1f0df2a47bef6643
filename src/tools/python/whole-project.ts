// For the tools that follow imports, so that a change can cause a problem in a file that it did not touch.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ProjectContext } from '../../projects/language.js'
import { isTestFile, sourcesOf } from '../../projects/python/layout.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import { splitPaths } from '../path-arguments.js'
import type { Call, TaskDraft } from '../tool.js'

export interface Targets {
  /** The paths to check. Undefined: the task's files, which a hook chose. */
  targets?: string[]
}

/** Where nothing names any: `.` would take in scripts whose module names collide. */
function usualTargets(sources: readonly string[]): string[] {
  if (sources.some((path) => path.startsWith('src/'))) return ['src']
  const isCode = (name: string): boolean =>
    !/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.test(name)
  const packages = sources.filter((path) => /^[^/]+\/__init__\.py$/.test(path)).map(folderOf)
  const targets = [...packages, ...sources.filter((path) => !path.includes('/') && !isTestFile(path))].filter(isCode)
  return targets.length > 0 ? targets : ['.']
}

/** `hasTargets`: the tool's config or its flags say what to check. `valued` is as for `splitPaths`. */
export function withTargets(
  draft: TaskDraft,
  context: ProjectContext,
  valued: RegExp,
  hasTargets: boolean,
): Partial<TaskDraft<Targets>> {
  if (draft.hook?.passFilenames) return { scope: 'files', readsOtherFiles: true, options: {} }
  if (draft.globs?.length) return { options: { targets: [] } }
  const { paths, flags } = splitPaths(draft, context.tree, valued)
  const usual = (): string[] =>
    usualTargets(sourcesOf(context.project, context)).map((target) =>
      relativeTo(draft.folder, within(context.project.path, target)),
    )
  return { args: flags, options: { targets: paths.length > 0 || hasTargets ? paths : usual() } }
}

/** The base lacks a module that the change adds, and the tool would refuse to start there. */
export const targetsOf = ({ options, files, cwd }: Call<Targets>): readonly string[] =>
  options.targets?.filter((target) => existsSync(join(cwd, target))) ?? files

/** Whether a command has a word that is neither a flag nor a flag's value, such as a module's name. */
export const namesModules = (args: readonly string[]): boolean =>
  args.some((word, at) => /^\w/.test(word) && !/^-[^=]*$/.test(args[at - 1] ?? ''))
