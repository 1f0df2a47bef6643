import * as z from 'zod'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type TestResult, type ToolOutput, testRunOf } from '../parsed-output.js'
import { brokenBy, consoleOf, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { escapeRegExp, failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { fromFolder } from './support/jest-report.js'

const CONFIGS = ['.mocharc.*', 'package.json#mocha']
const SWITCHES = /^(-[wb]|--(watch|bail|exit))$/
const VALUED = /^(-[RO]|--reporter(-options?)?)$/
const NAME_FILTER = /^(-[gfi]|--(f?grep|invert))(=|$)/

const reportSchema = once(() => {
  const test = z.object({
    fullTitle: z.string(),
    file: z.string().nullish(),
    err: z.object({ message: z.unknown().optional(), stack: z.unknown().optional() }).optional(),
  })
  return z.object({ passes: z.array(test), pending: z.array(test), failures: z.array(test) })
})

/** Before version 9.1 the report goes to standard output, among what the tests print. */
function printedReport(stdout: string): string | undefined {
  const start = stdout.lastIndexOf('{\n  "stats": {')
  return start < 0 ? undefined : stdout.slice(start, stdout.indexOf('\n}', start) + 2)
}

function unloaded(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  if (/^Error: No test files found/m.test(text)) return { problems: [], outcome: skipped(NO_TESTS) }
  const place = failingPlace(text)
  const error = /^.*\w*Error\b[\s\S]*/m.exec(text)?.[0]
  if (place.path && error) return { problems: [{ ...place, rule: 'test-run', message: gist(error) }] }
  return output.code === 0 ? brokenBy(output) : readTestText(output)
}

function parse(output: ToolOutput, { cwd }: Call): ParsedOutput {
  const json = output.report ?? printedReport(output.stdout)
  if (json === undefined) return unloaded(output)
  const { passes, pending, failures } = reportSchema().parse(JSON.parse(json))
  const problems = failures.map(({ fullTitle, file, err }) => {
    const place = failingPlace(String(err?.stack), file ? fromFolder(cwd, file) : undefined)
    return failedTest(fullTitle, place, String(err?.message ?? ''))
  })
  const results = (tests: typeof passes, status: TestResult['status']): TestResult[] =>
    tests.map(({ fullTitle, file }) => ({ name: fullTitle, path: file ? fromFolder(cwd, file) : undefined, status }))
  const tests = testRunOf([
    ...results(passes, 'passed'),
    ...results(failures, 'failed'),
    ...results(pending, 'skipped'),
  ])
  return {
    problems,
    tests: { ...tests, coverage: coverageIn(consoleOf(output)) },
    ...(output.code === 0 && passes.length + failures.length === 0 && { outcome: skipped(NO_TESTS) }),
  }
}

// A timer that a test left behind would keep it running after the last test.
const command = ({ args, report }: Call): string[] => [
  ...['--no-bail', '--no-watch', '--exit', '--reporter=json', `--reporter-option=output=${report}`],
  ...wordsWithout(args, SWITCHES, VALUED),
]

export const mocha: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'mocha',
  kind: 'test-runner',
  program: ['mocha'],
  install: 'npm install --save-dev mocha',
  packages: ['mocha'],
  configFiles: [...CONFIGS, '.{nyc,c8}rc', '.{nyc,c8}rc.*'],
  chosenWith: CONFIGS,
  recognize: ([program, ...args]) => (program === 'mocha' || program === '_mocha' ? args : undefined),
  command,
  selectTests(tests, call) {
    const names = call.args.some((word) => NAME_FILTER.test(word)) ? undefined : selectable(tests)
    return names && [`--grep=^(?:${names.map(escapeRegExp).join('|')})$`, ...command(call)]
  },
  parse,
}
