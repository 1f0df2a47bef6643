import { join } from 'node:path'
import { freshReports } from '../checkout.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { compileErrors, partsOfTest, readJvmTests } from './jvm-output.js'

/** A module. Maven runs in the folder of the build that holds it, to which these paths are relative. */
export interface MavenModule {
  folder: string
  sources(): readonly string[]
  /** For the build and the tests: turns off the plugins that the formatter and linter run by themselves. */
  flags: readonly string[]
  /** Patterns for the test classes of the modules that are built only because this one needs them. */
  foreignTests(): readonly string[]
  /** Its build runs a plugin that rewrites sources. */
  rewrites: boolean
  /** It stops at a failure, so a retry must run the rest too. */
  failsFast: boolean
}

export const MAVEN = {
  install: 'install a JDK and Maven (in a workflow, add actions/setup-java), or commit the Maven wrapper',
  litter: ['target'],
}

export const mavenArguments = (folder: string): string[] => ['-B', ...(folder === '.' ? [] : ['-pl', folder])]

/** The JVM's and Maven's own failures, as opposed to the project's. */
const CANNOT_RUN =
  /^.*(Could not (resolve|transfer|find artifact|collect)|could not be resolved|Non-resolvable|No plugin found|JAVA_HOME|release version \d+ not supported|invalid (target|source) release|No compiler is provided).*/m

export function mavenReading({ code, stdout, stderr }: ToolOutput, reading: ParsedOutput): ParsedOutput {
  if (code === 0 || reading.problems.some(({ warning }) => !warning)) return reading
  const cause = CANNOT_RUN.exec(`${stdout.replace(/^\[(INFO|WARNING)\].*/gm, '')}\n${stderr}`)?.[0]
  return cause ? { ...reading, broken: cause.replace('[ERROR] ', '').slice(0, 600) } : reading
}

const withItsNeeds = ({ folder, flags }: MavenModule): string[] => [
  ...mavenArguments(folder),
  ...(folder === '.' ? [] : ['-am']),
  ...flags,
]

export const mavenBuild = (module: MavenModule): Tool => ({
  ...MAVEN,
  name: 'mvn test-compile',
  rewrites: module.rewrites,
  check: () => [...withItsNeeds(module), 'test-compile'],
  read: (output) => mavenReading(output, { problems: compileErrors(output) }),
})

export function mavenTest(module: MavenModule): Tool {
  const run = withItsNeeds(module)
  return {
    ...MAVEN,
    rewrites: module.rewrites,
    name: 'mvn test',
    check() {
      // Maven cannot build one module's needs without testing them. A POM's own <excludes> wins over this, at no risk.
      const foreign = module.foreignTests()
      return [...run, ...(foreign.length > 0 ? [`-Dsurefire.excludes=${foreign.join(',')}`] : []), 'test']
    },
    retry(failed) {
      const tests = selectable(failed)?.map(partsOfTest)
      if (module.failsFast || !tests?.every(({ className }) => className)) return undefined
      const patterns = tests.map(({ className, method }) => (method ? `${className}#${method}` : className))
      const selection = [`-Dtest=${[...new Set(patterns)].join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false']
      return [...run, ...selection, '-DfailIfNoTests=false', 'test']
    },
    read(output, call) {
      const reports = freshReports(call, join(module.folder, 'target/surefire-reports'), 1)
      const reading = readJvmTests(output, reports, module.sources(), call.cwd)
      // Its POM may send the reports elsewhere.
      const summary = /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: \d+\r?$/m.exec(
        output.stdout,
      )
      if (reports.length === 0 && summary && module.folder === '.') {
        const failed = Number(summary[1]) + Number(summary[2]) > 0
        return { problems: failed ? [{ rule: 'test-summary', message: summary[0] }] : [] }
      }
      return mavenReading(output, { ...reading, halted: module.failsFast })
    },
  }
}
