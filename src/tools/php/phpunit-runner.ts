// What PHPUnit and Pest, which is built on it, share.
import { join } from 'node:path'
import { configIn } from '../../projects/config-files.js'
import type { Command } from '../../system/process.js'
import { quote } from '../../system/shell.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type Problem, type ToolOutput, testRunOf } from '../parsed-output.js'
import { broken, brokenBy, consoleOf, ENDED_EARLY, NO_TESTS, readFreeText, skipped } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { failedTest } from '../parsers/text/failed-test.js'
import { failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import { flagValue, isImplied } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'

export interface PhpunitOptions {
  /** Its config ends the run at a failure. */
  stopsEarly: boolean
}

export const CONFIG_FILES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist']

/** A workflow's coverage reports need a driver that only its job has set up. */
const REPLACED = /^--(stop-on-\w+|bail|coverage(-text)?|min|colors|teamcity|testdox|compact)$/
const REPLACED_VALUES = /^--(log-\w+|coverage-(?!text|filter)\w+)$/

const nameOf = ({ classname, name }: JunitCase): string => `${classname.replaceAll('.', '\\')}::${name}`

/** Pest puts the test's name behind the path. */
const fileOf = ({ file }: JunitCase): string | undefined => file?.replace(/(?<=\.php)::.*/s, '')

function toProblem(test: JunitCase): Problem {
  const { line, text } = test
  const file = fileOf(test)
  // The text opens with the test's name.
  const said = text.startsWith(test.name) ? text.slice(test.name.length) : text.slice(text.indexOf('\n') + 1)
  return failedTest(nameOf(test), file ? { path: file, line: lineIn(text, file) ?? line } : failingPlace(text), said)
}

function parse(output: ToolOutput, { options }: Call<PhpunitOptions>): ParsedOutput {
  const text = consoleOf(output)
  if (/^No tests executed!|^\s*INFO\s+No tests found/m.test(text)) return { problems: [], outcome: skipped(NO_TESTS) }
  if (!output.report?.trim()) {
    if (output.code === 0) return { problems: [], outcome: broken(ENDED_EARLY) }
    const { problems } = readFreeText(output)
    return problems.length > 0 ? { problems } : brokenBy(output)
  }
  // A risky test is logged as an error, though it fails the run only on request.
  const cases = readJunit(output.report).map(
    (test): JunitCase => (test.status === 'failed' && output.code === 0 ? { ...test, status: 'skipped' } : test),
  )
  const results = cases.map((test) => ({
    name: nameOf(test),
    path: fileOf(test),
    line: test.line,
    status: test.status,
  }))
  const problems = cases.filter(({ status }) => status === 'failed').map(toProblem)
  return {
    problems,
    tests: { ...testRunOf(results), coverage: coverageIn(text) },
    ...(options.stopsEarly && problems.length > 0 && { outcome: { type: 'stopped-early' } }),
  }
}

/** It keeps its history of runs, as by hand: without one, version 13.3 fails a config that orders tests by their defects. */
export const runArguments = ({ args, report }: Call): string[] => [
  '--log-junit',
  report,
  ...wordsWithout(args, REPLACED, REPLACED_VALUES),
]

/** With no driver, asking for coverage fails the run, and only PHP can tell whether it has one. */
export function withCoverage(program: string, call: Call): Command {
  const { coverageFolder, environment } = call
  if (!coverageFolder || process.platform === 'win32') return runArguments(call)
  const line = [...(environment.find(program) ?? [program]), ...runArguments(call)].map((word) => quote(word)).join(' ')
  const report = quote(join(coverageFolder, 'cobertura.xml'))
  return `if php -m | grep -qiE '^(pcov|xdebug)$'; then XDEBUG_MODE=coverage ${line} --coverage-cobertura ${report}; else ${line}; fi`
}

export const phpunitRunner = {
  ecosystem: 'php',
  kind: 'test-runner',
  group: 'php-tests',
  configFiles: CONFIG_FILES,
  configure(draft, { tree }) {
    const { folder, args } = draft
    const named = flagValue(args, '-c') ?? flagValue(args, '--configuration')
    const config = named ? within(folder, named) : configIn(tree, folder, CONFIG_FILES)
    const options = { stopsEarly: /stopOn\w+=["']true/.test(tree.text(config ?? '') ?? '') }
    if (config || !isImplied(draft)) return { options }
    const tests = ['tests', 'test', 'Tests'].find((name) => tree.below(within(folder, name)).length > 0)
    return tests ? { args: [tests], options } : undefined
  },
  parse,
  artifacts: ['.phpunit.cache', '.phpunit.result.cache'],
} satisfies Partial<Tool<PhpunitOptions>>
