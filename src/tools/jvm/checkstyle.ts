import { join } from 'node:path'
import { childrenAt, parseXml } from '../../system/xml.js'
import { freshReports } from '../checkout.js'
import { distinct } from '../parsers/located-output.js'
import type { Problem, Tool, ToolOutput } from '../tool.js'
import { GRADLE, type GradleProject, gradleArguments, gradleReading, lacksTask } from './gradle.js'
import { compileErrors } from './jvm-output.js'
import { MAVEN, mavenArguments, mavenReading } from './maven.js'

const SEVERITIES = ['info', 'warning', 'error']
const CHECKSTYLE = { name: 'checkstyle', understands: ['.java'], scope: 'project' } as const

/** `threshold` is the lowest severity that fails the project's build. */
function readCheckstyle({ code }: ToolOutput, reports: readonly string[], threshold: string): Problem[] {
  const files = reports.flatMap((xml) => childrenAt(parseXml(xml), 'file'))
  return distinct(
    files.flatMap((file) =>
      childrenAt(file, 'error').map(({ attributes: { line, column, severity = '', message = '', source = '' } }) => ({
        path: file.attributes.name,
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        rule: source.replace(/^.*\.|Check$/g, '') || 'checkstyle',
        message,
        warning: code === 0 || SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(threshold),
      })),
    ),
  )
}

/** `goal` names the execution that holds the project's settings, without which Sun's rules would apply. */
export const mavenCheckstyle = (folder: string, goal: string, threshold: string): Tool => ({
  ...MAVEN,
  ...CHECKSTYLE,
  check: ({ report }) => [...mavenArguments(folder), `-Dcheckstyle.output.file=${report}`, goal],
  read(output, call) {
    // The POM's own <outputFile> wins over ours.
    const own = (): string[] =>
      freshReports(call, join(folder, 'target'), 1).filter((xml) => xml.includes('<checkstyle'))
    const reports = output.report ? [output.report] : own()
    if (output.code === 0 && reports.length === 0) return { problems: [], skipped: 'the POM skips checkstyle here' }
    return mavenReading(output, { problems: readCheckstyle(output, reports, threshold) })
  },
})

export const gradleCheckstyle = (project: GradleProject, threshold: string): Tool => ({
  ...GRADLE,
  ...CHECKSTYLE,
  check: () =>
    gradleArguments(project, 'cleanCheckstyleMain', 'cleanCheckstyleTest', 'checkstyleMain', 'checkstyleTest'),
  read(output, call) {
    if (lacksTask(output)) return { problems: [], skipped: 'the Gradle project does not apply checkstyle' }
    const reports = project.folders.flatMap((folder) => freshReports(call, join(folder, 'build/reports/checkstyle')))
    const errors = compileErrors(output)
    const problems = [...errors, ...readCheckstyle(output, reports, threshold)]
    return gradleReading(output, { problems, halted: errors.some(({ warning }) => !warning) })
  },
})
