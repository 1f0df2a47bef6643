// The JSON report of Jest, which Vitest writes too.
import { relative } from 'node:path'
import * as z from 'zod'
import { brokenBy, consoleOf, NO_TESTS } from '../parsers/free-text.js'
import { escapeRegExp, failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Problem, ToolOutput } from '../tool.js'

const Assertion = z.object({
  fullName: z.string(),
  status: z.string(),
  location: z.object({ line: z.number() }).nullish(),
  failureMessages: z.array(z.string().nullable()).nullish(),
})
const Suite = z.object({
  name: z.string(),
  status: z.string(),
  message: z.string().nullish(),
  assertionResults: z.array(Assertion),
})
const Report = z.object({ testResults: z.array(Suite) })

const SEPARATOR = ' > '
/** These fail the run and are missing from the report. */
const OUTSIDE_TESTS =
  /^.*(?:coverage threshold for .* not met|does not meet .*threshold|Vitest caught \d+ unhandled).*/gim

export const fromFolder = (cwd: string, path: string): string => relative(cwd, path).replaceAll('\\', '/')

function readSuite({ name, status, message, assertionResults }: z.infer<typeof Suite>, cwd: string) {
  const path = fromFolder(cwd, name)
  const tests = assertionResults.map((test) => ({ ...test, name: `${path}${SEPARATOR}${test.fullName.trim()}` }))
  const problems = tests
    .filter((test) => test.status === 'failed')
    .map(({ name, failureMessages, location }) => {
      const trace = failureMessages?.join('\n') ?? ''
      return failedTest(name, { path, line: lineIn(trace, path) ?? location?.line }, trace)
    })
  if (status === 'failed' && problems.length === 0) {
    const trace = (message ?? '').replace(/^\s*● Test suite failed to run/, '')
    problems.push(failedTest(path, { path, line: lineIn(trace, path) }, trace))
  }
  return { tests, problems }
}

export function readJestReport(output: ToolOutput, { cwd }: Call): ParsedOutput {
  if (output.report === undefined) return brokenBy(output)
  const suites = Report.parse(JSON.parse(output.report)).testResults.map((suite) => readSuite(suite, cwd))
  const all = suites.flatMap(({ tests }) => tests)
  const failures = suites.flatMap(({ problems }) => problems)
  const passedNames = all.filter(({ status }) => status === 'passed').map(({ name }) => name)
  const skipped = all.filter(({ status }) => status !== 'passed' && status !== 'failed').length
  const text = consoleOf(output)
  const others = output.code === 0 ? [] : [...text.matchAll(OUTSIDE_TESTS)]
  return {
    problems: [...failures, ...others.map(({ index }) => ({ rule: 'test-run', message: gist(text.slice(index)) }))],
    tests: { passed: passedNames.length, failed: failures.length, skipped, passedNames, coverage: coverageIn(text) },
    ...(output.code === 0 && passedNames.length + failures.length === 0 && { skipped: NO_TESTS }),
  }
}

/** The files of the failed tests, and a pattern for their names. Undefined when a whole file failed. */
export function jestSelection(failed: readonly Problem[]): { files: string[]; pattern: string } | undefined {
  const tests = selectable(failed)?.map((name) => name.split(SEPARATOR))
  if (!tests || tests.some((parts) => parts.length < 2)) return undefined
  return {
    files: [...new Set(tests.map(([file = '']) => file))],
    pattern: `^ ?(?:${tests.map(([, ...name]) => escapeRegExp(name.join(SEPARATOR))).join('|')}) *$`,
  }
}
