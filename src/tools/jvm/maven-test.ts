import { join } from 'node:path'
import { isJvmSource } from '../../projects/jvm/sources.js'
import type { ProjectContext } from '../../projects/language.js'
import { descendants, type XmlElement } from '../../system/xml.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import { freshReports } from '../checkout.js'
import type { Tool } from '../tool.js'
import { parseJvmTests, partsOfTest } from './jvm-output.js'
import { chosenByPom, MAVEN, mavenResult, pomsFor } from './maven.js'
import { type Lifecycle, lifecycleArguments, lifecycleTask } from './maven-build.js'

interface Options extends Lifecycle {
  /** Patterns for the test classes of the modules that are built only because this one needs them. */
  foreignTests: readonly string[]
  /** It stops at a failure. */
  failsFast: boolean
}

const SUREFIRE = { artifact: 'maven-surefire-plugin', switches: ['skipTests', 'maven.test.skip'] }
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
  configure(_, context) {
    const poms = pomsFor(context)
    const failsFast = poms.some((pom) => descendants(pom, 'skipAfterFailureCount').length > 0)
    return lifecycleTask(context, { foreignTests: foreignTests(context, poms), failsFast })
  },
  command({ options }) {
    // Maven cannot build one module's needs without testing them. A POM's own <excludes> wins over this, at no risk.
    const excludes = options.foreignTests.length > 0 ? [`-Dsurefire.excludes=${options.foreignTests.join(',')}`] : []
    return [...lifecycleArguments(options), ...excludes, 'test']
  },
  selectTests(selected, { options }) {
    const tests = selected.map(({ name = '' }) => partsOfTest(name))
    if (!tests.every(({ className }) => className)) return undefined
    const patterns = tests.map(({ className, method }) => (method ? `${className}#${method}` : className))
    const selection = [`-Dtest=${[...new Set(patterns)].join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false']
    return [...lifecycleArguments(options), ...selection, '-DfailIfNoTests=false', 'test']
  },
  parse(output, call) {
    const { module, failsFast } = call.options
    const reports = freshReports(call, join(module, 'target/surefire-reports'), 1)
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
