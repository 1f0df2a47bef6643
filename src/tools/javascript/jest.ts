import { wordsWithout } from '../flags.js'
import { escapeRegExp } from '../parsers/text/failed-test.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'
import { parseJestReport } from './support/jest-report.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['jest.config.*', 'package.json#jest']
const SWITCHES = /^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/

const command = ({ args, report }: Call): string[] => [
  ...wordsWithout(args, SWITCHES, /^--outputFile$/),
  ...['--ci', '--bail=0', '--passWithNoTests', '--json', '--testLocationInResults', `--outputFile=${report}`],
]

export const jest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'jest',
  kind: 'test-runner',
  program: ['jest'],
  install: 'npm install --save-dev jest',
  packages: ['jest'],
  configFiles: CONFIGS,
  chosenWith: CONFIGS,
  recognize: startedAs('jest'),
  command,
  selectTests(tests, call) {
    const patterns = filesOf(tests)?.map((file) => escapeRegExp(file).replaceAll('\\/', '/'))
    // Files go first, where no flag that takes a list can swallow them. A few tests would miss a coverage threshold.
    const args = wordsWithout(call.args, /^--(coverage|collectCoverage)$/)
    return patterns && [...patterns, ...command({ ...call, args }), '--coverage=false']
  },
  parse: parseJestReport,
}
