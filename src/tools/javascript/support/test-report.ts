// What the test runners' parsers share.
import { dirname, join, relative } from 'node:path'
import { type ParsedOutput, type Problem, type TestResult, type ToolOutput, testRunOf } from '../../parsed-output.js'
import { broken, brokenBy, consoleOf, ENDED_EARLY, NO_TESTS, skipped } from '../../parsers/free-text.js'
import { failedTest } from '../../parsers/text/failed-test.js'
import { failingPlace } from '../../parsers/text/frames.js'
import { coverageIn } from '../../parsers/text/totals.js'
import type { Call } from '../../tool.js'

export interface ReportedTest extends TestResult {
  /** A failure's stack trace, and what it says if that does not start the trace. */
  trace?: string
  message?: string
}

export const fromFolder = (cwd: string, path: string): string => relative(cwd, path).replaceAll('\\', '/')

/** The absolute path of one of the tool's `supportFiles`, or of a file that one of those writes. */
export const besideReport = ({ report }: Pick<Call, 'report'>, name: string): string => join(dirname(report), name)

/** A runner writes its report last. With none and status 0, something ended the process on the way. */
export const withoutReport = (output: ToolOutput): ParsedOutput =>
  output.code === 0 ? { problems: [], outcome: broken(ENDED_EARLY) } : brokenBy(output)

export function parsedTests(reported: readonly ReportedTest[], output: ToolOutput): ParsedOutput {
  const problems = reported.flatMap(({ name, path, line, status, trace = '', message = trace }): Problem[] => {
    const place = status === 'failed' ? failingPlace(trace, path) : undefined
    return place ? [failedTest(name, { ...place, line: place.line ?? line }, message)] : []
  })
  const tests = testRunOf(reported.map(({ name, path, line, status }) => ({ name, path, line, status })))
  return {
    problems,
    tests: { ...tests, coverage: coverageIn(consoleOf(output)) },
    ...(output.code === 0 && tests.passed + tests.failed === 0 && { outcome: skipped(NO_TESTS) }),
  }
}
