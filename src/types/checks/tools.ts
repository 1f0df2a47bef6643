import { combinedTests, combinedTool } from '../combine-results.js'
import { counted, countsOf } from '../counts.js'
import type { Finding } from '../finding.js'
import type { TestsResult, ToolResult } from '../report.js'
import { skippedTests, skippedTool } from '../skipped.js'
import { type Check, settledStatus } from './check.js'

function settle<Result extends ToolResult>(
  result: Result,
  findings: readonly Finding[],
  all: readonly Finding[] = [],
): Result {
  // A failed install has one finding, for all the checks that it kept from running.
  if (result.incomplete && all.some(({ source, blocking }) => source === 'install' && blocking))
    return { ...result, status: 'fail' }
  const status = settledStatus(result, findings)
  // In a merge, a check that ran nothing may arrive failed by a finding that has been waived since.
  return status === 'pass' && result.status === 'fail' && result.command === ''
    ? { ...result, status: 'skipped', reason: 'Nothing ran, and its findings are waived.' }
    : { ...result, status }
}

const retries = ({ retry_count }: ToolResult): string | false =>
  retry_count > 0 && counted(retry_count, 'retry', 'retries')

const toolCheck = (title: string, usualFix: string): Check<ToolResult> => ({
  title,
  usualFix,
  runsCode: true,
  skipped: skippedTool,
  settle,
  merge: combinedTool,
  facts: (result) => [retries(result)],
})

export const formatter = toolCheck('Format', "Run the project's formatter on this file, or `vetgate --fix`.")

export const linter = toolCheck(
  'Lint',
  'Change the code as the message says. `vetgate --fix` applies what the linter can fix itself.',
)

export const build = toolCheck('Build', 'Correct the error. `vetgate --checks build` repeats the build locally.')

export const tests: Check<TestsResult> = {
  title: 'Tests',
  usualFix: 'Correct the code or the test. `vetgate --checks tests` repeats the run locally.',
  runsCode: true,
  skipped: skippedTests,
  settle,
  merge: combinedTests,
  facts: (result) => [
    countsOf({
      failed: result.failing_count,
      passed: result.passing_count,
      skipped: result.skipped_count,
      flaky: result.flaky.length,
    }),
    result.scope === 'affected' && 'affected tests only',
    result.coverage !== undefined && `${result.coverage}% of lines covered`,
    retries(result),
  ],
  listings: ({ flaky }) => [
    {
      title: 'Flaky: failed, then passed unchanged',
      summary: counted(flaky.length, 'test'),
      items: flaky.map((name) => ({ subject: { name }, lines: [] })),
    },
  ],
}
