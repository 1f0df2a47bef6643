// The JSON report of Jest, which Vitest writes too.
import { relative } from 'node:path'
import * as z from 'zod'
import { once } from '../../../system/once.js'
import { type ParsedOutput, type TestResult, type ToolOutput, testRunOf } from '../../parsed-output.js'
import { brokenBy, consoleOf, NO_TESTS, skipped } from '../../parsers/free-text.js'
import { failedTest, gist } from '../../parsers/text/failed-test.js'
import { lineIn } from '../../parsers/text/frames.js'
import { coverageIn } from '../../parsers/text/totals.js'
import type { Call } from '../../tool.js'

const reportSchema = once(() => {
  const test = z.object({
    fullName: z.string(),
    status: z.string(),
    location: z.object({ line: z.number() }).nullish(),
    failureMessages: z.array(z.string().nullable()).nullish(),
  })
  const suite = z.object({
    name: z.string(),
    status: z.string(),
    message: z.string().nullish(),
    assertionResults: z.array(test),
  })
  return z.object({ testResults: z.array(suite) })
})
type Suite = z.infer<ReturnType<typeof reportSchema>>['testResults'][number]

/** These fail the run and are missing from the report. */
const OUTSIDE_TESTS =
  /^.*(?:coverage threshold for .* not met|does not meet .*threshold|Vitest caught \d+ unhandled).*/gim

export const fromFolder = (cwd: string, path: string): string => relative(cwd, path).replaceAll('\\', '/')

function parseSuite({ name: file, status, message, assertionResults }: Suite, cwd: string) {
  const path = fromFolder(cwd, file)
  const tests = assertionResults.map(({ fullName, status, location, failureMessages }) => {
    const result: TestResult = {
      name: `${path} > ${fullName.trim()}`,
      path,
      line: location?.line,
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
    }
    return { result, trace: failureMessages?.join('\n') ?? '' }
  })
  // A file that did not load counts as one failed test.
  if (status === 'failed' && !tests.some(({ result }) => result.status === 'failed'))
    tests.push({
      result: { name: path, path, status },
      trace: (message ?? '').replace(/^\s*● Test suite failed to run/, ''),
    })
  return tests
}

export function parseJestReport(output: ToolOutput, { cwd }: Call): ParsedOutput {
  if (output.report === undefined) return brokenBy(output)
  const all = reportSchema()
    .parse(JSON.parse(output.report))
    .testResults.flatMap((suite) => parseSuite(suite, cwd))
  const failures = all.flatMap(({ result: { name, path = '', line, status }, trace }) =>
    status === 'failed' ? [failedTest(name, { path, line: lineIn(trace, path) ?? line }, trace)] : [],
  )
  const tests = testRunOf(all.map(({ result }) => result))
  const text = consoleOf(output)
  const others = output.code === 0 ? [] : [...text.matchAll(OUTSIDE_TESTS)]
  return {
    problems: [...failures, ...others.map(({ index }) => ({ rule: 'test-run', message: gist(text.slice(index)) }))],
    tests: { ...tests, coverage: coverageIn(text) },
    ...(output.code === 0 && tests.passed + tests.failed === 0 && { outcome: skipped(NO_TESTS) }),
  }
}
