import { dirname, join } from 'node:path'
import { freshReports } from '../checkout.js'
import type { Call, Tool } from '../tool.js'
import { isWritten } from '../written.js'
import {
  chosenByScript,
  GRADLE,
  gradleArguments,
  gradleResult,
  gradleTask,
  lacksTask,
  missingTask,
  scriptsFor,
} from './gradle.js'
import { commandForProject, gradleArgumentsOf, leavesOutTests, TEST_TASK } from './gradle-arguments.js'
import { type GradleTasks, withoutStyleTasks } from './gradle-build.js'
import { classesIn, parseJvmTests, partsOfTest } from './test-reports.js'

interface Options extends GradleTasks {
  /** It stops at a failure. */
  failsFast: boolean
  hasJacoco: boolean
}

const TESTS = { jvm: 'test', android: 'testDebugUnitTest', multiplatform: 'allTests' }

/** JaCoCo writes no XML unless a script tells it to. */
const COVERAGE_SCRIPT = `allprojects { owner ->
  tasks.withType(JacocoReport).configureEach {
    reports.xml.required.set(true)
    reports.xml.outputLocation.set(new File(owner.property('vetgateCoverage'), owner.path.replace(':', '_') + name + '.xml'))
  }
}
`

/** A task that is up to date writes no report, which could not be told from one with no tests. So it is cleaned. */
function run({ options, args }: Call<Options>, tasks: readonly string[]): string[] {
  const clean = `clean${TESTS[options.flavour].replace(/^./, (first) => first.toUpperCase())}`
  return [...args, ...gradleArguments(options, clean, ...tasks)]
}

export const gradleTest: Tool<Options> = {
  ...GRADLE,
  id: 'gradle-test',
  name: 'gradle test',
  kind: 'test-runner',
  supportFiles: { 'coverage.gradle': COVERAGE_SCRIPT },
  chosenBy: (context) => chosenByScript(context),
  recognize: (argv) => (leavesOutTests(argv) ? undefined : gradleArgumentsOf(argv, TEST_TASK)),
  configure(draft, context) {
    const command = commandForProject(draft, context)
    const named = command?.tasks.filter((task) => TEST_TASK.test(task)) ?? []
    if (!command || !chosenByScript(context) || (isWritten(draft) && named.length === 0)) return undefined
    const scripts = scriptsFor(context)
    const task = gradleTask(context, { failsFast: /\bfailFast\b/.test(scripts), hasJacoco: /\bjacoco\b/.test(scripts) })
    const tasks = named.length > 0 ? named : [TESTS[task.options.flavour]]
    return {
      ...task,
      args: [...command.flags, ...withoutStyleTasks(tasks, context)],
      options: { ...task.options, tasks },
    }
  },
  command(call) {
    const { options, coverageFolder, report } = call
    if (!coverageFolder || !options.hasJacoco || options.flavour !== 'jvm') return run(call, options.tasks)
    const script = ['-I', join(dirname(report), 'coverage.gradle'), `-PvetgateCoverage=${coverageFolder}`]
    return [...script, ...run(call, [...options.tasks, 'jacocoTestReport'])]
  },
  selectTests(tests, call) {
    const { flavour, folders } = call.options
    // Reports hold display names, so only the class is sure to select a test. A filter that matches nothing fails.
    const classes = tests.flatMap(({ name = '', path }) =>
      path ? classesIn(call.cwd, path) : partsOfTest(name).className,
    )
    if (flavour === 'multiplatform' || folders.length > 1) return undefined
    if (classes.length === 0 || !classes.every((name) => name.includes('.'))) return undefined
    return [...run(call, [TESTS[flavour]]), ...[...new Set(classes)].flatMap((name) => ['--tests', name])]
  },
  parse(output, call) {
    const { folders, tasks, failsFast } = call.options
    if (lacksTask(output)) return missingTask(call.options, tasks.join(' or '))
    const reports = folders.flatMap((folder) => freshReports(call, join(folder, 'build/test-results'), 1))
    return gradleResult(output, parseJvmTests(output, reports, { cwd: call.cwd, folder: folders[0] ?? '.', failsFast }))
  },
}
