import { join } from 'node:path'
import { hasLibrary, manifestOf } from '../../projects/rust/manifest.js'
import type { Command } from '../../system/process.js'
import { quote } from '../../system/shell.js'
import { relativeTo } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { Call, TestSelector, Tool } from '../tool.js'
import { cargoArguments, TARGET_FLAG, verbArguments } from './arguments.js'
import { CARGO, type Crate, cargoCommand, chosenByManifest, crateTask } from './cargo.js'
import { parseTestOutput } from './test-output.js'

interface Options extends Crate {
  hasLibrary: boolean
  /** Its manifest names its integration tests, so a file's name may not be its binary's. */
  namesTests: boolean
}

const MAX_SELECTION_LENGTH = 5000

export const RUST_TESTS = {
  ...CARGO,
  kind: 'test-runner',
  group: 'rust-tests',
  withTestsOf: async (versions) => (await import('./inline-tests.js')).withTestsOf(versions),
} satisfies Partial<Tool<Crate>>

/** Parts of the names of the tests that the selector means. Undefined for a binary's root file, which is in no name. */
export function nameFilters({ name, path = '' }: TestSelector, crate: Crate): string[] | undefined {
  // rustdoc splits a filter at its spaces, so a doc test is selected by its file.
  if (name !== undefined) return [name.slice(`${crate.name}::`.length).split(' ')[0] ?? '']
  const module = /^(?:src|tests)\/.*?([^/]+?)(?:\/mod)?\.rs$/.exec(relativeTo(crate.folder, path))?.[1]
  const isRoot = /(^|\/)(lib|main)\.rs$|^(tests|src\/bin)\/[^/]+$/.test(relativeTo(crate.folder, path))
  return module && !isRoot ? [`${module}::`, path] : undefined
}

/** Without --no-fail-fast, the test binaries after a failing one never run. */
const run = (call: Call<Options>, targets: string[] = [], filters: string[] = []): string[] =>
  cargoCommand('test', call, ['--no-fail-fast', ...targets], filters)

/** cargo-llvm-cov leaves doc tests out, so they follow it. */
function command(call: Call<Options>): Command {
  const { coverageFolder, environment, args, options } = call
  if (!coverageFolder || args.includes('--doc') || !environment.find('cargo-llvm-cov')) return run(call)
  const report = ['--lcov', `--output-path=${join(coverageFolder, 'lcov.info')}`]
  const covered = cargoCommand('llvm-cov', call, ['--no-fail-fast', ...report])
  if (!options.hasLibrary || args.some((flag) => TARGET_FLAG.test(flag))) return covered
  return [covered, run(call, ['--doc'])]
    .map((words) => ['cargo', ...words].map((word) => quote(word)).join(' '))
    .join(' && ')
}

function selectTests(tests: readonly TestSelector[], call: Call<Options>): string[] {
  const { args, options } = call
  // Integration tests are compiled apart, and one that does not compile would stop all the others.
  const binaries = tests.map(
    ({ path = '' }) => /^tests\/([\w-]+)(?:\/main)?\.rs$/.exec(relativeTo(options.folder, path))?.[1],
  )
  const keepsTargets = options.namesTests || args.some((flag) => TARGET_FLAG.test(flag))
  const targets = keepsTargets || binaries.includes(undefined) ? [] : binaries.map((name) => `--test=${name}`)
  const filters = tests.map((test) => nameFilters(test, options))
  // A second filter would widen the project's own.
  const hasOwnFilter = cargoArguments(args).paths.length > 0 || options.rest.some((word) => !/^(-|\d+$)/.test(word))
  const canFilter = !hasOwnFilter && !filters.includes(undefined) && filters.join().length <= MAX_SELECTION_LENGTH
  return run(call, [...new Set(targets)], canFilter ? [...new Set(filters.flatMap((some) => some ?? []))] : [])
}

export const cargoTest: Tool<Options> = {
  ...RUST_TESTS,
  id: 'cargo-test',
  name: 'cargo test',
  hookIds: ['cargo-test'],
  chosenBy: chosenByManifest,
  recognize: (argv) => verbArguments(argv, 'test'),
  configure(draft, context) {
    const task = crateTask(draft, context)
    if (!task) return undefined
    // These would mix the tests' own output with the results, or hide their names.
    const rest = wordsWithout(task.options.rest, /^(-q|--(quiet|no-?capture|show-output))$/, /^--(color|format)$/)
    const { project, tree } = context
    const namesTests = manifestOf(project.path, tree).test !== undefined
    return { ...task, options: { ...task.options, rest, namesTests, hasLibrary: hasLibrary(project.path, tree) } }
  },
  command,
  selectTests,
  parse: parseTestOutput,
}
