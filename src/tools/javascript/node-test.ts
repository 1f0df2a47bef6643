import { dirname, isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { textOnDisk } from '../../projects/tree.js'
import { flagsWithout, splitArguments } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken, ENDED_EARLY } from '../parsers/free-text.js'
import { asPath } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { limitTo } from './support/path-arguments.js'
import { besideReport, fromFolder, parsedTests, type ReportedTest, withoutReport } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

const VALUED =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/
const REPLACED = /^--(watch.*|test-reporter.*|test-update-snapshots)$/

// None of its own reporters says which file a passed test is in. It writes the report itself, since
// `--test-force-exit` does not wait for a reporter's destination.
const REPORTER = `import { appendFileSync } from 'node:fs'
import { resolve } from 'node:path'
export default async function* (events) {
  const [report, suites, printed] = [new URL('report', import.meta.url), [], {}]
  appendFileSync(report, '')
  for await (const { type, data } of events) {
    const { name, nesting, file, line, skip, todo, expectFailure, details } = data ?? {}
    if (type === 'test:stderr') printed[resolve(file)] = ((printed[resolve(file)] ?? '') + data.message).slice(-20000)
    if (type === 'test:start') suites.splice(nesting, Infinity, name)
    if (type !== 'test:pass' && type !== 'test:fail') continue
    const isSkipped = [skip, todo, expectFailure].some((mark) => mark !== undefined && mark !== false)
    const status = isSkipped ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed'
    if (status === 'passed' ? details?.type === 'suite' : details?.error?.failureType === 'subtestsFailed') continue
    const error = details?.error?.cause ?? details?.error
    const said = { message: String(error?.message ?? error ?? ''), trace: String(error?.stack ?? ''), printed: printed[resolve(file ?? name)] }
    const test = { name: [...suites.slice(0, nesting), name].join(' > '), file, line, status, ...(status === 'failed' && said) }
    appendFileSync(report, JSON.stringify(test) + '\\n')
  }
}
`

// A file that calls `process.exit(0)` passes, and the tests that it had not reported are lost without a word.
const EXIT_WATCHER = String.raw`const exit = process.exit
if (process.env.NODE_TEST_CONTEXT) process.exit = function (code) {
  const isRunner = new Error().stack.split('\n')[2]?.includes('node:internal/test_runner')
  if (!(code ?? process.exitCode) && !isRunner && process.moduleLoadList.includes('NativeModule test'))
    require('node:fs').appendFileSync(__dirname + '/exited', process.argv[1] + '\n')
  return exit.apply(this, arguments)
}
`

interface ReportEntry extends Omit<ReportedTest, 'path'> {
  file?: string
  /** What the file wrote to standard error. */
  printed?: string
}

function parse(output: ToolOutput, call: Call): ParsedOutput {
  if (output.report === undefined) return withoutReport(output)
  const entries = output.report.split('\n').flatMap((line) => (line ? (JSON.parse(line) as ReportEntry) : []))
  const tests = entries.map(({ file, printed, ...test }): ReportedTest => {
    const source = file ? resolve(call.cwd, asPath(file)) : isAbsolute(test.name) ? test.name : undefined
    const path = source && fromFolder(call.cwd, source)
    // A file that did not load, or that has no tests, is one test named by its path.
    if (!path || resolve(call.cwd, test.name) !== source) return { ...test, path }
    return { name: path, path, status: test.status, trace: printed, message: 'failed outside its tests.' }
  })
  const exited = textOnDisk(dirname(call.report), 'exited')?.split('\n')[0]
  const parsed = parsedTests(tests, output)
  if (!exited || output.code !== 0) return parsed
  return { ...parsed, outcome: broken(`in ${fromFolder(call.cwd, exited)}, ${ENDED_EARLY}`) }
}

function command(call: Call, files?: readonly string[]): string[] {
  const { args, coverageFolder } = call
  const split = splitArguments(args, (flag) => VALUED.test(flag))
  const reporter = (name: string, to: string): string[] => [
    `--test-reporter=${name}`,
    `--test-reporter-destination=${to}`,
  ]
  return [
    ...flagsWithout(split, files ? new RegExp(`${REPLACED.source}|coverage`) : REPLACED),
    `--require=${besideReport(call, 'exit-watcher.cjs')}`,
    ...reporter('spec', 'stdout'),
    ...reporter(pathToFileURL(besideReport(call, 'reporter.mjs')).href, 'stderr'),
    ...(coverageFolder && !files
      ? ['--experimental-test-coverage', ...reporter('lcov', join(coverageFolder, 'lcov.info'))]
      : []),
    ...(files ?? split.paths),
  ]
}

export const nodeTest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'node:test',
  kind: 'test-runner',
  program: ['node'],
  install: 'install Node.js 20 or later',
  recognize: ([program = '', ...args]) => (/^(node|tsx)$/.test(program) && args.includes('--test') ? args : undefined),
  supportFiles: { 'reporter.mjs': REPORTER, 'exit-watcher.cjs': EXIT_WATCHER },
  command: (call) => command(call),
  selectTests(tests, call) {
    // A file that the project's own paths leave out must not run for being selected.
    const files = filesOf(tests)?.filter(limitTo('.', splitArguments(call.args, (flag) => VALUED.test(flag)).paths))
    return files?.length ? command(call, files) : undefined
  },
  parse,
}
