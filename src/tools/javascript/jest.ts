import { wordsWithout } from '../flags.js'
import { escapeRegExp } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'
import { jestSelection, readJestReport } from './jest-report.js'

// With `--bail`, a retry of the failed test alone would leave the tests after it unrun.
const SWITCHES = /^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/
const NAME_FILTER = /^(-t|--testNamePattern)(=|$)/

export function jest(words: readonly string[]): Tool {
  const own = wordsWithout(words, SWITCHES, /^--outputFile$/)
  const ours = (report: string): string[] => [
    ...['--ci', '--bail=0', '--passWithNoTests', '--json', '--testLocationInResults'],
    `--outputFile=${report}`,
  ]
  return {
    name: 'jest',
    install: 'npm install --save-dev jest',
    check: ({ report }) => [...own, ...ours(report)],
    retry(failed, { report }) {
      const chosen = own.some((word) => NAME_FILTER.test(word) || word === '--') ? undefined : jestSelection(failed)
      if (!chosen) return undefined
      // Files go first, where no flag that takes a list can swallow them. A few tests would miss a coverage threshold.
      const rest = wordsWithout(own, /^--(coverage|collectCoverage)$/)
      const files = chosen.files.map((file) => escapeRegExp(file).replaceAll('\\/', '/'))
      return [...files, ...rest, ...ours(report), '--coverage=false', `--testNamePattern=${chosen.pattern}`]
    },
    read: readJestReport,
  }
}
