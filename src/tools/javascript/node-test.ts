import { isAbsolute } from 'node:path'
import { flagsWithout, splitArguments } from '../flags.js'
import { brokenBy, NO_TESTS } from '../parsers/free-text.js'
import { selectable } from '../parsers/text/failed-test.js'
import { lineIn, linesOf } from '../parsers/text/frames.js'
import { tapResults } from '../parsers/text/tap.js'
import { coverageIn, totalsIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { fromFolder } from './jest-report.js'

const VALUED =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/
const REPLACED = /^--(watch.*|test-reporter.*|test-update-snapshots)$/

function read(output: ToolOutput, { cwd }: Call): ParsedOutput {
  const { code, stdout } = output
  const lines = linesOf(stdout)
  const totals = totalsIn(lines)
  if (!totals) return brokenBy(output)
  const { problems, passedNames } = tapResults(lines)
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
    tests: { ...totals, passedNames: passedNames.map(local), coverage: coverageIn(stdout) },
    ...(code === 0 && totals.passed === 0 && { skipped: NO_TESTS }),
  }
}

/** `words` follow `node` or `tsx`, and hold `--test`. */
export function nodeTest(words: readonly string[]): Tool {
  const args = splitArguments(words, (flag) => VALUED.test(flag))
  const flags = [...flagsWithout(args, REPLACED), '--test-reporter=tap']
  return {
    name: 'node:test',
    install: 'install Node.js 20 or later',
    check: () => [...flags, ...args.paths],
    // By file, since a name pattern misses a test whose parent does not match it too.
    retry(failed) {
      const files = failed.flatMap(({ path }) => (path && /[._-]test\.\w+$/.test(path) ? [path] : []))
      const whole = !selectable(failed) || files.length < failed.length || flags.some((flag) => /coverage/.test(flag))
      return whole ? undefined : [...flags, ...new Set(files)]
    },
    read,
  }
}
