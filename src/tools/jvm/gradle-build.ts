import type { Tool } from '../tool.js'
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
import { compileErrors } from './jvm-output.js'

const TASKS = { jvm: 'testClasses', android: 'compileDebugUnitTestSources', multiplatform: 'assemble' }

export const gradleBuild: Tool<GradleProject> = {
  ...GRADLE,
  id: 'gradle-build',
  name: 'gradle build',
  kind: 'build',
  chosenBy: (context) => chosenByScript(context),
  configure: (_, context) => gradleTask(context, {}),
  command: ({ options }) => gradleArguments(options, TASKS[options.flavour]),
  parse: (output, { options }) =>
    lacksTask(output)
      ? missingTask(options, TASKS[options.flavour])
      : gradleResult(output, { problems: compileErrors(output) }),
}
