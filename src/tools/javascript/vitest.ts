import { dirname } from 'node:path'
import { parseWith, stringsIn } from '../../projects/documents.js'
import { textOnDisk } from '../../projects/tree.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf } from '../parsers/free-text.js'
import { failuresIn } from '../parsers/text/failures.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { parseJestReport } from './support/jest-report.js'
import { relatedFiles } from './support/related-files.js'
import { besideReport } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

interface Options {
  /** The coverage provider that the project has installed. */
  provider?: string
}

const CONFIGS = ['vitest.{config,workspace}.*', 'package.json#vitest']
const SWITCHES = /^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/
const REPLACED = /^--(reporter|outputFile(\.\w+)?)$/
const VALUED =
  /^(-[crt]|--(config|root|dir|project|mode|environment|pool|exclude|shard|retry|testNamePattern|\w+Timeout|m\w+Workers|reporter|outputFile.*|coverage\.(provider|reporter|include|exclude)))$/
const COVERAGE = /^--coverage(\.enabled)?(=true)?$/

// The JSON report calls a `test.fails` that fails a pass. Versions before 3 call `onFinished`.
const REPORTER = `import { writeFileSync } from 'node:fs'
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task])
export default class {
  onFinished(files = []) {
    const failing = files.flatMap((file) => testsIn(file).flatMap((test, at) => (test.fails ? at + ' ' + file.filepath : [])))
    writeFileSync(new URL('failing.json', import.meta.url), JSON.stringify(failing))
  }
  onTestRunEnd(modules) {
    this.onFinished(modules.flatMap((module) => module.task ?? []))
  }
}
`

/** The places of the words that are neither a flag nor its value. The first may be a subcommand. */
const operandsIn = (args: readonly string[]): number[] =>
  args.flatMap((word, at) =>
    word.startsWith('-') || VALUED.test(args[at - 1] ?? '') || /^(true|false|\d+)$/.test(word) ? [] : at,
  )
const subcommandOf = (args: readonly string[]): string => args[operandsIn(args)[0] ?? -1] ?? ''

function coverageFlags({ args, options, coverageFolder }: Call<Options>): string[] {
  if (!coverageFolder || !options.provider) return []
  // A threshold holds only where the project's own command measures coverage.
  const unasked = [
    '--coverage.enabled',
    `--coverage.provider=${options.provider}`,
    ...['lines', 'functions', 'branches', 'statements'].map((kind) => `--coverage.thresholds.${kind}=0`),
  ]
  const isAsked = args.some((word) => COVERAGE.test(word))
  return [...(isAsked ? [] : unasked), '--coverage.reporter=lcovonly', `--coverage.reportsDirectory=${coverageFolder}`]
}

function flagsOf(call: Call<Options>): string[] {
  const { args, report, environment } = call
  const verb = /^(run|watch|dev)$/.test(subcommandOf(args)) ? operandsIn(args)[0] : -1
  // Its parser cannot join a bare `--coverage` with the dotted flags.
  const own = args.filter((_, at) => at !== verb).map((word) => (word === '--coverage' ? '--coverage.enabled' : word))
  return [
    ...wordsWithout(own, SWITCHES, REPLACED),
    ...['--bail=0', '--passWithNoTests', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
    `--reporter=${besideReport(call, 'reporter.mjs')}`,
    ...(Number.parseInt(environment.version?.('vitest') ?? '', 10) >= 3 ? ['--includeTaskLocation'] : []),
    ...coverageFlags(call),
  ]
}

function parse(output: ToolOutput, call: Call<Options>): ParsedOutput {
  const failing = new Set(stringsIn(parseWith(JSON.parse, textOnDisk(dirname(call.report), 'failing.json'))))
  const parsed = parseJestReport(output, call, (file, index) => failing.has(`${index} ${file}`))
  if (parsed.problems.every(({ line }) => line !== undefined)) return parsed
  // For a file that did not load, only the console has the trace.
  const printed = failuresIn(linesOf(consoleOf(output)))
  const lineOf = (path?: string): number | undefined => printed.find((one) => one.path === path && one.line)?.line
  return { ...parsed, problems: parsed.problems.map((one) => ({ ...one, line: one.line ?? lineOf(one.path) })) }
}

export const vitest: JavaScriptTool<Options> = {
  ecosystem: 'javascript',
  id: 'vitest',
  kind: 'test-runner',
  program: ['vitest'],
  install: 'npm install --save-dev vitest',
  packages: ['vitest'],
  configFiles: [...CONFIGS, 'vite.config.*'],
  chosenWith: CONFIGS,
  recognize: ([program, ...args]) =>
    program === 'vitest' && !/^(bench|typecheck|related|list|init)$/.test(subcommandOf(args)) ? args : undefined,
  configure: (_, { dependsOn }) => ({
    options: { provider: ['v8', 'istanbul'].find((name) => dependsOn(`@vitest/coverage-${name}`)) },
  }),
  supportFiles: { 'reporter.mjs': REPORTER },
  command: (call) => ['run', ...flagsOf(call)],
  selectTests(tests, call) {
    const files = filesOf(tests)
    // A few tests would miss a coverage threshold.
    const flags = wordsWithout(flagsOf({ ...call, coverageFolder: undefined }), COVERAGE)
    return files && ['run', ...files, ...flags, '--coverage.enabled=false']
  },
  async affectedTests(changed, call, context) {
    const flags = flagsOf(call)
    // It would read the project's own filters as more changed files, and it does not relate tests of types.
    if (operandsIn(flags).length > 0 || flags.some((word) => /^(-r$|--(root|typecheck))/.test(word))) return undefined
    const files = relatedFiles(changed, call, context, /\brequire\s*\(\s*["']\./)
    return files && ['related', ...files, '--run', ...flags]
  },
  parse,
}
