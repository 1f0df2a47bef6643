// What Maven's goals share. Maven runs in the folder of the build that holds the module.
import { usesMaven } from '../../projects/jvm/jvm.js'
import { isSwitchedOff, type MavenPlugin } from '../../projects/jvm/maven-plugins.js'
import { pomsOf } from '../../projects/jvm/maven-poms.js'
import type { ProjectContext } from '../../projects/language.js'
import type { XmlElement } from '../../system/xml.js'
import { firstCharacters } from '../../types/excerpt.js'
import { relativeTo, within } from '../../types/paths.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import type { TaskDraft, Tool } from '../tool.js'

export interface MavenModule {
  /** Its folder, relative to the build's. */
  module: string
}

export const MAVEN = {
  ecosystem: 'jvm',
  program: ['mvn'],
  install: 'install a JDK and Maven (in a workflow, add actions/setup-java), or commit the Maven wrapper',
  artifacts: ['target'],
} satisfies Partial<Tool>

export const pomsFor = ({ project, tree }: ProjectContext): XmlElement[] => pomsOf(project.path, tree)

/** For a goal of a Maven build, unless the build switches its plugin off. */
export function chosenByPom(context: ProjectContext, plugin?: MavenPlugin): { place: string } | undefined {
  const { project, tree } = context
  const config = tree.text(within(project.workspace, '.mvn/maven.config')) ?? ''
  const runs = usesMaven(project.workspace, tree) && !(plugin && isSwitchedOff(plugin, pomsFor(context), config))
  return runs ? { place: 'pom.xml' } : undefined
}

export const mavenTask = <More>(
  { project: { path, workspace } }: ProjectContext,
  more: More,
): Partial<TaskDraft<MavenModule & More>> => ({
  folder: workspace,
  lock: `maven ${workspace}`,
  args: [],
  options: { module: relativeTo(workspace, path), ...more },
})

export const mavenArguments = ({ module }: MavenModule): string[] => ['-B', ...(module === '.' ? [] : ['-pl', module])]

/** The JVM's and Maven's own failures, as opposed to the project's. */
const CANNOT_RUN =
  /^.*(Could not (resolve|transfer|find artifact|collect)|could not be resolved|Non-resolvable|No plugin found|JAVA_HOME|release version \d+ not supported|invalid (target|source) release|No compiler is provided).*/m

export function mavenResult({ code, stdout, stderr }: ToolOutput, parsed: ParsedOutput): ParsedOutput {
  if (code === 0 || parsed.problems.some(({ warning }) => !warning)) return parsed
  const cause = CANNOT_RUN.exec(`${stdout.replace(/^\[(INFO|WARNING)\].*/gm, '')}\n${stderr}`)?.[0]
  if (cause) return { ...parsed, outcome: broken(firstCharacters(cause.replace('[ERROR] ', ''), 600)) }
  // Such as PMD, SpotBugs or an API check, which the build runs beside its own work.
  const [, plugin, message] =
    /\[ERROR\] Failed to execute goal [\w.-]+:([\w.-]+):.*? on project [^:]+: (.*?)(?: -> \[Help|$)/m.exec(stdout) ?? []
  const isCheck = plugin && message && !/surefire|failsafe|compiler|spotless|checkstyle/.test(plugin)
  return isCheck ? { ...parsed, problems: [...parsed.problems, { rule: plugin, message }] } : parsed
}
