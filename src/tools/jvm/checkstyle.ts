import { join } from 'node:path'
import { declaredPlugin } from '../../projects/jvm/maven-plugins.js'
import { interpolated, valueAt } from '../../projects/jvm/maven-poms.js'
import type { XmlElement } from '../../system/xml.js'
import { freshReports } from '../checkout.js'
import type { Problem, ToolOutput } from '../parsed-output.js'
import { parseCheckstyle } from '../parsers/checkstyle.js'
import { skipped } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'
import { compileErrors } from './compile-errors.js'
import {
  chosenByScript,
  GRADLE,
  type GradleProject,
  gradleArguments,
  gradleResult,
  gradleTask,
  lacksTask,
  notApplied,
  scriptsFor,
} from './gradle.js'
import { gradleArgumentsOf } from './gradle-arguments.js'
import { chosenByPom, MAVEN, type MavenModule, mavenArguments, mavenResult, mavenTask, pomsFor } from './maven.js'
import { commandForModule, namingGoal } from './maven-arguments.js'

const PLUGIN = { artifact: 'maven-checkstyle-plugin', switches: ['checkstyle.skip'] }
export const CHECKSTYLE_GOAL = /checkstyle.*:check/
const CHECKSTYLE = {
  name: 'checkstyle',
  kind: 'linter',
  files: ['*.java'],
  scope: 'project',
  configFiles: ['{,*[-_]}{checkstyle,checks}{,[-_]*}.xml', 'suppressions.xml'],
} as const

export const flagsToSkipCheckstyle = (poms: readonly XmlElement[]): string[] =>
  declaredPlugin(PLUGIN, poms) ? ['-Dcheckstyle.skip'] : []

/** `threshold` is the lowest severity that fails the project's build. */
const readCheckstyle = ({ code }: ToolOutput, reports: readonly string[], threshold: string): Problem[] =>
  reports
    .flatMap((xml) => parseCheckstyle(xml, threshold).problems)
    .map((problem) => (code === 0 ? { ...problem, warning: true } : problem))

export const mavenCheckstyle: Tool<MavenModule & { goal: string; threshold: string }> = {
  ...MAVEN,
  ...CHECKSTYLE,
  id: 'maven-checkstyle',
  chosenBy: (context) => declaredPlugin(PLUGIN, pomsFor(context)) && chosenByPom(context, PLUGIN),
  recognize: (argv) => namingGoal(argv, CHECKSTYLE_GOAL),
  configure(draft, context) {
    const command = commandForModule(draft, context)
    if (!command || !chosenByPom(context)) return undefined
    const poms = pomsFor(context)
    const plugin = declaredPlugin(PLUGIN, poms)
    const severity = plugin?.configurations.map((settings) => valueAt(settings, 'violationSeverity')).find(Boolean)
    const threshold = interpolated(severity ?? '${checkstyle.violationSeverity}', poms)
    // The goal names the execution that holds the project's settings, without which Sun's rules would apply.
    const goal = `checkstyle:check${plugin?.execution ?? ''}`
    const task = mavenTask(context, { goal, threshold: threshold.includes('$') ? 'error' : threshold })
    return { ...task, args: command.flags }
  },
  command: ({ options, args, report }) => [
    ...mavenArguments(options),
    ...args,
    `-Dcheckstyle.output.file=${report}`,
    options.goal,
  ],
  parse(output, call) {
    // The POM's own <outputFile> wins over ours.
    const own = (): string[] =>
      freshReports(call, join(call.options.module, 'target'), 1).filter((xml) => xml.includes('<checkstyle'))
    const reports = output.report ? [output.report] : own()
    if (output.code === 0 && reports.length === 0)
      return { problems: [], outcome: skipped('the POM skips checkstyle here') }
    return mavenResult(output, { problems: readCheckstyle(output, reports, call.options.threshold) })
  },
}

export const gradleCheckstyle: Tool<GradleProject & { threshold: string }> = {
  ...GRADLE,
  ...CHECKSTYLE,
  id: 'gradle-checkstyle',
  untested: 'through Gradle',
  chosenBy: (context) => chosenByScript(context, /\bcheckstyle\b/),
  recognize: (argv) => gradleArgumentsOf(argv, /^checkstyle/),
  configure: (_, context) =>
    gradleTask(context, {
      threshold: /maxWarnings\s*(=|\.set\()?\s*0\b/.test(scriptsFor(context)) ? 'warning' : 'error',
    }),
  command: ({ options }) =>
    gradleArguments(options, 'cleanCheckstyleMain', 'cleanCheckstyleTest', 'checkstyleMain', 'checkstyleTest'),
  parse(output, call) {
    if (lacksTask(output)) return notApplied('checkstyle')
    const { folders, threshold } = call.options
    const reports = folders.flatMap((folder) => freshReports(call, join(folder, 'build/reports/checkstyle')))
    const errors = compileErrors(output)
    const problems = [...errors, ...readCheckstyle(output, reports, threshold)]
    return gradleResult(output, { problems, outcome: { type: errors.length > 0 ? 'stopped-early' : 'complete' } })
  },
}
