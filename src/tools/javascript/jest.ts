import { splitArguments, wordsWithout } from '../flags.js'
import { escapeRegExp } from '../parsers/text/failed-test.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'
import { parseJestReport } from './support/jest-report.js'
import { relatedFiles } from './support/related-files.js'
import { filesOf } from './support/test-selection.js'

const CONFIGS = ['jest.config.*', 'package.json#jest']
const SWITCHES = /^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/
const COVERAGE = /^--(coverage|collectCoverage)$/
const VALUED = /^(-[cwt]|--(config|env|maxWorkers|testTimeout|testNamePattern|rootDir|shard))$/

function coverageFlags({ args, coverageFolder }: Call): string[] {
  if (!coverageFolder) return []
  // A threshold holds only where the project's own command measures coverage.
  const threshold = args.some((word) => COVERAGE.test(word)) ? [] : ['--coverage', '--coverageThreshold={}']
  return [...threshold, '--coverageReporters=lcovonly', `--coverageDirectory=${coverageFolder}`]
}

const command = (call: Call): string[] => [
  ...wordsWithout(call.args, SWITCHES, /^--outputFile$/),
  ...['--ci', '--bail=0', '--passWithNoTests', '--json', '--testLocationInResults', `--outputFile=${call.report}`],
  ...coverageFlags(call),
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
    const patterns = filesOf(tests)?.map((file) => `${escapeRegExp(file).replaceAll('\\/', '/')}$`)
    // Files go first, where no flag that takes a list can swallow them. A few tests would miss a coverage threshold.
    const rest = command({ ...call, args: wordsWithout(call.args, COVERAGE), coverageFolder: undefined })
    return patterns && [...patterns, ...rest, '--coverage=false']
  },
  async affectedTests(changed, call, context) {
    // It would read the project's own filters as more changed files.
    if (splitArguments(call.args, (flag) => VALUED.test(flag)).paths.length > 0) return undefined
    const files = relatedFiles(changed, call, context)
    return files && ['--findRelatedTests', ...files, ...command(call)]
  },
  parse: (output, call) => parseJestReport(output, call),
}
