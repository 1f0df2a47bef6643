import type { ProjectContext } from '../../projects/language.js'
import { descendants } from '../../system/xml.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { CHECKSTYLE_GOAL, flagsToSkipCheckstyle } from './checkstyle.js'
import { compileErrors } from './compile-errors.js'
import { chosenByPom, MAVEN, type MavenModule, mavenArguments, mavenResult, mavenTask, pomsFor } from './maven.js'
import {
  commandForModule,
  hasNoGoal,
  type MavenCommand,
  mavenArgumentsOf,
  mavenCommand,
  runsTests,
} from './maven-arguments.js'
import { flagsToSkipSpotless, SPOTLESS_GOAL } from './spotless.js'

export interface Lifecycle extends MavenModule {
  /** Turns off the plugins that run as tasks of their own. */
  flags: readonly string[]
  /** A phase, and then the goals of plugins. */
  goals: readonly string[]
}

/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write']

/** The goals that have no row of their own. */
export const otherGoals = ({ goals }: MavenCommand): string[] =>
  goals.filter((goal) => !SPOTLESS_GOAL.test(goal) && !CHECKSTYLE_GOAL.test(goal))

/** For a task that runs the module's phases. */
export function lifecycleTask<More>(
  context: ProjectContext,
  args: string[],
  more: More & Pick<Lifecycle, 'goals'>,
): Partial<TaskDraft<Lifecycle & More>> {
  const poms = pomsFor(context)
  const flags = [...flagsToSkipSpotless(poms), ...flagsToSkipCheckstyle(poms)]
  const rewrites = poms.some((pom) => descendants(pom, 'goal').some(({ text }) => REWRITING_GOALS.includes(text)))
  return { ...mavenTask(context, { flags, ...more }), args, rewrites }
}

export const lifecycleArguments = ({ options, args }: Call<Lifecycle>): string[] => [
  ...mavenArguments(options),
  ...(options.module === '.' ? [] : ['-am']),
  ...args,
  ...options.flags,
]

export const mavenBuild: Tool<Lifecycle> = {
  ...MAVEN,
  id: 'maven-build',
  name: 'mvn test-compile',
  kind: 'build',
  configFiles: ['maven.config'],
  chosenBy: (context) => chosenByPom(context),
  recognize(argv) {
    const args = mavenArgumentsOf(argv)
    const command = mavenCommand(args ?? [])
    return args && (hasNoGoal(args) || command.phase || otherGoals(command).length > 0) ? args : undefined
  },
  configure(draft, context) {
    const command = commandForModule(draft, context)
    if (!command || !chosenByPom(context)) return undefined
    // What follows the tests in a command is left to them.
    const isLate = command.skipsTests && runsTests({ ...command, skipsTests: false })
    const goals = runsTests(command)
      ? ['test-compile']
      : [(isLate && command.phase) || 'test-compile', ...otherGoals(command)]
    return lifecycleTask(context, command.flags, { goals })
  },
  command: (call) => [...lifecycleArguments(call), ...call.options.goals],
  parse: (output) => mavenResult(output, { problems: compileErrors(output) }),
}
