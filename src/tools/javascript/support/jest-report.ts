// The JSON report of Jest, which Vitest writes too.
import * as z from 'zod'
import { once } from '../../../system/once.js'
import type { ParsedOutput, ToolOutput } from '../../parsed-output.js'
import { consoleOf } from '../../parsers/free-text.js'
import { gist } from '../../parsers/text/failed-test.js'
import type { Call } from '../../tool.js'
import { fromFolder, parsedTests, type ReportedTest, withoutReport } from './test-report.js'

const reportSchema = once(() => {
  const test = z.object({
    fullName: z.string(),
    status: z.string(),
    failing: z.boolean().optional(),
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

/** Whether the test at this index of a file is expected to fail, where the report does not say. */
type FailingTest = (file: string, index: number) => boolean

function testsOf(
  { name: file, status, message, assertionResults }: Suite,
  cwd: string,
  isFailing: FailingTest,
): ReportedTest[] {
  const path = fromFolder(cwd, file)
  const tests = assertionResults.map(
    ({ fullName, status, failing, location, failureMessages }, index): ReportedTest => {
      const counts = status === 'passed' && !failing && !isFailing(file, index)
      return {
        name: `${path} > ${fullName.trim()}`,
        path,
        line: location?.line,
        status: status === 'failed' ? status : counts ? 'passed' : 'skipped',
        trace: failureMessages?.join('\n'),
      }
    },
  )
  if (status !== 'failed' || tests.some((test) => test.status === 'failed')) return tests
  // A file that did not load counts as one failed test.
  return [...tests, { name: path, path, status, trace: message?.replace(/^\s*● Test suite failed to run/, '') }]
}

export function parseJestReport(
  output: ToolOutput,
  { cwd }: Call<unknown>,
  isFailing: FailingTest = () => false,
): ParsedOutput {
  if (output.report === undefined) return withoutReport(output)
  const suites = reportSchema().parse(JSON.parse(output.report)).testResults
  const parsed = parsedTests(
    suites.flatMap((suite) => testsOf(suite, cwd, isFailing)),
    output,
  )
  const text = output.code === 0 ? '' : consoleOf(output)
  const others = [...text.matchAll(OUTSIDE_TESTS)].map(({ index }) => ({
    rule: 'test-run',
    message: gist(text.slice(index)),
  }))
  return { ...parsed, problems: [...parsed.problems, ...others] }
}
