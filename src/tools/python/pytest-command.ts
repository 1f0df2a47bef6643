// pytest's arguments: the project's own, and those that make it run every test and report to vetgate.
import { nearestConfig } from '../../projects/config-files.js'
import { tableOf } from '../../projects/documents.js'
import type { Tree } from '../../projects/language.js'
import { iniAt, pyproject } from '../../projects/python/declarations.js'
import { installedVersion } from '../../projects/python/environment.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { Call } from '../tool.js'
import { coverageReport, type TestPaths } from './test-process.js'

export interface PytestOptions extends TestPaths {
  /** The words in its config and coverage's that ask for a plugin or set a limit. */
  settings: string
}

export const CONFIG_FILES = [
  ...['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini'],
  ...['pyproject.toml#tool.pytest', 'tox.ini#pytest', 'setup.cfg#tool:pytest'],
]

/** How results are shown, and what would leave tests unrun: a stop at a failure, or one share of the suite. */
const REPLACED_SWITCHES = /^(-[vqx]+|-r[a-zA-Z]+|--(verbose|quiet|exitfirst|lf|last-failed|sw|stepwise|showlocals))$/
const REPLACED_VALUES =
  /^--(junit-?xml|cov-report|html|basetemp|color|durations|tb|maxfail|splits|group|shard-id|num-shards)$/
const COVERAGE_MINIMUM = /fail[-_]under/

export function settingsOf(tree: Tree, folder: string): string {
  const config = nearestConfig(tree, folder, CONFIG_FILES) ?? { path: '', folder }
  const sections = iniAt(tree, config.path)
  const own = config.path.endsWith('pyproject.toml')
    ? pyproject(tree, config.folder, 'tool', 'pytest')
    : config.path.endsWith('.toml')
      ? tree.text(config.path)
      : tableOf(sections.get('pytest') ?? sections.get('tool:pytest'))
  const coverage = ['pyproject.toml', '.coveragerc', 'setup.cfg', 'tox.ini'].map((name) =>
    /^fail_under\b/m.exec(tree.text(within(folder, name)) ?? ''),
  )
  const text = JSON.stringify([own, coverage])
    .replace(/\\[nrt"]|[",']+/g, ' ')
    .replace(/ +/g, ' ')
  return [...new Set(text.match(/--cov\b|fail[-_]under|max[-_]warnings|no:cacheprovider|(?<= )-p ?(?!no:)\w+/g))].join(
    ' ',
  )
}

/** `--cov` takes the next word, if there is one that is no flag. */
const withoutCoverage = (args: readonly string[]): string[] =>
  args.filter(
    (word, at) =>
      !word.startsWith('--cov') &&
      (word.startsWith('-') || !/^--cov(-config|-fail-under|-context)?$/.test(args[at - 1] ?? '')),
  )

const asks = ({ args, options }: Call<PytestOptions>, pattern: RegExp): boolean =>
  pattern.test([...args, options.settings].join(' '))
const hasPlugin = ({ environment }: Call, name: string): boolean => !!installedVersion(environment, 'pytest', name)
const hasMinimum = (call: Call<PytestOptions>): boolean => asks(call, /--cov\b/) && asks(call, COVERAGE_MINIMUM)

/** Only the whole suite shows whether a limit holds, and a plugin takes part in every test. */
export const needsWholeSuite = (call: Call<PytestOptions>): boolean =>
  hasMinimum(call) || asks(call, /max[-_]warnings|(^| )-p ?(?!no:)\w/)

export const hasCoveragePlugin = (call: Call): boolean => hasPlugin(call, 'pytest-cov')

function coverageFlags(call: Call<PytestOptions>, isPart: boolean): string[] {
  const report = coverageReport(call)
  if (!hasCoveragePlugin(call)) return []
  if (!report) return isPart ? ['--no-cov'] : []
  return [
    ...(asks(call, /--cov\b/) ? [] : ['--cov=.']),
    `--cov-report=xml:${report}`,
    ...(isPart ? ['--cov-fail-under=0'] : []),
  ]
}

/** `isPart`: only some tests run, so no coverage minimum can hold. */
export function pytestCommand(call: Call<PytestOptions>, isPart = false): string[] {
  const own = wordsWithout(call.args, REPLACED_SWITCHES, REPLACED_VALUES)
  // Coverage slows the tests, so a workflow's `--cov` stays only where it decides something.
  const args = hasMinimum(call) || (call.coverageFolder && hasCoveragePlugin(call)) ? own : withoutCoverage(own)
  // Without pytest-cov, the workers' coverage would be lost.
  const isParallel = hasPlugin(call, 'pytest-xdist') && (!call.coverageFolder || hasCoveragePlugin(call))
  return [
    ...(isParallel ? args : wordsWithout(args, /^-n\w+$/, /^(-n|--numprocesses|--dist|--maxprocesses)$/)),
    ...coverageFlags(call, isPart),
    // A configured `-x`, or a file that does not load, would leave tests unrun. Test ids start at the root folder.
    ...['-q', '--maxfail=0', '--continue-on-collection-errors', '--rootdir=.'],
    ...(asks(call, /no:cacheprovider/) ? [] : ['-o', `cache_dir=${call.report}.cache`]),
    ...['-p', 'vetgate_pytest', `--vetgate-report=${call.report}`],
  ]
}
