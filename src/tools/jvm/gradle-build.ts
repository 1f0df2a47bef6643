import type { ProjectContext } from '../../projects/language.js'
import type { Tool } from '../tool.js'
import { gradleCheckstyle } from './checkstyle.js'
import { compileErrors } from './compile-errors.js'
import {
  chosenByScript,
  GRADLE,
  type GradleProject,
  gradleArguments,
  gradleResult,
  gradleTask,
  lacksTask,
  missingTask,
} from './gradle.js'
import { BUILD_TASK, commandForProject, gradleArgumentsOf, leavesOutTests, TEST_TASK } from './gradle-arguments.js'
import { gradleKtlint, ktlintTasks } from './ktlint.js'
import { gradleSpotless } from './spotless.js'

export interface GradleTasks extends GradleProject {
  tasks: readonly string[]
}

const COMPILES = { jvm: 'testClasses', android: 'compileDebugUnitTestSources', multiplatform: 'assemble' }

/** `check` would also run the formatter and the linters, whose old problems would then block. */
export function withoutStyleTasks(tasks: readonly string[], context: ProjectContext): string[] {
  if (!tasks.includes('check') && !tasks.includes('build')) return []
  return [
    ...(gradleSpotless.chosenBy?.(context) ? ['spotlessCheck'] : []),
    ...(gradleCheckstyle.chosenBy?.(context) ? ['checkstyleMain', 'checkstyleTest'] : []),
    ...(gradleKtlint.chosenBy?.(context) ? ktlintTasks(context).map(({ check }) => check) : []),
  ].flatMap((task) => ['-x', task])
}

export const gradleBuild: Tool<GradleTasks> = {
  ...GRADLE,
  id: 'gradle-build',
  name: 'gradle build',
  kind: 'build',
  chosenBy: (context) => chosenByScript(context),
  recognize: (argv) => gradleArgumentsOf(argv, BUILD_TASK),
  configure(draft, context) {
    const command = commandForProject(draft, context)
    if (!command || !chosenByScript(context)) return undefined
    const task = gradleTask(context, {})
    // A task that also runs the tests is left to them.
    const named = command.tasks.filter(
      (one) => BUILD_TASK.test(one) && (!TEST_TASK.test(one) || leavesOutTests(draft.args)),
    )
    const tasks = [...new Set([COMPILES[task.options.flavour], ...named])]
    return {
      ...task,
      args: [...command.flags, ...withoutStyleTasks(tasks, context)],
      options: { ...task.options, tasks },
    }
  },
  command: ({ options, args }) => [...gradleArguments(options, ...options.tasks), ...args],
  parse: (output, { options }) =>
    lacksTask(output)
      ? missingTask(options, options.tasks.join(' or '))
      : gradleResult(output, { problems: compileErrors(output) }),
}
