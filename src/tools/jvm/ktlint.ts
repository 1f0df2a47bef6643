import { problemsMatching } from '../parsers/located-output.js'
import { type Problem, type Tool, UNFORMATTED } from '../tool.js'
import { GRADLE, type GradleProject, gradleArguments, gradleReading, lacksTask } from './gradle.js'

type KtlintReport = { file: string; errors: { line: number; column: number; message: string; rule: string }[] }[]

const KOTLIN = ['.kt', '.kts']
/** The rules that its formatter cannot satisfy. The rest of the standard set is layout. */
const NEEDS_A_PERSON =
  /naming$|-location$|:(filename|package-name|enum-entry-name-case|no-wildcard-imports|max-line-length|no-empty-file|no-consecutive-comments|kdoc|comment-wrapping|kdoc-wrapping|mixed-condition-operators|(type|value)-(argument|parameter)-comment)$/

const isLayout = ({ rule }: Problem): boolean => rule.startsWith('standard:') && !NEEDS_A_PERSON.test(rule)

/** One program serves as both formatter and linter, and each problem is reported by only one of them. */
const ktlint = (pick: (problems: Problem[]) => Problem[]): Tool => ({
  name: 'ktlint',
  install: 'brew install ktlint, or see https://pinterest.github.io/ktlint',
  understands: KOTLIN,
  check: ({ files, report }) => [`--reporter=json,output=${report}`, ...files],
  read({ report, stdout, stderr }) {
    if (report === undefined) return { problems: [], broken: `${stderr}\n${stdout}`.trim().slice(0, 600) }
    const all = (JSON.parse(report) as KtlintReport).flatMap(({ file, errors }) =>
      errors.map((error) => ({ ...error, path: file, rule: error.rule || 'syntax-error' })),
    )
    return { problems: pick(all), harmlessExit: all.length > 0 }
  },
})

export const ktlintFormat: Tool = {
  ...ktlint((problems) =>
    problems
      .filter((problem) => isLayout(problem) || problem.rule === 'syntax-error')
      .map((problem) => (isLayout(problem) ? { ...problem, rule: UNFORMATTED } : problem)),
  ),
  fix: ({ files }) => ['--format', ...files],
}

export const ktlintCheck: Tool = ktlint((problems) => problems.filter((problem) => !isLayout(problem)))

const PLAIN = /^(?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+?)(?: \((?<rule>[\w:-]+)\))?$/gm

/** Through a Gradle plugin, which pins ktlint's version. */
export const gradleKtlint = (project: GradleProject, check: string, fix: string): Tool => ({
  ...GRADLE,
  name: 'ktlint',
  understands: KOTLIN,
  scope: 'project',
  check: () => gradleArguments(project, check),
  fix: () => gradleArguments(project, fix),
  slowFix: true,
  read(output) {
    if (lacksTask(output)) return { problems: [], skipped: 'the Gradle project does not apply ktlint' }
    const text = `${output.stdout}\n${output.stderr}`.replace(/^[ew]: .*/gm, '')
    const problems = problemsMatching(text, PLAIN, 'ktlint').map((one) => ({ ...one, warning: output.code === 0 }))
    return gradleReading(output, { problems })
  },
})
