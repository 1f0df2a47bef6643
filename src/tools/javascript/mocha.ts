import * as z from 'zod'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, TestResult, ToolOutput } from '../parsed-output.js'
import { consoleOf, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import { COVERAGE_CONFIGS, type CoverageOptions, findCoverageTool, withCoverage } from './support/coverage-tools.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { besideReport, fromFolder, parsedTests, type ReportedTest, withoutReport } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['.mocharc.*', 'package.json#mocha']
const SWITCHES = /^(-[wb]|--(watch|bail|exit))$/
const VALUED = /^(-[RO]|--reporter(-options?)?)$/

// Files on its command line add to those of its config, and some of the project's may set the others up. So all are
// loaded, and the tests of the rest are dropped before the first one runs.
const SELECTOR = `const { resolve } = require('node:path')
const words = process.argv.flatMap((word) => word.split(/(?<=^--only-file)=/))
const files = words.filter((_, at) => words[at - 1] === '--only-file').map((file) => resolve(file))
const isWanted = ({ file }) => !file || files.length === 0 || files.includes(file)
exports.mochaHooks = {
  beforeAll() {
    const root = this.test.parent
    root.suites = root.suites.filter(isWanted)
    root.tests = root.tests.filter(isWanted)
  },
}
`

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
  if (output.code === 0) return withoutReport(output)
  const place = failingPlace(text)
  const error = /^.*\w*Error\b[\s\S]*/m.exec(text)?.[0]
  const parsed =
    place.path && error ? { problems: [{ ...place, rule: 'test-run', message: gist(error) }] } : readTestText(output)
  return { ...parsed, outcome: { type: 'stopped-early' } }
}

function parse(output: ToolOutput, { cwd }: Call<CoverageOptions>): ParsedOutput {
  const json = output.report ?? printedReport(output.stdout)
  if (json === undefined) return unloaded(output)
  const { passes, pending, failures } = reportSchema().parse(JSON.parse(json))
  const as = (status: TestResult['status'], tests: typeof passes): ReportedTest[] =>
    tests.map(({ fullTitle, file, err }) => ({
      name: fullTitle,
      path: file ? fromFolder(cwd, file) : undefined,
      status,
      trace: String(err?.stack),
      message: String(err?.message ?? ''),
    }))
  return parsedTests([...as('passed', passes), ...as('failed', failures), ...as('skipped', pending)], output)
}

// A timer that a test left behind would keep it running after the last test.
const flagsOf = ({ args, report }: Call<CoverageOptions>): string[] => [
  ...['--no-bail', '--no-watch', '--exit', '--reporter=json', `--reporter-option=output=${report}`],
  ...wordsWithout(args, SWITCHES, VALUED),
]

export const mocha: JavaScriptTool<CoverageOptions> = {
  ecosystem: 'javascript',
  id: 'mocha',
  kind: 'test-runner',
  program: ['mocha'],
  install: 'npm install --save-dev mocha',
  packages: ['mocha'],
  configFiles: [...CONFIGS, ...COVERAGE_CONFIGS],
  chosenWith: CONFIGS,
  recognize: ([program, ...args]) => (program === 'mocha' || program === '_mocha' ? args : undefined),
  configure: findCoverageTool,
  supportFiles: { 'selector.cjs': SELECTOR },
  command: (call) => withCoverage(flagsOf(call), call),
  selectTests(tests, call) {
    const files = filesOf(tests)?.map((file) => `--only-file=${file}`)
    return files && [`--require=${besideReport(call, 'selector.cjs')}`, ...files, ...flagsOf(call)]
  },
  parse,
}
