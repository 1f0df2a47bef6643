import { join } from 'node:path'
import { freshReports } from '../checkout.js'
import type { Call, Tool } from '../tool.js'
import {
  chosenByScript,
  GRADLE,
  type GradleProject,
  gradleArguments,
  gradleResult,
  gradleTask,
  lacksTask,
  missingTask,
  scriptsFor,
} from './gradle.js'
import { parseJvmTests, partsOfTest } from './jvm-output.js'

interface Options extends GradleProject {
  /** It stops at a failure. */
  failsFast: boolean
}

const TASKS = { jvm: 'test', android: 'testDebugUnitTest', multiplatform: 'allTests' }

/** A task that is up to date writes no report, which could not be told from one with no tests. So it is cleaned. */
function run({ options }: Call<Options>): string[] {
  const task = TASKS[options.flavour]
  return gradleArguments(options, `clean${task.replace(/^./, (first) => first.toUpperCase())}`, task)
}

export const gradleTest: Tool<Options> = {
  ...GRADLE,
  id: 'gradle-test',
  name: 'gradle test',
  kind: 'test-runner',
  chosenBy: (context) => chosenByScript(context),
  configure: (_, context) => gradleTask(context, { failsFast: /\bfailFast\b/.test(scriptsFor(context)) }),
  command: run,
  selectTests(tests, call) {
    // Reports hold display names, so only the class is sure to select a test. A filter that matches nothing fails.
    const classes = tests.map(({ name = '' }) => partsOfTest(name).className)
    if (call.options.flavour === 'multiplatform' || call.options.folders.length > 1) return undefined
    if (!classes.every((name) => name.includes('.'))) return undefined
    return [...run(call), ...[...new Set(classes)].flatMap((name) => ['--tests', name])]
  },
  parse(output, call) {
    const { folders, flavour, failsFast } = call.options
    if (lacksTask(output)) return missingTask(call.options, TASKS[flavour])
    const reports = folders.flatMap((folder) => freshReports(call, join(folder, 'build/test-results'), 1))
    return gradleResult(output, parseJvmTests(output, reports, { cwd: call.cwd, folder: folders[0] ?? '.', failsFast }))
  },
}
