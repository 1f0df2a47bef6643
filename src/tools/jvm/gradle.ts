import { join } from 'node:path'
import { freshReports } from '../checkout.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { compileErrors, partsOfTest, readJvmTests } from './jvm-output.js'

/** A project. Gradle runs in the folder of the build that holds it, to which these paths are relative. */
export interface GradleProject {
  /** Its own folder, and those of subprojects that have no build file and are run with it. */
  folders: readonly string[]
  /** The arguments that run these tasks for it. */
  tasks(...names: string[]): string[]
  sources(): readonly string[]
  flavour: 'jvm' | 'android' | 'multiplatform'
}

const TASKS = {
  jvm: { build: 'testClasses', test: 'test', clean: 'cleanTest' },
  android: { build: 'compileDebugUnitTestSources', test: 'testDebugUnitTest', clean: 'cleanTestDebugUnitTest' },
  multiplatform: { build: 'assemble', test: 'allTests', clean: 'cleanAllTests' },
}

export const GRADLE = {
  install: 'install a JDK and Gradle (in a workflow, add actions/setup-java), or commit the Gradle wrapper',
  litter: ['.gradle', '.kotlin', 'build'],
}

/** Neither Gradle nor Kotlin's compiler may leave a daemon behind. */
export const gradleArguments = (project: GradleProject, ...tasks: string[]): string[] => [
  ...['--no-daemon', '--console=plain', '--continue', '-Pkotlin.compiler.execution.strategy=in-process'],
  ...project.tasks(...tasks),
]

export const lacksTask = ({ stderr }: ToolOutput): boolean =>
  /^(Task '\w+' not found in|Cannot locate tasks that match)/m.test(stderr.replace(/^ +/gm, ''))

const CANNOT_RUN =
  /^.*(Could not (resolve|download|install Gradle)|Plugin \[.*was not found|JAVA_HOME|Cannot find a Java installation|No matching toolchains|SDK location not found|Unsupported class file major|UnknownHostException|GradleWrapperMain|Unable to access jarfile).*/m

export function gradleReading(output: ToolOutput, reading: ParsedOutput): ParsedOutput {
  if (output.code === 0 || reading.problems.some(({ warning }) => !warning)) return reading
  const cause = CANNOT_RUN.exec(output.stderr || output.stdout)?.[0]
  if (cause) return { ...reading, broken: cause.replace(/^[\s>]+/, '') }
  const script = /^\* Where:\r?\n.*? '(.+)' line: (\d+)\s+\* What went wrong:\r?\n([\s\S]*?)\r?\n\r?\n/m.exec(
    output.stderr,
  )
  if (!script) return reading
  const message = (script[3] ?? '').replace(/\s*\n[\s>]*/g, ' ')
  return {
    ...reading,
    broken: message,
    problems: [{ path: script[1], line: Number(script[2]), rule: 'build-script', message }],
  }
}

function read(project: GradleProject, output: ToolOutput, reading: ParsedOutput): ParsedOutput {
  if (!lacksTask(output)) return gradleReading(output, reading)
  // A platform or a documentation project has neither the tasks nor any code.
  if (project.sources().length === 0) return { problems: [], skipped: 'the Gradle project has no Java or Kotlin code' }
  return {
    problems: [],
    broken: `the Gradle project lacks the usual tasks (${Object.values(TASKS[project.flavour]).join(', ')})`,
  }
}

export const gradleBuild = (project: GradleProject): Tool => ({
  ...GRADLE,
  name: 'gradle build',
  check: () => gradleArguments(project, TASKS[project.flavour].build),
  read: (output) => read(project, output, { problems: compileErrors(output) }),
})

/** `failsFast`: it stops at a failure, so a retry must run the rest too. */
export function gradleTest(project: GradleProject, failsFast: boolean): Tool {
  // A task that is up to date writes no report, which could not be told from one with no tests.
  const run = gradleArguments(project, TASKS[project.flavour].clean, TASKS[project.flavour].test)
  return {
    ...GRADLE,
    name: 'gradle test',
    check: () => run,
    retry(failed) {
      // Reports hold display names, so only the class is sure to select a test. A filter that matches nothing fails.
      const classes = selectable(failed)?.map((test) => partsOfTest(test).className)
      if (failsFast || project.flavour === 'multiplatform' || project.folders.length > 1) return undefined
      if (!classes?.every((name) => name.includes('.'))) return undefined
      return [...run, ...[...new Set(classes)].flatMap((name) => ['--tests', name])]
    },
    read(output, call) {
      const reports = project.folders.flatMap((folder) => freshReports(call, join(folder, 'build/test-results'), 1))
      return read(project, output, { ...readJvmTests(output, reports, project.sources(), call.cwd), halted: failsFast })
    },
  }
}
