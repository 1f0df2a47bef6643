import { liesIn, type Place, placeOf, sourcesUnder } from '../checkout.js'
import { type ParsedOutput, type Problem, TEST_FAILED, type TestResult, type ToolOutput } from '../parsed-output.js'
import { broken, ENDED_EARLY, skipped } from '../parsers/free-text.js'
import { failedTest, gist } from '../parsers/text/failed-test.js'
import type { Call, Tool } from '../tool.js'
import { CARGO, type Crate, cargoArguments } from './cargo.js'
import { cargoResult, compilerProblems } from './compiler-messages.js'

const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)/
const PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (?:'.*', )?(.+?):(\d+):\d+:?$/gm

/** A doc test is listed with its line, which an edit above it changes, and some tests with their mode. */
const stableName = (listed: string): string =>
  listed.replace(/ ?\(line \d+\)/, '').replace(/ - (should panic|compile fail|compile)$/, '')

function failingPlace(listed: string, printed: string, crate: Crate, cwd: string): Place | undefined {
  // A doc test's panic is placed in a file that rustdoc made up.
  const [, file, , line] = DOC_TEST.exec(listed) ?? []
  if (file) return { path: file, line: Number(line) }
  const panic = [...printed.matchAll(PANIC)].findLast(([, path = '']) => liesIn(cwd, path))
  if (panic) return { path: panic[1], line: Number(panic[2]) }
  const [name = '', ...modules] = listed.split('::').reverse()
  const sources = sourcesUnder(cwd, crate.folder).filter((path) => path.endsWith('.rs'))
  const likely = sources.filter((path) => modules.some((module) => path.includes(`/${module}`)))
  return placeOf(`fn ${name}(`, [...likely, ...sources], cwd)
}

/** The failures of one test binary. Its closing list is the one place that a test's own output cannot run into. */
function failuresOf(run: string, crate: Crate, cwd: string): Problem[] {
  const list = /\nfailures:\n((?: {4}.+\n)+)\ntest result: FAILED/.exec(run)
  const sections = run.slice(0, list?.index).split(/^---- (.+) stdout ----$/m)
  return (list?.[1]?.match(/\S.*/g) ?? []).map((listed) => {
    const printed = sections.includes(listed) ? (sections[sections.indexOf(listed) + 1] ?? '') : ''
    const afterPanic = printed.slice(Math.max(0, printed.search(PANIC))).replace(PANIC, '')
    const said = afterPanic.replace(/^(stack backtrace:[\s\S]*|note: run with `RUST_BACKTRACE.*)/m, '')
    return failedTest(`${crate.name}::${stableName(listed)}`, failingPlace(listed, printed, crate, cwd) ?? {}, said)
  })
}

/** A binary that crashed, or has no harness, lists no failure. Another's failures must not hide it. */
function unlisted(stdout: string, stderr: string): Problem[] {
  const failedBinaries = stderr.match(/^error: (doc)?test failed.*/gm) ?? []
  if (failedBinaries.length <= (stdout.match(/^test result: FAILED/gm) ?? []).length) return []
  const causes = stderr.match(/^(thread '.*' .*overflowed.*|fatal runtime error.*)|\((signal|exit \w+): .*\)$/gm) ?? []
  return [{ rule: TEST_FAILED, message: gist([...failedBinaries, ...causes].join('\n')) }]
}

function parse(output: ToolOutput, { cwd, options: crate }: Call<Crate>): ParsedOutput {
  const stdout = output.stdout.replaceAll('\r\n', '\n')
  const failures = stdout.split(/^running \d+ tests?$/m).flatMap((run) => failuresOf(run, crate, cwd))
  const errors = compilerProblems(stdout.split(/^\{"reason":"build-finished"/m, 1)[0] ?? '', cwd)
  const problems = [...errors.filter(({ warning }) => !warning), ...failures, ...unlisted(stdout, output.stderr)]

  const results = [...stdout.matchAll(/^test result: \w+\. (\d+) passed; \d+ failed; (\d+) ignored/gm)]
  const sum = (group: number): number => results.reduce((total, result) => total + Number(result[group]), 0)
  const listed = [...stdout.matchAll(/^test (.+) \.\.\. (?:(ok)|ignored(?:, .*)?)$/gm)].map(
    ([, test = '', ok]): TestResult => ({
      name: `${crate.name}::${stableName(test)}`,
      status: ok ? 'passed' : 'skipped',
    }),
  )
  const failed = failures.map(({ test = '' }): TestResult => ({ name: test, status: 'failed' }))
  const tests = { passed: sum(1), failed: failures.length, skipped: sum(2), results: [...listed, ...failed] }
  if (
    output.code === 0 &&
    (stdout.match(/^running \d+ tests?$/gm) ?? []).length > (stdout.match(/test result: /g) ?? []).length
  )
    return { problems, outcome: broken(ENDED_EARLY) }
  const withoutHarness = (output.stderr.match(/^ +Running /gm) ?? []).length > results.length
  if (output.code === 0 && sum(1) === 0 && !withoutHarness)
    return { problems, tests, outcome: skipped('no Rust tests ran') }
  return { ...cargoResult(output, problems), ...(sum(1) + failures.length > 0 && { tests }) }
}

/** Without --no-fail-fast, the test binaries after a failing one never run. */
const run = (call: Call<Crate>): string[] => [...cargoArguments('test', call), '--no-fail-fast']

export const cargoTest: Tool<Crate> = {
  ...CARGO,
  id: 'cargo-test',
  name: 'cargo test',
  kind: 'test-runner',
  command: run,
  selectTests(tests, call) {
    const names = tests.map(({ name = '' }) => name.slice(`${call.options.name}::`.length))
    // rustdoc splits a filter at its spaces, so no doc test can be named.
    if (!names.every((name) => /^\S+$/.test(name))) return undefined
    return [...run(call), '--', '--exact', ...new Set(names)]
  },
  parse,
}
