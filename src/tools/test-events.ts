// What vetgate's own reporters for Python and Ruby tests read and write. The report has one JSON object on each line.
import { writeFileSync } from 'node:fs'
import { type ParsedOutput, type Problem, type TestResult, type ToolOutput, testRunOf } from './parsed-output.js'
import { broken, consoleOf, ENDED_EARLY, NO_TESTS, skipped } from './parsers/free-text.js'
import { jsonLines } from './parsers/located-output.js'
import { failedTest } from './parsers/text/failed-test.js'
import { failingPlace, lineIn } from './parsers/text/frames.js'
import { coverageIn } from './parsers/text/totals.js'
import type { Call, TestSelector } from './tool.js'

interface TestEvent extends TestResult {
  event: 'test'
  /** Where its code is, if that is not `path`: an inherited test. */
  source?: { path: string; line?: number }
  message?: string
  trace?: string
}

/** A task may start several test processes. Each that starts must finish. */
type Event = TestEvent | { event: 'start' | 'finish' } | { event: 'broken'; message: string }

/** Only these tests, or all but those of these files. Paths are relative to `Call.cwd`. */
export type Selection = { only: readonly TestSelector[] } | { except: readonly string[] }

/** The reporter applies it. A command line could not hold a long list, and files named there escape the runner's excludes. */
export const writeSelection = ({ report }: Call, selection: Selection): void =>
  writeFileSync(`${report}.selection`, JSON.stringify(selection))

function toProblem(test: TestEvent): Problem {
  const { path, line } = test.source ?? test
  const { name, trace = '', message = '' } = test
  return failedTest(name, path ? { path, line: lineIn(trace, path) ?? line } : failingPlace(trace), message)
}

/** Undefined when no test process got as far as starting. */
export function parseTestEvents(output: ToolOutput): ParsedOutput | undefined {
  const events = jsonLines<Event>(output.report ?? '')
  const count = (kind: Event['event']): number => events.filter(({ event }) => event === kind).length
  if (count('start') === 0) return undefined
  const fault = events.find((one) => one.event === 'broken')
  if (fault) return { problems: [], outcome: broken(fault.message) }

  const all = events.filter((one) => one.event === 'test')
  const problems = all.filter(({ status }) => status === 'failed').map(toProblem)
  const results = all.map(({ name, path, line, status }) => ({ name, path, line, status }))
  const tests = { ...testRunOf(results), coverage: coverageIn(consoleOf(output)) }
  if (count('finish') < count('start'))
    return { problems, tests, outcome: problems.length > 0 ? { type: 'stopped-early' } : broken(ENDED_EARLY) }
  const isEmpty = output.code === 0 && tests.passed + tests.failed === 0
  return {
    problems,
    tests,
    ...(isEmpty && { outcome: skipped(tests.skipped > 0 ? 'Every test was skipped.' : NO_TESTS) }),
  }
}
