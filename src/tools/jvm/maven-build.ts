import type { ProjectContext } from '../../projects/language.js'
import { descendants } from '../../system/xml.js'
import type { TaskDraft, Tool } from '../tool.js'
import { flagsToSkipCheckstyle } from './checkstyle.js'
import { compileErrors } from './jvm-output.js'
import { chosenByPom, MAVEN, type MavenModule, mavenArguments, mavenResult, mavenTask, pomsFor } from './maven.js'
import { flagsToSkipSpotless } from './spotless.js'

export interface Lifecycle extends MavenModule {
  /** Turns off the plugins that run as tasks of their own. */
  flags: readonly string[]
}

/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write']

/** For a task that runs the module's phases. */
export function lifecycleTask<More>(context: ProjectContext, more: More): Partial<TaskDraft<Lifecycle & More>> {
  const poms = pomsFor(context)
  const flags = [...flagsToSkipSpotless(poms), ...flagsToSkipCheckstyle(poms)]
  const rewrites = poms.some((pom) => descendants(pom, 'goal').some(({ text }) => REWRITING_GOALS.includes(text)))
  return { ...mavenTask(context, { flags, ...more }), rewrites }
}

export const lifecycleArguments = (options: Lifecycle): string[] => [
  ...mavenArguments(options),
  ...(options.module === '.' ? [] : ['-am']),
  ...options.flags,
]

export const mavenBuild: Tool<Lifecycle> = {
  ...MAVEN,
  id: 'maven-build',
  name: 'mvn test-compile',
  kind: 'build',
  configFiles: ['maven.config'],
  chosenBy: (context) => chosenByPom(context),
  configure: (_, context) => lifecycleTask(context, {}),
  command: ({ options }) => [...lifecycleArguments(options), 'test-compile'],
  parse: (output) => mavenResult(output, { problems: compileErrors(output) }),
}
