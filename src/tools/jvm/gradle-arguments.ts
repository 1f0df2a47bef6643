// A Gradle command as a workflow writes it, and what it means for one project of the build.
import { includedProjects } from '../../projects/jvm/gradle-scripts.js'
import type { ProjectContext } from '../../projects/language.js'
import { isInside, within } from '../../types/paths.js'
import { splitArguments, valuesOf } from '../flags.js'
import type { TaskDraft } from '../tool.js'
import { isWritten } from '../written.js'

export interface GradleCommand {
  /** Its properties, and the tasks that it leaves out. */
  flags: string[]
  /** Without their projects' paths. */
  tasks: string[]
}

/** Every project with code has these. Any other task may be missing from the project that a change affects. */
export const BUILD_TASK = /^(assemble|classes|testClasses|jar|javadoc|check|build)$/
export const TEST_TASK = /^(test|check|build)$/
const STYLE_TASK = /^(spotlessCheck|checkstyle(Main|Test)|ktlintCheck|lintKotlin)$/
const HARMLESS_TASK = /^(clean|jacocoTestReport)$/
const VALUED = /^(-[DPpxI]|--(exclude-task|project-dir|tests|console|warning-mode|max-workers|init-script))$/

const split = (args: readonly string[]): ReturnType<typeof splitArguments> =>
  splitArguments(
    args.flatMap((word) => /^(-[DPx])(.+)$/s.exec(word)?.slice(1) ?? word),
    (flag) => VALUED.test(flag),
  )
const bare = (task: string): string => task.slice(task.lastIndexOf(':') + 1)

const excluded = (args: readonly string[]): string[] =>
  ['-x', '--exclude-task'].flatMap((flag) => valuesOf(split(args), flag))

export const leavesOutTests = (args: readonly string[]): boolean =>
  excluded(args).some((task) => task === 'test' || task === 'check')

/** The arguments, if the command starts Gradle for tasks that are all known, and one of them is wanted. */
export function gradleArgumentsOf([program = '', ...args]: readonly string[], wanted: RegExp): string[] | undefined {
  const { flags, paths } = split(args)
  const tasks = paths.map(bare)
  const isKnown =
    tasks.every((task) => [BUILD_TASK, TEST_TASK, STYLE_TASK, HARMLESS_TASK].some((known) => known.test(task))) &&
    !flags.some(([name]) => /^(-[Im]|--(tests|init-script|dry-run|write-[\w-]+))$/.test(name))
  return /(^|\/)gradlew?(\.bat)?$/.test(program) && isKnown && tasks.some((task) => wanted.test(task))
    ? args
    : undefined
}

/** What the draft's command does in this project. Undefined when it leaves the project out. */
export function commandForProject(draft: TaskDraft, { project, tree }: ProjectContext): GradleCommand | undefined {
  if (!isWritten(draft)) return { flags: [], tasks: [] }
  const parsed = split(draft.args)
  const start = within(draft.folder, valuesOf(parsed, '-p')[0] ?? valuesOf(parsed, '--project-dir')[0] ?? '.')
  const reaches = (task: string): boolean =>
    task.includes(':')
      ? includedProjects(tree, project.workspace).get(`:${task.replace(/^:|:?[^:]+$/g, '')}`) === project.path
      : isInside(project.path, start)
  const tasks = parsed.paths.filter(reaches).map(bare)
  const flags = [
    ...['-P', '-D'].flatMap((flag) => valuesOf(parsed, flag).map((value) => flag + value)),
    ...excluded(draft.args).flatMap((task) => ['-x', task]),
  ]
  return isInside(start, project.workspace) && tasks.length > 0 ? { flags, tasks } : undefined
}
