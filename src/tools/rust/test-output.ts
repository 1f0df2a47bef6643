// Reads what `cargo test` prints: cargo's messages, then each test binary's own report.
import { within } from '../../types/paths.js'
import { type ParsedOutput, type Problem, TEST_FAILED, type TestResult, type ToolOutput } from '../parsed-output.js'
import { broken, ENDED_EARLY, skipped } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Call } from '../tool.js'
import type { Crate } from './cargo.js'
import { cargoResult, compilerProblems } from './compiler-messages.js'
import { definitionFinder, failureOf, testName } from './test-places.js'

interface Listed {
  listed: string
  status: TestResult['status']
  printed: string
}

/** One binary's tests. Its closing list of failures is the one place that a test's own output cannot run into. */
function testsOf(run: string): Listed[] {
  const list = /\nfailures:\n((?: {4}.+\n)+)\ntest result: FAILED/.exec(run)
  const sections = run.slice(0, list?.index).split(/^---- (.+) stdout ----$/m)
  const failed = (list?.[1]?.match(/\S.*/g) ?? []).map((listed): Listed => {
    const printed = sections.includes(listed) ? (sections[sections.indexOf(listed) + 1] ?? '') : ''
    return { listed, status: 'failed', printed }
  })
  const others = [...(sections[0] ?? '').matchAll(/^test (.+) \.\.\. (?:(ok)|ignored(?:, .*)?)$/gm)].map(
    ([, listed = '', ok]): Listed => ({ listed, status: ok ? 'passed' : 'skipped', printed: '' }),
  )
  return [...others, ...failed]
}

/** A binary that crashed, or has no harness, lists no failure. Another's failures must not hide it. */
function unlisted(stdout: string, stderr: string): Problem[] {
  const failedBinaries = stderr.match(/^error: (doc)?test failed.*/gm) ?? []
  if (failedBinaries.length <= (stdout.match(/^test result: FAILED/gm) ?? []).length) return []
  const causes = stderr.match(/^(thread '.*' .*overflowed.*|fatal runtime error.*)|\((signal|exit \w+): .*\)$/gm) ?? []
  return [{ rule: TEST_FAILED, message: gist([...failedBinaries, ...causes].join('\n')) }]
}

export function parseTestOutput(
  output: ToolOutput,
  { cwd, options: crate, coverageFolder }: Call<Crate>,
): ParsedOutput {
  const stdout = output.stdout.replaceAll('\r\n', '\n')
  const runs = stdout.split(/^running \d+ tests?$/m).slice(1)
  // Cargo names the binaries on the other stream, in the same order. One without a harness puts the two out of step.
  const roots = [...output.stderr.matchAll(/^ +Running (?:unittests )?(.+\.rs) \(/gm)].map(([, root = '']) =>
    within(crate.folder, root.replaceAll('\\', '/')),
  )
  const definitionOf = definitionFinder(cwd)
  const found = runs.flatMap((run, index) => {
    const likely = [...roots.slice(index), ...roots.slice(0, index)]
    return testsOf(run).map(({ listed, status, printed }) => ({
      result: { name: testName(crate.name, listed), status },
      place: definitionOf(listed, likely),
      printed,
    }))
  })
  const failures = found.flatMap(({ result, place, printed }) =>
    result.status === 'failed' ? failureOf(result.name, printed, place, cwd) : [],
  )
  const errors = compilerProblems(stdout.split(/^\{"reason":"build-finished"/m, 1)[0] ?? '', cwd)
  const crashes = unlisted(stdout, output.stderr)
  const problems = [...errors.filter(({ warning }) => !warning), ...failures, ...crashes]

  const totals = [...stdout.matchAll(/^test result: \w+\. (\d+) passed; \d+ failed; (\d+) ignored/gm)]
  const sum = (group: number): number => totals.reduce((total, one) => total + Number(one[group]), 0)
  const results = found.map(({ result, place }) => ({ ...result, ...place }))
  const tests = { passed: sum(1), failed: failures.length, skipped: sum(2), results }
  const isCutShort = runs.some((run) => !run.includes('test result: '))
  if (isCutShort && crashes.length === 0) return { problems, outcome: broken(ENDED_EARLY) }
  const withoutHarness = roots.length > totals.length
  if (output.code === 0 && sum(1) === 0 && !withoutHarness)
    return { problems, tests, outcome: skipped('no Rust tests ran') }
  // With coverage, the doc tests run only after the others have passed.
  const stopped = isCutShort || (coverageFolder !== undefined && output.code !== 0)
  return {
    ...(stopped && { outcome: { type: 'stopped-early' } }),
    ...cargoResult(output, problems),
    ...(sum(1) + failures.length > 0 && { tests }),
  }
}
