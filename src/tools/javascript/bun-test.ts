import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { NO_TESTS, skipped } from '../parsers/free-text.js'
import { parseJunit } from '../parsers/junit.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { withoutReport } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

const command = ({ args, report, coverageFolder }: Call): string[] => [
  'test',
  ...wordsWithout(args, /^(-u|--(watch|hot|bail|update-snapshots))$/, /^--reporter(-outfile)?$/),
  ...['--reporter=junit', `--reporter-outfile=${report}`],
  ...(coverageFolder ? ['--coverage', '--coverage-reporter=lcov', `--coverage-dir=${coverageFolder}`] : []),
]

function parse(output: ToolOutput): ParsedOutput {
  if (/^(error: 0 test files matching|No tests found)/m.test(output.stderr))
    return { problems: [], outcome: skipped(NO_TESTS) }
  if (output.report === undefined) return withoutReport(output)
  // It names the suites from the inside out.
  return parseJunit(output.report, ({ file, classname, name }) =>
    [file, ...classname.split(' > ').reverse(), name].filter(Boolean).join(' > '),
  )
}

export const bunTest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'bun-test',
  name: 'bun test',
  kind: 'test-runner',
  program: ['bun'],
  install: 'npm install --global bun',
  packages: ['@types/bun', 'bun-types'],
  configFiles: ['bunfig.toml'],
  recognize: ([program, verb, ...args]) => (program === 'bun' && verb === 'test' ? args : undefined),
  command,
  selectTests(tests, call) {
    const files = filesOf(tests)
    return files && [...command(call), ...files.map((file) => `./${file}`)]
  },
  parse,
}
