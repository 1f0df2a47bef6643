import { isAbsolute } from 'node:path'
import { flagsWithout, splitArguments } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, NO_TESTS, skipped } from '../parsers/free-text.js'
import { lineIn, linesOf } from '../parsers/text/frames.js'
import { tapResults } from '../parsers/text/tap.js'
import { coverageIn, totalsIn } from '../parsers/text/totals.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { fromFolder } from './support/jest-report.js'
import { filesOf } from './support/test-selection.js'

const VALUED =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/
const REPLACED = /^--(watch.*|test-reporter.*|test-update-snapshots)$/

function parse(output: ToolOutput, { cwd }: Call): ParsedOutput {
  const { code, stdout } = output
  const lines = linesOf(stdout)
  const totals = totalsIn(lines)
  if (!totals) return brokenBy(output)
  const { problems, results } = tapResults(lines)
  // A file that did not load is a test named by its absolute path, and its error is printed as comments.
  const local = (name: string): string => (isAbsolute(name) ? fromFolder(cwd, name) : name)
  const printed = stdout.replace(/^ *# /gm, '').replace(/^ *location: .*/gm, '')
  return {
    problems: problems.map(({ test = '', ...problem }) =>
      isAbsolute(test)
        ? {
            ...problem,
            test: local(test),
            line: lineIn(printed, test),
            message: `${local(test)} failed outside its tests.`,
          }
        : { ...problem, test },
    ),
    tests: {
      ...totals,
      results: results.map((test) => ({ ...test, name: local(test.name) })),
      coverage: coverageIn(stdout),
    },
    ...(code === 0 && totals.passed === 0 && { outcome: skipped(NO_TESTS) }),
  }
}

function command(args: readonly string[], files?: readonly string[]): string[] {
  const split = splitArguments(args, (flag) => VALUED.test(flag))
  return [...flagsWithout(split, REPLACED), '--test-reporter=tap', ...(files ?? split.paths)]
}

export const nodeTest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'node:test',
  kind: 'test-runner',
  program: ['node'],
  install: 'install Node.js 20 or later',
  recognize: ([program = '', ...args]) => (/^(node|tsx)$/.test(program) && args.includes('--test') ? args : undefined),
  command: ({ args }) => command(args),
  // By file, since a name pattern misses a test whose parent does not match it too.
  selectTests: (tests, { args }) => filesOf(tests) && command(args, filesOf(tests)),
  parse,
}
