import { nearestConfig } from '../../projects/config-files.js'
import type { Project, ProjectContext } from '../../projects/language.js'
import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { needsDjangoSettings, nestedIn, projectAt, testFilesOf } from '../../projects/python/layout.js'
import { relativeTo } from '../../types/paths.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken, brokenBy, consoleOf, ENDED_EARLY, NO_TESTS, skipped } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import { isImplied } from '../path-arguments.js'
import { parseTestEvents, writeSelection } from '../test-events.js'
import type { TaskDraft, Tool } from '../tool.js'
import { ownInstall } from './own-install.js'
import {
  CONFIG_FILES,
  hasCoveragePlugin,
  needsWholeSuite,
  type PytestOptions,
  pytestCommand,
  settingsOf,
} from './pytest-command.js'
import { PYTEST_PLUGIN } from './support/pytest-plugin.js'
import { SUPPORT_FILES, testEnvironment, testPaths } from './test-process.js'

const SIGNS_OF_USE = [...CONFIG_FILES, 'conftest.py', 'tests/conftest.py']
const [INTERNAL_ERROR, USAGE_ERROR, NOTHING_COLLECTED, TOO_MANY_WARNINGS] = [3, 4, 5, 6]

/** These run no test, or rewrite what the tests expect. */
const NOT_A_CHECK =
  /^--(co|collect-only|version|help|fixtures|markers|codspeed|benchmark-only|snapshot-update|inline-snapshot)\b/

function configured(draft: TaskDraft, folder: string, context: ProjectContext): Partial<TaskDraft<PytestOptions>> {
  // Other projects run their own tests, unless a command of the repository's says what this one takes.
  const others = isImplied(draft) ? nestedIn(projectAt(folder, context), context) : []
  return {
    folder,
    args: [...draft.args, ...others.map((other) => `--ignore=${relativeTo(folder, other)}`)],
    options: { ...testPaths(folder, draft, context), settings: settingsOf(context.tree, folder) },
    ...ownInstall('pytest', draft, context),
  }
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

export const pytest: Tool<PytestOptions> = {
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
  command: (call) => pytestCommand(call),
  selectTests(only, call) {
    writeSelection(call, { only })
    return pytestCommand(call, true)
  },
  async affectedTests(changed, call, context) {
    if (needsWholeSuite(call)) return undefined
    const { selectAffected } = await import('./affected.js')
    return selectAffected(changed, call, context) ? pytestCommand(call, true) : undefined
  },
  supportFiles: { ...SUPPORT_FILES, 'vetgate_pytest.py': PYTEST_PLUGIN },
  env: (call) => ({
    ...testEnvironment(call, packagesHiddenFrom('pytest', call.environment)),
    // pytest-cov measures, and two meters would disturb each other.
    ...(call.coverageFolder && hasCoveragePlugin(call) && { VETGATE_COVERAGE: '' }),
  }),
  parse,
}
