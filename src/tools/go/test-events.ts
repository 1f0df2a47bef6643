// Reads the output of `go test -json`.
import { join, posix } from 'node:path'
import { memoize } from '../../system/once.js'
import { groupBy } from '../../types/lists.js'
import { filesUnder, liesIn, type Place, textAt } from '../checkout.js'
import {
  type ParsedOutput,
  type Problem,
  TEST_FAILED,
  type TestResult,
  type ToolOutput,
  testRunOf,
} from '../parsed-output.js'
import { broken, ENDED_EARLY, skipped } from '../parsers/free-text.js'
import { jsonLines } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'
import { readGoErrors } from './go.js'

interface Event {
  Action: string
  Package?: string
  Test?: string
  Output?: string
}

/** A test, or with no `test` its package. */
interface Outcome {
  pkg: string
  test?: string
  /** Undefined when the test binary died under it. */
  end?: string
  output: string
}

/** After one of these, the package's later tests never ran. */
const DIED = 'ended the test binary'

const nameOf = ({ pkg, test }: Pick<Outcome, 'pkg' | 'test'>): string => `${test} (${pkg})`

function outcomesOf(events: readonly Event[]): Outcome[] {
  const outcomes = new Map<string, Outcome>()
  const reportedPassing = new Set<string>()
  for (const { Action, Package: pkg, Test: test, Output } of events) {
    if (typeof pkg !== 'string') continue
    const name = nameOf({ pkg, test })
    const outcome = outcomes.get(name) ?? { pkg, test, output: '' }
    outcomes.set(name, outcome)
    if (/--- PASS: /.test(Output ?? '')) reportedPassing.add(name)
    // Go also says that a test passed when the binary exits with status 0 in the middle of it.
    if (Action === 'pass' && test && !reportedPassing.has(name)) continue
    if (['pass', 'fail', 'skip'].includes(Action)) outcome.end = Action
    else if (Output && !/^\s*(=== |--- |(FAIL|PASS|ok)(\s|$)|exit status )/.test(Output)) outcome.output += Output
  }
  return [...outcomes.values()]
}

/** The top-level functions of a test file that Go runs. */
export function testsIn(cwd: string, path: string): (Required<Place> & { name: string })[] {
  const lines = (textAt(cwd, path) ?? '').split('\n')
  return lines.flatMap((text, index) => {
    const name = /^func ((?:Test|Example|Fuzz|Benchmark)[\p{L}\p{N}_]*)\(/u.exec(text)?.[1]
    return name ? [{ name, path, line: index + 1 }] : []
  })
}

export const folderOfPackage = (pkg: string, prefix: string): string => posix.relative(`/${prefix}`, `/${pkg}`) || '.'

/** Where a test's function stands. A subtest has its parent's place, and a package that of its TestMain. */
function definitionFinder(cwd: string, prefix: string): (outcome: Outcome) => Place | undefined {
  const definedIn = memoize((pkg: string) => {
    const files = filesUnder(cwd, folderOfPackage(pkg, prefix)).filter((path) => path.endsWith('_test.go'))
    return groupBy(
      files.flatMap((path) => testsIn(cwd, path)),
      ({ name }) => name,
    )
  })
  return ({ pkg, test = 'TestMain' }) => {
    const [found] = definedIn(pkg).get(test.split('/')[0] ?? '') ?? []
    return found && { path: found.path, line: found.line }
  }
}

function failingPlace({ output }: Outcome, folder: string, cwd: string): Place | undefined {
  const places = (pattern: RegExp, base: string): Required<Place>[] =>
    [...output.matchAll(pattern)].map(([, path = '', line]) => ({ path: join(base, path), line: Number(line) }))
  // `t.Log` and `t.Error` print alike, so the source tells them apart.
  const reported = places(/^ +([^\s/:][^/:\n]*\.go):(\d+): /gm, folder).find(({ path, line }) => {
    const source = textAt(cwd, path)?.split('\n')[line - 1]
    return source !== undefined && !/\.Logf?\(/.test(source)
  })
  const frames = places(/^(?:\t| {6})(\S.*\.go):(\d+)(?: \+0x\w+)?\r?$/gm, '').filter(({ path }) => liesIn(cwd, path))
  return reported ?? frames.find(({ path }) => path.endsWith('_test.go')) ?? frames[0]
}

function toProblem(outcome: Outcome, place: Place | undefined): Problem {
  const { pkg, test, end, output } = outcome
  const said = gist(output.replace(/^goroutine \d+[\s\S]*/m, '').replace(/^ +\S+\.go:\d+: /gm, ''))
  const died = !end || /^(panic|fatal error): /m.test(output)
  return {
    ...place,
    rule: TEST_FAILED,
    message: `${test ? nameOf(outcome) : pkg} ${died ? DIED : 'failed'}${said && `: ${said}`}`,
    ...(test && { test: nameOf(outcome) }),
  }
}

/** A TestMain that looks for a database, and leaves when there is none, skips its tests on purpose. */
function choosesToRun(main: Place | undefined, cwd: string): boolean {
  const lines =
    (main?.path &&
      textAt(cwd, main.path)
        ?.split('\n')
        .slice((main.line ?? 1) - 1)) ||
    []
  return /\b(if|switch)\b[\s\S]*\.Run\b/.test(lines.join('\n').split(/^\}/m)[0] ?? '')
}

/** `prefix` is the import path of the package in `cwd`. */
export function parseTestEvents(output: ToolOutput, cwd: string, prefix: string): ParsedOutput {
  const events = jsonLines<Event>(output.stdout)
  const outcomes = outcomesOf(events)
  // A benchmark that passes has no closing event.
  const tests = outcomes.filter(({ test, end }) => test && (end === 'fail' || !test.startsWith('Benchmark')))
  const definitionOf = definitionFinder(cwd, prefix)
  const placeOf = (one: Outcome): Place | undefined =>
    failingPlace(one, folderOfPackage(one.pkg, prefix), cwd) ?? definitionOf(one)
  const unfinished = tests.filter(({ end }) => end === 'fail' || !end)
  // A failed subtest fails its parent too, and Go prints a subtest's panic under the parent's name.
  const isUnder = (child: Outcome, { pkg, test }: Outcome): boolean =>
    child.pkg === pkg && !!child.test?.startsWith(`${test}/`)
  const failed = unfinished
    .filter((one) => !unfinished.some((other) => isUnder(other, one)))
    .map((leaf) => {
      const above = unfinished.filter((other) => isUnder(leaf, other) && /^panic: /m.test(other.output))
      return { ...leaf, output: [leaf, ...above].map((one) => one.output).join('') }
    })

  const built = events.filter(({ Action }) => Action === 'build-output').map((event) => event.Output)
  const errors = output.code === 0 ? [] : readGoErrors(`${built.join('')}\n${output.stderr}`)
  const unbuilt = new Set(
    events.filter((one) => /\[(build|setup) failed\]/.test(one.Output ?? '')).map((one) => one.Package),
  )
  const failedPackages = outcomes.filter(
    ({ pkg, test, end }) => !test && end === 'fail' && !unbuilt.has(pkg) && !failed.some((one) => one.pkg === pkg),
  )
  const problems = [...errors, ...[...failed, ...failedPackages].map((one) => toProblem(one, placeOf(one)))]
  if (errors.length === 0)
    for (const pkg of unbuilt) problems.push({ rule: 'build-failed', message: `${pkg}: ${gist(built.join(''))}` })

  const parents = new Set(tests.map(({ pkg, test = '' }) => nameOf({ pkg, test: test.replace(/(^|\/)[^/]*$/, '') })))
  const results = tests.map(
    (one): TestResult => ({
      name: nameOf(one),
      ...definitionOf(one),
      status: one.end === 'pass' ? 'passed' : one.end === 'skip' ? 'skipped' : 'failed',
    }),
  )
  // A test with subtests has a result of its own, but only they are counted.
  const run = { ...testRunOf(results.filter(({ name }) => !parents.has(name))), failed: failed.length, results }
  // A test binary that has no test to run still prints PASS.
  const started = new Set(
    events.filter((one) => one.Test || /PASS\r?\n$/.test(one.Output ?? '')).map((one) => one.Package),
  )
  const early = outcomes.find(
    (one) => !one.test && one.end === 'pass' && !started.has(one.pkg) && !choosesToRun(definitionOf(one), cwd),
  )
  if (early) return { problems, tests: run, outcome: broken(`in ${early.pkg}, ${ENDED_EARLY}`) }
  if (output.code === 0 && !tests.some(({ end }) => end === 'pass'))
    return { problems, tests: run, outcome: skipped('no Go tests ran') }
  const died = problems.some(({ message }) => message.includes(DIED))
  return { problems, tests: run, outcome: { type: died ? 'stopped-early' : 'complete' } }
}
