import { join } from 'node:path'
import { modulePath } from '../../projects/go/modules.js'
import { filesUnder, liesIn, type Place, placeOf, textAt } from '../checkout.js'
import { type ParsedOutput, type Problem, TEST_FAILED, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { jsonLines } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Call, Tool } from '../tool.js'
import { chosenByModule, GO, noGoPackages, readGoErrors } from './go.js'

interface Options {
  /** The module's path, which turns a package into its folder. */
  module: string
}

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

// Go's cache of passes does not see a change to a file outside the module.
const RUN = ['test', '-json', '-count=1']
/** After one of these, the package's later tests never ran. */
const DIED = 'ended the test binary'

const nameOf = ({ pkg, test }: Pick<Outcome, 'pkg' | 'test'>): string => `${test} (${pkg})`

function outcomesOf(events: readonly Event[]): Outcome[] {
  const outcomes = new Map<string, Outcome>()
  for (const { Action, Package: pkg, Test: test, Output } of events) {
    if (typeof pkg !== 'string') continue
    const name = nameOf({ pkg, test })
    const outcome = outcomes.get(name) ?? { pkg, test, output: '' }
    outcomes.set(name, outcome)
    if (['pass', 'fail', 'skip'].includes(Action)) outcome.end = Action
    else if (Output && !/^\s*(=== |--- |(FAIL|PASS|ok)(\s|$)|exit status )/.test(Output)) outcome.output += Output
  }
  return [...outcomes.values()]
}

function failingPlace({ test, output }: Outcome, folder: string, cwd: string): Place | undefined {
  const places = (pattern: RegExp, base: string): Required<Place>[] =>
    [...output.matchAll(pattern)].map(([, path = '', line]) => ({ path: join(base, path), line: Number(line) }))
  // `t.Log` and `t.Error` print alike, so the source tells them apart.
  const reported = places(/^ +([^\s/:][^/:\n]*\.go):(\d+): /gm, folder).find(({ path, line }) => {
    const source = textAt(cwd, path)?.split('\n')[line - 1]
    return source !== undefined && !/\.Logf?\(/.test(source)
  })
  const frames = places(/^(?:\t| {6})(\S.*\.go):(\d+)(?: \+0x\w+)?\r?$/gm, '').filter(({ path }) => liesIn(cwd, path))
  const testFiles = filesUnder(cwd, folder).filter((path) => path.endsWith('_test.go'))
  return (
    reported ??
    frames.find(({ path }) => path.endsWith('_test.go')) ??
    frames[0] ??
    placeOf(`func ${test?.split('/')[0] ?? 'TestMain'}(`, testFiles, cwd)
  )
}

function toProblem(outcome: Outcome, module: string, cwd: string): Problem {
  const { pkg, test, end, output } = outcome
  const said = gist(output.replace(/^goroutine \d+[\s\S]*/m, '').replace(/^ +\S+\.go:\d+: /gm, ''))
  const died = !end || /^(panic|fatal error): /m.test(output)
  return {
    ...failingPlace(outcome, join('.', pkg.slice(module.length)), cwd),
    rule: TEST_FAILED,
    message: `${test ? nameOf(outcome) : pkg} ${died ? DIED : 'failed'}${said && `: ${said}`}`,
    ...(test && { test: nameOf(outcome) }),
  }
}

function parse(output: ToolOutput, { cwd, options: { module } }: Call<Options>): ParsedOutput {
  const events = jsonLines<Event>(output.stdout)
  const outcomes = outcomesOf(events)
  const tests = outcomes.filter(({ test }) => test)
  const broken = tests.filter(({ end }) => end === 'fail' || !end)
  // A failed subtest fails its parent too, and Go prints a subtest's panic under the parent's name.
  const isUnder = (child: Outcome, { pkg, test }: Outcome): boolean =>
    child.pkg === pkg && !!child.test?.startsWith(`${test}/`)
  const failed = broken
    .filter((one) => !broken.some((other) => isUnder(other, one)))
    .map((leaf) => {
      const above = broken.filter((other) => isUnder(leaf, other) && /^panic: /m.test(other.output))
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
  const problems = [...errors, ...[...failed, ...failedPackages].map((one) => toProblem(one, module, cwd))]
  if (errors.length === 0)
    for (const pkg of unbuilt) problems.push({ rule: 'build-failed', message: `${pkg}: ${gist(built.join(''))}` })

  const parents = new Set(tests.map(({ pkg, test = '' }) => nameOf({ pkg, test: test.replace(/(^|\/)[^/]*$/, '') })))
  const ended = tests.filter((one) => (one.end === 'pass' || one.end === 'skip') && !parents.has(nameOf(one)))
  const run = testRunOf([
    ...ended.map((one) => ({ name: nameOf(one), status: one.end === 'pass' ? 'passed' : 'skipped' }) as const),
    ...failed.map((one) => ({ name: nameOf(one), status: 'failed' }) as const),
  ])
  if (output.code === 0 && !tests.some(({ end }) => end === 'pass'))
    return { problems, tests: run, outcome: skipped('no Go tests ran') }
  const died = problems.some(({ message }) => message.includes(DIED))
  return { problems, tests: run, outcome: { type: died ? 'stopped-early' : 'complete' } }
}

export const goTest: Tool<Options> = {
  ...GO,
  id: 'go-test',
  name: 'go test',
  kind: 'test-runner',
  chosenBy: chosenByModule,
  configure: (_, { project, tree }) => ({ options: { module: modulePath(project.path, tree) } }),
  command: () => [...RUN, './...'],
  selectTests(tests) {
    const names = tests.map(({ name = '' }) => /^([^/ ]+).* \((\S+)\)$/.exec(name))
    if (names.includes(null)) return undefined
    const part = (index: number): string[] => [...new Set(names.map((name) => name?.[index] ?? ''))]
    return [...RUN, '-run', `^(${part(1).join('|')})$`, ...part(2)]
  },
  parse: (output, call) => noGoPackages(output) ?? parse(output, call),
}
