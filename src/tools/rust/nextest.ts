import { hasLibrary } from '../../projects/rust/manifest.js'
import { within } from '../../types/paths.js'
import { type ParsedOutput, type TestResult, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import type { Call, Tool } from '../tool.js'
import { isWritten } from '../written.js'
import { cargoArguments, verbArguments } from './arguments.js'
import { type Crate, crateTask } from './cargo.js'
import { cargoTest, nameFilters, RUST_TESTS } from './cargo-test.js'
import { cargoResult, compilerProblems } from './compiler-messages.js'
import { definitionFinder, failureOf, testName } from './test-places.js'

/** Such as `  TRY 2 FAIL [   0.003s] (1/3) shop::bin/cli tests::adds`. */
const STATUS =
  /^ *(?:TRY \d+ )?(PASS|LEAK|SKIP|FAIL(?: \+ LEAK)?|FL\+LK|LEAK-FAIL|LKFAIL|XFAIL|TIMEOUT|TMT|ABORT(?: SIG \d+)?|SIG\w+|SEGV|ABRT) \[[^\]]*\] (?:\(.*?\) )?(\S+) (\S+)$/gm
const NO_TESTS_EXIT = 4

/** The root files that a binary's id may stand for: `shop`, `shop::api` or `shop::bin/cli`. */
function rootsOf(binary: string, folder: string): string[] {
  const [, kind = 'test', name] = /::(?:(\w+)\/)?(.+)/.exec(binary) ?? []
  const stem = `${{ bin: 'src/bin', bench: 'benches' }[kind] ?? `${kind}s`}/${name}`
  return (name ? [`${stem}.rs`, `${stem}/main.rs`, 'src/main.rs'] : ['src/lib.rs']).map((path) => within(folder, path))
}

function parse(output: ToolOutput, { cwd, options: crate }: Call<Crate>): ParsedOutput {
  const text = output.stderr.replaceAll('\r\n', '\n')
  const matches = [...text.matchAll(STATUS)]
  const definitionOf = definitionFinder(cwd)
  // Of a test's tries, the last counts. What a failed test printed follows its line.
  const lastTries = new Map(
    matches.map((match, at) => {
      const [line, word = '', binary = '', listed = ''] = match
      const status: TestResult['status'] =
        word === 'SKIP' ? 'skipped' : /^(PASS|LEAK)$/.test(word) ? 'passed' : 'failed'
      const printed = text.slice(match.index + line.length, matches[at + 1]?.index).split(/^(?:─{5,}|-{5,})$/m)[0] ?? ''
      const place = definitionOf(listed, rootsOf(binary, crate.folder))
      return [`${binary} ${listed}`, { name: testName(crate.name, listed), status, place, printed }]
    }),
  )
  const found = [...lastTries.values()]
  const tests = testRunOf(found.map(({ name, status, place }) => ({ name, status, ...place })))
  if (output.code === NO_TESTS_EXIT || (output.code === 0 && /\b0 tests run/.test(text)))
    return { problems: [], tests, outcome: skipped('no Rust tests ran') }
  const problems = [
    ...compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning),
    ...found.flatMap(({ name, status, place, printed }) =>
      status === 'failed' ? failureOf(name, printed, place, cwd) : [],
    ),
  ]
  return { ...cargoResult(output, problems), ...(found.length > 0 && { tests }) }
}

const run = ({ args, options }: Call<Crate>, filters: string[] = []): string[] => [
  ...['nextest', 'run', ...options.flags, ...args, ...filters, '--no-fail-fast', '--cargo-message-format=json'],
  ...[
    '--color=never',
    // It lists the tests that a filter leaves out as skipped.
    `--status-level=${filters.length > 0 ? 'pass' : 'all'}`,
    '--final-status-level=none',
    '--failure-output=immediate',
    '--success-output=never',
  ],
  ...(options.rest.length > 0 ? ['--', ...options.rest] : []),
]

export const nextest: Tool<Crate> = {
  ...RUST_TESTS,
  id: 'nextest',
  program: ['cargo-nextest'],
  install: 'cargo install cargo-nextest --locked',
  configFiles: ['.config/nextest.toml'],
  recognize: (argv) => verbArguments(argv, 'nextest', 'run'),
  configure(draft, context) {
    const task = crateTask(draft, context)
    if (!task || isWritten(draft) || !hasLibrary(context.project.path, context.tree)) return task
    // It runs no doc tests. A workflow that wants them says so itself.
    return [task, { ...task, tool: cargoTest, args: ['--doc'] }]
  },
  command: (call) => run(call),
  selectTests(tests, call) {
    const filters = tests.map((test) => nameFilters(test, call.options))
    const canFilter =
      !filters.includes(undefined) && cargoArguments(call.args).paths.length + call.options.rest.length === 0
    return run(call, canFilter ? [...new Set(filters.flatMap((some) => some ?? []))] : [])
  },
  parse,
}
