// What Gradle's tasks share. Gradle runs in the folder of the build that holds the project.
import { includedProjects, scriptIn, sharedScripts } from '../../projects/jvm/gradle-scripts.js'
import { usesMaven } from '../../projects/jvm/jvm.js'
import { isJvmSource } from '../../projects/jvm/sources.js'
import type { Project, ProjectContext, Tree } from '../../projects/language.js'
import { isInside, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken, skipped } from '../parsers/free-text.js'
import type { TaskDraft, Tool } from '../tool.js'

export interface GradleProject {
  /** Relative to the build: its own folder, then those of subprojects that have no build file and are run with it. */
  folders: readonly string[]
  /** Its path in the build, such as `:apps:web`, where that alone selects it. */
  path?: string
  hasSources: boolean
  flavour: 'jvm' | 'android' | 'multiplatform'
}

export const GRADLE = {
  ecosystem: 'jvm',
  program: ['gradle'],
  install: 'install a JDK and Gradle (in a workflow, add actions/setup-java), or commit the Gradle wrapper',
  artifacts: ['.gradle', '.kotlin', 'build'],
} satisfies Partial<Tool>

/** A plugin that is only put on the class path, for subprojects to apply, is not in use here. */
const appliedPart = (script: string): string => script.replace(/^.*(\bapply\s*\(?\s*false|\bclasspath\b).*$/gm, '')

/** All the script text that may configure the project. */
export const scriptsFor = ({ project, tree }: ProjectContext): string =>
  appliedPart(`${scriptIn(project.path, 'build', tree)}\n${sharedScripts(project, tree)}`)

/** For a task of a Gradle build, if its scripts name the plugin. */
export const chosenByScript = (context: ProjectContext, plugin?: RegExp): { place: string } | undefined =>
  !usesMaven(context.project.workspace, context.tree) && (!plugin || plugin.test(scriptsFor(context)))
    ? { place: 'the Gradle build' }
    : undefined

function flavourOf({ path }: Project, tree: Tree): GradleProject['flavour'] {
  const script = appliedPart(scriptIn(path, 'build', tree))
  if (/multiplatform/i.test(script) || tree.below(within(path, 'src/commonMain')).length > 0) return 'multiplatform'
  return /^\s*android\s*\{/m.test(script) ? 'android' : 'jvm'
}

export function gradleTask<More>(
  { project, tree, projects }: ProjectContext,
  more: More,
): Pick<TaskDraft<GradleProject & More>, 'folder' | 'lock' | 'args'> & { options: GradleProject & More } {
  const { path, workspace } = project
  const paths = new Set(projects.map((other) => other.path))
  // Subprojects with no build file, which the one above configures, are known by their sources.
  const owned = tree
    .below(path)
    .filter((file) => isJvmSource(file) && !/(^|\/)buildSrc\//.test(file))
    .map((file) => within(path, /^(.*?)\/src\//.exec(`./${relativeTo(path, file)}`)?.[1] ?? '.'))
  const folders = [...new Set([path, ...owned])].filter(
    (folder) =>
      upwardFrom(folder).find((above) => above === path || paths.has(above)) === path && isInside(folder, workspace),
  )
  const name = [...includedProjects(tree, workspace)].find(([, folder]) => folder === path)?.[0]
  const options = {
    folders: folders.map((folder) => relativeTo(workspace, folder)),
    path: folders.length === 1 ? name : undefined,
    hasSources: owned.length > 0,
    flavour: flavourOf(project, tree),
  }
  return { folder: workspace, lock: `gradle ${workspace}`, args: [], options: { ...options, ...more } }
}

export const gradleArguments = ({ path, folders: [folder = '.'] }: GradleProject, ...tasks: string[]): string[] => [
  // Neither Gradle nor Kotlin's compiler may leave a daemon behind.
  ...['--no-daemon', '--console=plain', '--continue', '-Pkotlin.compiler.execution.strategy=in-process'],
  // A bare task name runs in every project at or below the folder.
  ...(path === undefined
    ? [...(folder === '.' ? [] : ['-p', folder]), ...tasks]
    : tasks.map((task) => `${path}:${task}`.replace('::', ':'))),
]

export const lacksTask = ({ stderr }: ToolOutput): boolean =>
  /^(Task '\w+' not found in|Cannot locate tasks that match)/m.test(stderr.replace(/^ +/gm, ''))

const CANNOT_RUN =
  /^.*(Could not (resolve|download|install Gradle)|Plugin \[.*was not found|JAVA_HOME|Cannot find a Java installation|No matching toolchains|SDK location not found|Unsupported class file major|UnknownHostException|GradleWrapperMain|Unable to access jarfile).*/m

export function gradleResult(output: ToolOutput, parsed: ParsedOutput): ParsedOutput {
  if (output.code === 0 || parsed.problems.some(({ warning }) => !warning)) return parsed
  const cause = CANNOT_RUN.exec(output.stderr || output.stdout)?.[0]
  if (cause) return { ...parsed, outcome: broken(cause.replace(/^[\s>]+/, '')) }
  const script = /^\* Where:\r?\n.*? '(.+)' line: (\d+)\s+\* What went wrong:\r?\n([\s\S]*?)\r?\n\r?\n/m.exec(
    output.stderr,
  )
  if (!script) return parsed
  const message = (script[3] ?? '').replace(/\s*\n[\s>]*/g, ' ')
  return {
    ...parsed,
    outcome: broken(message),
    problems: [{ path: script[1], line: Number(script[2]), rule: 'build-script', message }],
  }
}

export const notApplied = (plugin: string): ParsedOutput => ({
  problems: [],
  outcome: skipped(`the Gradle project does not apply ${plugin}`),
})

/** A platform or a documentation project has neither the usual tasks nor any code. */
export const missingTask = ({ hasSources }: GradleProject, task: string): ParsedOutput => ({
  problems: [],
  outcome: hasSources
    ? broken(`the Gradle project has no task ${task}`)
    : skipped('the Gradle project has no Java or Kotlin code'),
})
