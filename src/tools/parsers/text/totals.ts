// The summary lines of test runners.
import { sum } from '../../../types/lists.js'
import type { TestRun } from '../../parsed-output.js'

type Counts = Pick<TestRun, 'passed' | 'failed' | 'skipped'>

/** The sum of the numbers that stand with these words, as in `2 failed` or `failures=2`. */
function count(line: string, words: string): number {
  const before = new RegExp(String.raw`\b(\d+) (?:${words})\b`, 'gi')
  const after = new RegExp(String.raw`(?<!expected )\b(?:${words})(?:=|:? +)(\d+)\b`, 'gi')
  const matches = [...line.matchAll(before)]
  return sum((matches.length > 0 ? matches : [...line.matchAll(after)]).map((match) => Number(match[1])))
}

const stated = (line: string): Counts => ({
  passed: count(line, 'pass|passed|passing|xpassed'),
  failed: count(line, 'fail|failed|failing|failures?|errors?|cancelled|unexpected successes'),
  skipped: count(line, 'skips?|skipped|pendings?|todo|ignored|xfailed|omissions|incomplete'),
})

/** For runners that give a total, and leave the passes to be worked out. */
function fromTotal(line: string): Counts {
  const { failed, skipped } = stated(line)
  return { passed: count(line, 'examples?|runs|tests run|tests?') - failed - skipped, failed, skipped }
}

const SUMMARIES: readonly [RegExp, (line: string) => Counts][] = [
  // Vitest and Jest; Mocha and Bun; node:test and TAP; pytest; Cargo.
  [/^\s*Tests:? +\d+ (passed|failed|skipped|todo)/, stated],
  [/^ +\d+ (passing \(.*\)|failing|pending|pass|fail|skip|todo)$/, stated],
  [/^[#ℹ] (pass|fail|cancelled|skipped|todo) +\d+$/, stated],
  [/^(=+ )?(\d+ \w+(, | ))+in [\d.]+s\b/, stated],
  [/^test result: /, stated],
  // RSpec; Minitest and test-unit; PHPUnit; Maven.
  [/^\d+ examples?, \d+ failures?/, (line) => fromTotal(line.replace(/\d+ errors? occurred.*/, ''))],
  [/^\d+ (runs|tests), \d+ assertions, /, fromTotal],
  [/^(OK \(\d+ tests?, |Tests: \d+, Assertions: )/, fromTotal],
  [/^\[\w+\] Tests run: \d+, .*Skipped: \d+$/, fromTotal],
  // unittest prints its total and its failures on two lines.
  [/^(Ran \d+ tests? in [\d.]+s|(OK|FAILED) \([a-z ]+=\d+.*\))$/, fromTotal],
  [
    /^--- (PASS|FAIL|SKIP): /,
    (line) => ({
      passed: +line.startsWith('--- P'),
      failed: +line.startsWith('--- F'),
      skipped: +line.startsWith('--- S'),
    }),
  ],
]

/** The sum of every summary, since a script may start several runners. Undefined when there is none. */
export function totalsIn(lines: readonly string[]): Counts | undefined {
  const all = lines.flatMap((line) => SUMMARIES.find(([pattern]) => pattern.test(line))?.[1](line) ?? [])
  const total = (key: keyof Counts): number => Math.max(0, sum(all.map((counts) => counts[key])))
  return all.length > 0 ? { passed: total('passed'), failed: total('failed'), skipped: total('skipped') } : undefined
}

const COVERAGE = [
  /^All files +(?:\| +[\d.]+ +){3}\| +([\d.]+)/gm,
  /^[#ℹ] all files +\| +([\d.]+)/gm,
  /^ {0,4}(?:Lines|Line [Cc]overage) *: +([\d.]+)%/gm,
  /^TOTAL +(?:\d+ +)+([\d.]+)%/gm,
  /LOC \(([\d.]+)%\) covered/g,
  /coverage: ([\d.]+)% of statements/g,
]

/** Percent of lines. Several figures, as for Go's packages, make no total. */
export function coverageIn(text: string): number | undefined {
  const figures = COVERAGE.map((pattern) => [...text.matchAll(pattern)]).find((matches) => matches.length === 1)
  const percent = Number(figures?.[0]?.[1])
  return percent <= 100 ? percent : undefined
}
