import { wordsWithout } from '../flags.js'
import { consoleOf } from '../parsers/free-text.js'
import { failuresIn } from '../parsers/text/failures.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { jestSelection, readJestReport } from './jest-report.js'

const SWITCHES = /^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/
const VALUED = /^--(reporter|outputFile(\.\w+)?)$/
const NAME_FILTER = /^(-t|--testNamePattern)(=|$)/

/** For a file that did not load, only the console has the trace. */
function read(output: ToolOutput, call: Call): ParsedOutput {
  const reading = readJestReport(output, call)
  if (reading.problems.every(({ line }) => line !== undefined)) return reading
  const printed = failuresIn(linesOf(consoleOf(output)))
  const lineOf = (path?: string): number | undefined => printed.find((one) => one.path === path && one.line)?.line
  return { ...reading, problems: reading.problems.map((one) => ({ ...one, line: one.line ?? lineOf(one.path) })) }
}

export function vitest(words: readonly string[]): Tool {
  const own = wordsWithout(/^(run|watch|dev)$/.test(words[0] ?? '') ? words.slice(1) : words, SWITCHES, VALUED)
  const ours = (report: string): string[] => [
    ...['--bail=0', '--passWithNoTests', '--reporter=dot', '--reporter=json'],
    `--outputFile.json=${report}`,
  ]
  return {
    name: 'vitest',
    install: 'npm install --save-dev vitest',
    check: ({ report }) => ['run', ...own, ...ours(report)],
    retry(failed, { report }) {
      const chosen = own.some((word) => NAME_FILTER.test(word)) ? undefined : jestSelection(failed)
      if (!chosen) return undefined
      const rest = wordsWithout(own, /^--coverage(\.enabled)?$/)
      const narrowing = ['--coverage.enabled=false', `--testNamePattern=${chosen.pattern}`]
      return ['run', ...chosen.files, ...rest, ...ours(report), ...narrowing]
    },
    read,
  }
}
