import type { ProjectContext } from '../../projects/language.js'
import { firstCharacters } from '../../types/excerpt.js'
import { upwardFrom, within } from '../../types/paths.js'
import { type Problem, UNFORMATTED } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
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
import { buildFormats } from './spotless.js'

type KtlintReport = { file: string; errors: { line: number; column: number; message: string; rule: string }[] }[]

const KTLINT = { name: 'ktlint', files: ['*.kt', '*.kts'], configFiles: ['.editorconfig'] }
/** Its Gradle plugins. Spotless has a `ktlint()` step of its own, which these do not match. */
const PLUGINS = [
  { named: /jlleitschuh\.gradle\.ktlint|plugins\.ktlint\b/, check: 'ktlintCheck', fix: 'ktlintFormat' },
  { named: /\bkotlinter\b/, check: 'lintKotlin', fix: 'formatKotlin' },
]
/** The rules that its formatter cannot satisfy. The rest of the standard set is layout. */
const NEEDS_A_PERSON =
  /naming$|-location$|:(filename|package-name|enum-entry-name-case|no-wildcard-imports|max-line-length|no-empty-file|no-consecutive-comments|kdoc|comment-wrapping|kdoc-wrapping|mixed-condition-operators|(type|value)-(argument|parameter)-comment)$/

const isLayout = ({ rule }: Problem): boolean => rule.startsWith('standard:') && !NEEDS_A_PERSON.test(rule)

export const ktlintTasks = (context: ProjectContext): typeof PLUGINS =>
  PLUGINS.filter(({ named }) => named.test(scriptsFor(context)))

const chosenAsPlugin = (context: ProjectContext): { place: string } | undefined =>
  PLUGINS.map(({ named }) => chosenByScript(context, named)).find(Boolean)

/** A build that formats Kotlin itself has pinned its own tool and version. */
const needsProgram = (context: ProjectContext): boolean =>
  context.tree.below(context.project.workspace).some((path) => path.endsWith('.kt')) &&
  !chosenAsPlugin(context) &&
  !buildFormats(context, 'A.kt')

/** One program serves as both formatter and linter, and each problem is reported by only one of them. */
const ktlint = (id: string, kind: Tool['kind'], pick: (problems: Problem[]) => Problem[]): Tool => ({
  ...KTLINT,
  ecosystem: 'jvm',
  id,
  kind,
  program: ['ktlint'],
  install: 'brew install ktlint, or see https://pinterest.github.io/ktlint',
  chosenBy(context) {
    const saying = (name: string, pattern: RegExp): string | undefined =>
      upwardFrom(context.project.path)
        .map((folder) => within(folder, name))
        .find((path) => pattern.test(context.tree.text(path) ?? ''))
    const place = saying('.editorconfig', /^\s*ktlint_/m) ?? saying('pom.xml', /ktlint/)
    return place && needsProgram(context) ? { place } : undefined
  },
  isDefault: (context) => context.environment().find('ktlint') !== undefined && needsProgram(context),
  command: ({ files, report }) => [`--reporter=json,output=${report}`, ...files],
  parse({ report, stdout, stderr }) {
    if (report === undefined)
      return { problems: [], outcome: broken(firstCharacters(`${stderr}\n${stdout}`.trim(), 600)) }
    const all = (JSON.parse(report) as KtlintReport).flatMap(({ file, errors }) =>
      errors.map((error) => ({ ...error, path: file, rule: error.rule || 'syntax-error' })),
    )
    return { problems: pick(all), outcome: { type: all.length > 0 ? 'harmless-exit' : 'complete' } }
  },
})

export const ktlintFormat: Tool = {
  ...ktlint('ktlint-format', 'formatter', (problems) =>
    problems
      .filter((problem) => isLayout(problem) || problem.rule === 'syntax-error')
      .map((problem) => (isLayout(problem) ? { ...problem, rule: UNFORMATTED } : problem)),
  ),
  fix: ({ files }) => ['--format', ...files],
}

export const ktlintCheck: Tool = ktlint('ktlint', 'linter', (problems) =>
  problems.filter((problem) => !isLayout(problem)),
)

const PLAIN = /^(?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+?)(?: \((?<rule>[\w:-]+)\))?$/gm

/** Through a Gradle plugin, which pins ktlint's version. */
export const gradleKtlint: Tool<GradleProject & { check: string; fix: string }> = {
  ...GRADLE,
  ...KTLINT,
  id: 'gradle-ktlint',
  kind: 'linter',
  untested: 'through Gradle',
  scope: 'project',
  chosenBy: chosenAsPlugin,
  recognize: (argv) => gradleArgumentsOf(argv, /^(ktlintCheck|lintKotlin)$/),
  configure: (_, context) => ktlintTasks(context).map(({ check, fix }) => gradleTask(context, { check, fix })),
  command: ({ options }) => gradleArguments(options, options.check),
  fix: ({ options }) => gradleArguments(options, options.fix),
  slowFix: true,
  parse(output) {
    if (lacksTask(output)) return notApplied('ktlint')
    const text = `${output.stdout}\n${output.stderr}`.replace(/^[ew]: .*/gm, '')
    const problems = problemsMatching(text, PLAIN, 'ktlint').map((one) => ({ ...one, warning: output.code === 0 }))
    return gradleResult(output, { problems })
  },
}
