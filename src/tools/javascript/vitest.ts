import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf } from '../parsers/free-text.js'
import { failuresIn } from '../parsers/text/failures.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { parseJestReport } from './support/jest-report.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['vitest.{config,workspace}.*', 'package.json#vitest']
const SWITCHES = /^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/
const VALUED = /^--(reporter|outputFile(\.\w+)?)$/

/** For a file that did not load, only the console has the trace. */
function parse(output: ToolOutput, call: Call): ParsedOutput {
  const parsed = parseJestReport(output, call)
  if (parsed.problems.every(({ line }) => line !== undefined)) return parsed
  const printed = failuresIn(linesOf(consoleOf(output)))
  const lineOf = (path?: string): number | undefined => printed.find((one) => one.path === path && one.line)?.line
  return { ...parsed, problems: parsed.problems.map((one) => ({ ...one, line: one.line ?? lineOf(one.path) })) }
}

const flagsOf = ({ args, report }: Call): string[] => [
  ...wordsWithout(/^(run|watch|dev)$/.test(args[0] ?? '') ? args.slice(1) : args, SWITCHES, VALUED),
  ...['--bail=0', '--passWithNoTests', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
]

export const vitest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'vitest',
  kind: 'test-runner',
  program: ['vitest'],
  install: 'npm install --save-dev vitest',
  packages: ['vitest'],
  configFiles: CONFIGS,
  chosenWith: CONFIGS,
  recognize: ([program, ...args]) =>
    program === 'vitest' && !/^(bench|typecheck|related|list)$/.test(args[0] ?? '') ? args : undefined,
  command: (call) => ['run', ...flagsOf(call)],
  selectTests(tests, call) {
    const files = filesOf(tests)
    const flags = wordsWithout(flagsOf(call), /^--coverage(\.enabled)?$/)
    return files && ['run', ...files, ...flags, '--coverage.enabled=false']
  },
  parse,
}
