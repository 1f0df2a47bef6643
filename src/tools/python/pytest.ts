import { nearestConfig } from '../../projects/config-files.js'
import { tableOf } from '../../projects/documents.js'
import type { Project, ProjectContext, Tree } from '../../projects/language.js'
import { iniAt, pyproject } from '../../projects/python/declarations.js'
import { installedVersion, packagesHiddenFrom } from '../../projects/python/environment.js'
import { needsDjangoSettings, nestedIn, projectAt, testFilesOf } from '../../projects/python/layout.js'
import { relativeTo, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken, brokenBy, consoleOf, ENDED_EARLY, NO_TESTS, skipped } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import { isImplied } from '../path-arguments.js'
import { parseTestEvents, writeSelection } from '../test-events.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { ownInstall } from './own-install.js'
import { PYTEST_PLUGIN } from './support/pytest-plugin.js'
import { coverageReport, SUPPORT_FILES, type TestPaths, testEnvironment, testPaths } from './test-process.js'

interface Options extends TestPaths {
  /** The words in its config and coverage's that ask for a plugin or set a limit. */
  settings: string
}

const CONFIG_FILES = [
  ...['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini'],
  ...['pyproject.toml#tool.pytest', 'tox.ini#pytest', 'setup.cfg#tool:pytest'],
]
const SIGNS_OF_USE = [...CONFIG_FILES, 'conftest.py', 'tests/conftest.py']
const [INTERNAL_ERROR, USAGE_ERROR, NOTHING_COLLECTED, TOO_MANY_WARNINGS] = [3, 4, 5, 6]

/** These run no test, or rewrite what the tests expect. */
const NOT_A_CHECK =
  /^--(co|collect-only|version|help|fixtures|markers|codspeed|benchmark-only|snapshot-update|inline-snapshot)\b/
/** How results are shown, and what would leave tests unrun: a stop at a failure, or one share of the suite. */
const REPLACED_SWITCHES = /^(-[vqxs]+|-r[a-zA-Z]+|--(verbose|quiet|exitfirst|lf|last-failed|sw|stepwise|showlocals))$/
const REPLACED_VALUES =
  /^--(junit-?xml|cov-report|html|basetemp|color|durations|tb|capture|maxfail|splits|group|shard-id|num-shards)$/
const COVERAGE_MINIMUM = /fail[-_]under/

function settingsOf(tree: Tree, folder: string): string {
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

function configured(draft: TaskDraft, folder: string, context: ProjectContext): Partial<TaskDraft<Options>> {
  // Other projects run their own tests, unless a command of the repository's says what this one takes.
  const others = isImplied(draft) ? nestedIn(projectAt(folder, context), context) : []
  return {
    folder,
    args: [...draft.args, ...others.map((other) => `--ignore=${relativeTo(folder, other)}`)],
    options: { ...testPaths(folder, draft, context), settings: settingsOf(context.tree, folder) },
    ...ownInstall('pytest', draft, context),
  }
}

/** `--cov` takes the next word, if there is one that is no flag. */
const withoutCoverage = (args: readonly string[]): string[] =>
  args.filter(
    (word, at) =>
      !word.startsWith('--cov') &&
      (word.startsWith('-') || !/^--cov(-config|-fail-under|-context)?$/.test(args[at - 1] ?? '')),
  )

const asks = ({ args, options }: Call<Options>, pattern: RegExp): boolean =>
  pattern.test([...args, options.settings].join(' '))
const hasPlugin = ({ environment }: Call, name: string): boolean => !!installedVersion(environment, 'pytest', name)
const hasMinimum = (call: Call<Options>): boolean => asks(call, /--cov\b/) && asks(call, COVERAGE_MINIMUM)

/** Coverage slows the tests, so a workflow's `--cov` stays only where it decides something. */
function command(call: Call<Options>, isPart = false): string[] {
  const [canCover, target] = [hasPlugin(call, 'pytest-cov'), coverageReport(call)]
  const own = wordsWithout(call.args, REPLACED_SWITCHES, REPLACED_VALUES)
  const args = (canCover && target) || hasMinimum(call) ? own : withoutCoverage(own)
  const coverage =
    target && canCover
      ? [
          ...(asks(call, /--cov\b/) ? [] : ['--cov=.']),
          `--cov-report=xml:${target}`,
          ...(isPart ? ['--cov-fail-under=0'] : []),
        ]
      : isPart && canCover
        ? ['--no-cov']
        : []
  const isParallel = hasPlugin(call, 'pytest-xdist') && (!target || canCover)
  return [
    ...(isParallel ? args : wordsWithout(args, /^-n\w+$/, /^(-n|--numprocesses|--dist|--maxprocesses)$/)),
    ...coverage,
    // A configured `-x`, or a file that does not load, would leave tests unrun. Test ids start at the root folder.
    ...['-q', '--maxfail=0', '--continue-on-collection-errors', '--rootdir=.'],
    ...(asks(call, /no:cacheprovider/) ? [] : ['-o', `cache_dir=${call.report}.cache`]),
    ...['-p', 'vetgate_pytest', `--vetgate-report=${call.report}`],
  ]
}

/** A `conftest.py` that does not load stops pytest before any test. */
function parseFailedStart(output: ToolOutput): ParsedOutput {
  if (output.code === 0) return { problems: [], outcome: broken(ENDED_EARLY) }
  const text = consoleOf(output)
  const place = /^\w+ while loading conftest/m.test(text) ? failingPlace(text) : {}
  const message = gist(text.match(/(?<=^E {3}).*/gm)?.at(-1) ?? text)
  return place.path ? { problems: [{ ...place, rule: 'test-run', message }] } : brokenBy(output)
}

function parse(output: ToolOutput): ParsedOutput {
  const { code } = output
  const parsed = parseTestEvents(output)
  if (!parsed || code === INTERNAL_ERROR || code === USAGE_ERROR) return parseFailedStart(output)
  if (code === NOTHING_COLLECTED) return { ...parsed, outcome: parsed.outcome ?? skipped(NO_TESTS) }
  const limits = [
    ...(consoleOf(output).match(/^FAIL Required test coverage.*/m) ?? []),
    ...(code === TOO_MANY_WARNINGS ? ['The tests passed, with more warnings than max_warnings allows.'] : []),
  ]
  const broke = limits.map((message): Problem => ({ rule: 'test-run', message }))
  return { ...parsed, problems: [...parsed.problems, ...(code === 0 ? [] : broke)] }
}

export const pytest: Tool<Options> = {
  ecosystem: 'python',
  id: 'pytest',
  kind: 'test-runner',
  group: 'python-tests',
  program: ['pytest'],
  install: 'pip install pytest',
  configFiles: CONFIG_FILES,
  packages: ['pytest'],
  chosenBy({ tree, project, dependsOn }) {
    const place =
      nearestConfig(tree, project.path, SIGNS_OF_USE)?.path ?? (dependsOn('pytest') && 'the dependency pytest')
    return place ? { place } : undefined
  },
  isDefault: (context) => !!context.environment().find('pytest') && !needsDjangoSettings(context),
  recognize: ([program = '', ...args]) =>
    /^py\.?test$/.test(program) && !args.some((word) => NOT_A_CHECK.test(word)) ? args : undefined,
  configure(draft, context) {
    if (!isImplied(draft)) return configured(draft, draft.folder, context)
    // A config may name other files, or doctests.
    const hasTests = (project: Project): boolean =>
      testFilesOf(project, context).length > 0 ||
      nearestConfig(context.tree, project.path, SIGNS_OF_USE)?.folder === project.path
    // The tests at a workspace's root may cover its members.
    const suites = [...new Set([context.project, projectAt(context.project.workspace, context)])].filter(hasTests)
    return suites.map(({ path }) => configured(draft, path, context))
  },
  command: (call) => command(call),
  selectTests(only, call) {
    writeSelection(call, { only })
    return command(call, true)
  },
  async affectedTests(changed, call, context) {
    // Only the whole suite shows whether a limit holds. A plugin takes part in every test.
    if (hasMinimum(call) || asks(call, /max[-_]warnings|(^| )-p ?(?!no:)\w/)) return undefined
    const { selectAffected } = await import('./affected.js')
    return selectAffected(changed, call, context) ? command(call, true) : undefined
  },
  supportFiles: { ...SUPPORT_FILES, 'vetgate_pytest.py': PYTEST_PLUGIN },
  env: (call) => ({
    ...testEnvironment(call, packagesHiddenFrom('pytest', call.environment)),
    // pytest-cov measures, and two meters would disturb each other.
    ...(call.coverageFolder && hasPlugin(call, 'pytest-cov') && { VETGATE_COVERAGE: '' }),
  }),
  parse,
}
