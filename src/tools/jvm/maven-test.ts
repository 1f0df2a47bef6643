import { join } from 'node:path'
import { declaredPlugin } from '../../projects/jvm/maven-plugins.js'
import { isJvmSource } from '../../projects/jvm/sources.js'
import type { ProjectContext } from '../../projects/language.js'
import { descendants, type XmlElement } from '../../system/xml.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import { freshReports } from '../checkout.js'
import type { Tool } from '../tool.js'
import { isWritten } from '../written.js'
import { chosenByPom, MAVEN, mavenResult, pomsFor } from './maven.js'
import { commandForModule, hasNoGoal, mavenArgumentsOf, mavenCommand, runsTests } from './maven-arguments.js'
import { type Lifecycle, lifecycleArguments, lifecycleTask, otherGoals } from './maven-build.js'
import { classesIn, parseJvmTests, partsOfTest } from './test-reports.js'

interface Options extends Lifecycle {
  /** Patterns for the test classes of the modules that are built only because this one needs them. */
  foreignTests: readonly string[]
  /** It stops at a failure. */
  failsFast: boolean
  hasJacoco: boolean
}

const SUREFIRE = { artifact: 'maven-surefire-plugin', switches: ['skipTests', 'maven.test.skip'] }
const JACOCO = { artifact: 'jacoco-maven-plugin', switches: [] }
const MAX_EXCLUDES_LENGTH = 4000

/** By class, or where that is too long by package. None of the patterns may match one of the module's own tests. */
function foreignTests({ project, tree, projects }: ProjectContext, poms: readonly XmlElement[]): string[] {
  const testsIn = (folder: string): string[] =>
    tree
      .below(within(folder, 'src/test'))
      .filter(isJvmSource)
      .map((path) => relativeTo(folder, path).replace(/^src\/test\/[^/]+\//, ''))
  const own = testsIn(project.path)
  // Only a Java file in the usual place says which class it holds.
  const borrows = poms.some((pom) =>
    ['dependenciesToScan', 'testSourceDirectory'].some((name) => descendants(pom, name)[0]),
  )
  if (borrows || own.some((path) => !path.endsWith('.java'))) return []

  const needed = new Set(project.dependsOn)
  for (const folder of needed)
    for (const next of projects.find(({ path }) => path === folder)?.dependsOn ?? []) needed.add(next)
  // Surefire lets a pattern match below any folder.
  const endsAny = (paths: readonly string[], end: string): boolean =>
    paths.some((path) => `/${path}`.endsWith(`/${end}`))
  const classes = [...needed].flatMap(testsIn).filter((path) => /\/.*\.java$/.test(path) && !endsAny(own, path))
  const ownPackages = [...new Set(own.map(folderOf))]
  const packages = classes.map((path) => (endsAny(ownPackages, folderOf(path)) ? path : `${folderOf(path)}/*.java`))
  const patterns = [classes, [...new Set(packages)]].find((list) => list.join().length <= MAX_EXCLUDES_LENGTH) ?? []
  // Surefire's own default, which leaves out nested classes, is replaced along with the rest.
  return patterns.length > 0 ? ['**/*$*', ...patterns] : []
}

export const mavenTest: Tool<Options> = {
  ...MAVEN,
  id: 'maven-test',
  name: 'mvn test',
  kind: 'test-runner',
  chosenBy: (context) => chosenByPom(context, SUREFIRE),
  recognize(argv) {
    const args = mavenArgumentsOf(argv)
    const command = mavenCommand(args ?? [])
    return args && (runsTests(command) || (hasNoGoal(args) && !command.skipsTests)) ? args : undefined
  },
  configure(draft, context) {
    const command = commandForModule(draft, context)
    if (!command || !chosenByPom(context) || (isWritten(draft) && !runsTests(command))) return undefined
    const poms = pomsFor(context)
    const goals = [command.phase ?? 'test', ...otherGoals(command)]
    return lifecycleTask(context, command.flags, {
      goals,
      foreignTests: foreignTests(context, poms),
      failsFast: goals.join() !== 'test' || poms.some((pom) => descendants(pom, 'skipAfterFailureCount').length > 0),
      hasJacoco: declaredPlugin(JACOCO, poms) !== undefined,
    })
  },
  command(call) {
    const { foreignTests, goals, hasJacoco } = call.options
    // Maven cannot build one module's needs without testing them. A POM's own <excludes> wins over this, at no risk.
    const excludes = foreignTests.length > 0 ? [`-Dsurefire.excludes=${foreignTests.join(',')}`] : []
    // JaCoCo's report has no property for its place, so it goes to the usual one.
    const jacoco = (goal: string): string[] =>
      call.coverageFolder && hasJacoco ? [`org.jacoco:${JACOCO.artifact}:${goal}`] : []
    return [...lifecycleArguments(call), ...excludes, ...jacoco('prepare-agent'), ...goals, ...jacoco('report')]
  },
  selectTests(selected, call) {
    const patterns = selected.flatMap(({ name, path = '' }) => {
      if (name === undefined) return classesIn(call.cwd, path).flatMap((one) => [one, `${one}$*`])
      const { className, method } = partsOfTest(name)
      return method ? `${className}#${method}` : className
    })
    if (patterns.length === 0 || patterns.includes('')) return undefined
    const selection = [`-Dtest=${[...new Set(patterns)].join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false']
    return [...lifecycleArguments(call), ...selection, '-DfailIfNoTests=false', 'test']
  },
  parse(output, call) {
    const { module, failsFast } = call.options
    const reports = ['surefire', 'failsafe'].flatMap((plugin) =>
      freshReports(call, join(module, `target/${plugin}-reports`), 1),
    )
    // Its POM may send the reports elsewhere.
    const summary = /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: \d+\r?$/m.exec(
      output.stdout,
    )
    if (reports.length === 0 && summary && module === '.') {
      const failed = Number(summary[1]) + Number(summary[2]) > 0
      return { problems: failed ? [{ rule: 'test-summary', message: summary[0] }] : [] }
    }
    return mavenResult(output, parseJvmTests(output, reports, { cwd: call.cwd, folder: module, failsFast }))
  },
}
