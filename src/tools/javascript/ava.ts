import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { COVERAGE_CONFIGS, type CoverageOptions, findCoverageTool, withCoverage } from './support/coverage-tools.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { besideReport, fromFolder, parsedTests, type ReportedTest } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['ava.config.*', 'package.json#ava']

// AVA takes no reporter, and its own shorten each title by the files of that run. So each worker copies what it tells
// AVA about its file into the report.
const RECORDER = String.raw`const { appendFileSync } = require('node:fs')
const { parentPort, workerData } = require('node:worker_threads')
let file = workerData?.options?.file
const [channel, method] = parentPort ? [parentPort, 'postMessage'] : [process, 'send']
const send = channel[method]
if (send) channel[method] = function (message, ...rest) {
  const { type, title, skip, todo, knownFailing, err, stack } = message?.ava ?? {}
  if (type === 'ready-for-options' && !file) process.on('message', (reply) => { file ??= reply?.ava?.options?.file })
  const details = (err?.formattedDetails ?? err?.values ?? []).map(({ label, formatted }) => label + ' ' + formatted)
  const event = { file, type, title, isSkipped: skip || todo || knownFailing, line: err?.source?.line, trace: err?.stack ?? stack,
    message: [err?.message, ...details, err?.formattedError].filter(Boolean).join('\n') }
  if (type && file) appendFileSync(__dirname + '/report', JSON.stringify(event) + '\n')
  return send.call(this, message, ...rest)
}
`

interface WorkerEvent extends Pick<ReportedTest, 'line' | 'trace' | 'message'> {
  file: string
  type: string
  title?: string
  isSkipped?: boolean
}

const FAILURE = /^(test-failed|hook-failed|uncaught-exception|unhandled-rejection|internal-error|process-exit)$/

function parse(output: ToolOutput, { cwd }: Call<CoverageOptions>): ParsedOutput {
  if (/Couldn.t find any files to test/.test(consoleOf(output))) return { problems: [], outcome: skipped(NO_TESTS) }
  if (output.report === undefined) return readTestText(output)
  const tests = new Map<string, ReportedTest>()
  for (const text of output.report.trim().split('\n')) {
    const { file, type, title, isSkipped, line, trace, message } = JSON.parse(text) as WorkerEvent
    const path = fromFolder(cwd, file)
    const test = { name: title ? `${path} > ${title}` : path, path }
    if (FAILURE.test(type)) tests.set(test.name, { ...test, status: 'failed', line, trace, message: message || type })
    else if (type === 'test-passed') tests.set(test.name, { ...test, status: isSkipped ? 'skipped' : 'passed' })
    else if (type === 'declared-test') tests.set(test.name, { ...test, status: 'skipped' })
  }
  return parsedTests([...tests.values()], output)
}

const flagsOf = (call: Call<CoverageOptions>): string[] => [
  `--node-arguments=--require ${JSON.stringify(besideReport(call, 'recorder.cjs').replaceAll('\\', '/'))}`,
  '--no-fail-fast',
  ...wordsWithout(call.args, /^(-[wut]|--(watch|update-snapshots|fail-fast|tap))$/),
]

export const ava: JavaScriptTool<CoverageOptions> = {
  ecosystem: 'javascript',
  id: 'ava',
  kind: 'test-runner',
  program: ['ava'],
  install: 'npm install --save-dev ava',
  packages: ['ava'],
  configFiles: [...CONFIGS, ...COVERAGE_CONFIGS],
  chosenWith: CONFIGS,
  // It takes `--node-arguments` only once.
  recognize: ([program, ...args]) =>
    program === 'ava' && !args.some((word) => /^(debug|reset-cache|--node-arguments.*)$/.test(word)) ? args : undefined,
  configure: findCoverageTool,
  supportFiles: { 'recorder.cjs': RECORDER },
  command: (call) => withCoverage(flagsOf(call), call),
  selectTests(tests, call) {
    const files = filesOf(tests)
    return files && [...files, ...flagsOf(call)]
  },
  parse,
}
