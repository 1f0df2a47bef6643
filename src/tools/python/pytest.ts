import { nearestConfig } from '../../projects/config-files.js'
import { stringsIn } from '../../projects/documents.js'
import { iniSection, pyproject } from '../../projects/python/declarations.js'
import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { importRoots, nestedIn, testedWith, testFilesOf } from '../../projects/python/layout.js'
import { relativeTo, within } from '../../types/paths.js'
import { type ParsedOutput, type Problem, type ToolOutput, testRunOf } from '../parsed-output.js'
import { brokenBy, consoleOf, NO_TESTS, skipped } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, Tool } from '../tool.js'
import { pythonTestEnvironment } from './python-path.js'

interface Options {
  roots: string[]
  /** Folders of other projects, which run their own tests. */
  ignored: string[]
  /** Its config asks for coverage. */
  covers: boolean
}

const CONFIG_FILES = [
  'pytest.toml',
  'pytest.ini',
  '.pytest.ini',
  'pyproject.toml#tool.pytest',
  'tox.ini#pytest',
  'setup.cfg#tool:pytest',
]
const SIGNS_OF_USE = [...CONFIG_FILES, 'conftest.py', 'tests/conftest.py']
const NOTHING_COLLECTED = 5

/** pytest's own id, `file::Class::test`. The report's `file` is where an inherited test was written, not collected. */
function idOf({ classname, name, file = '' }: JunitCase): string {
  const path = file.replaceAll('\\', '/')
  const module = path.replace(/\.py$/, '').replaceAll('/', '.')
  if (!classname) return path || name
  const parts = classname.split('.')
  const inFile = classname === module || classname.startsWith(`${module}.`)
  const depth = inFile ? module.split('.').length : parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1
  return [inFile ? path : `${parts.slice(0, depth).join('/')}.py`, ...parts.slice(depth), name].join('::')
}

function toProblem(test: JunitCase): Problem {
  const { file, line, text, message } = test
  const declared = line === undefined ? undefined : line + 1
  const place = file ? { path: file, line: lineIn(text, file) ?? declared } : failingPlace(text)
  const raised = text.match(/(?<=^E {3}).*/gm)?.at(-1)
  return failedTest(idOf(test), place, message === 'collection failure' ? (raised ?? message) : message)
}

/** A `conftest.py` that does not load stops pytest before it writes a report. */
function unloaded(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  const place = /^\w+ while loading conftest/m.test(text) ? failingPlace(text) : {}
  const message = gist(text.match(/(?<=^E {3}).*/gm)?.at(-1) ?? text)
  return place.path ? { problems: [{ ...place, rule: 'test-run', message }] } : brokenBy(output)
}

function parse(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  if (output.code === NOTHING_COLLECTED) return { problems: [], outcome: skipped(NO_TESTS) }
  if (output.report === undefined || output.code > 2) return unloaded(output)
  const cases = readJunit(output.report).filter(({ name }) => name)
  const tests = testRunOf(
    cases.map((test) => ({ name: idOf(test), path: idOf(test).split('::')[0], status: test.status })),
  )
  // After either of these, a retry of the failed tests alone would prove too little.
  const others = text.match(/^(FAIL Required test coverage.*|!+ (KeyboardInterrupt|_pytest\.outcomes\.Exit).*)/gm) ?? []
  return {
    problems: [
      ...cases.filter(({ status }) => status === 'failed').map(toProblem),
      ...others.map((message) => ({ rule: 'test-run', message })),
    ],
    tests: { ...tests, coverage: coverageIn(text) },
    ...(output.code === 0 && tests.passed + tests.failed === 0 && { outcome: skipped('Every test was skipped.') }),
  }
}

// A configured `-x`, or a file that does not load, would leave tests unrun. Paths in the report are relative to the root folder.
const flags = ({ report }: Call): string[] => [
  ...['-q', '--maxfail=0', '--continue-on-collection-errors', '--rootdir=.'],
  ...['-o', 'junit_family=xunit1', '-o', `cache_dir=${report}.cache`, `--junitxml=${report}`],
]

export const pytest: Tool<Options> = {
  ecosystem: 'python',
  id: 'pytest',
  kind: 'test-runner',
  program: ['pytest'],
  install: 'pip install pytest',
  configFiles: CONFIG_FILES,
  packages: ['pytest'],
  chosenBy({ tree, project, dependsOn }) {
    const place = nearestConfig(tree, project.path, SIGNS_OF_USE)?.path ?? (dependsOn('pytest') && 'a dependency')
    return place ? { place } : undefined
  },
  isDefault: ({ tree, project, environment }) =>
    !!environment().find('pytest') && !tree.has(within(project.path, 'manage.py')),
  configure(_, context) {
    const { tree } = context
    // A config may name other files, or doctests.
    const configured = (path: string): boolean => nearestConfig(tree, path, SIGNS_OF_USE)?.folder === path
    const project = configured(context.project.path) ? context.project : testedWith(context)
    if (!configured(project.path) && testFilesOf(project, context).length === 0) return undefined
    const config = nearestConfig(tree, project.path, CONFIG_FILES)?.folder ?? project.path
    const settings = [
      ...stringsIn(pyproject(tree, config, 'tool', 'pytest')),
      iniSection(tree, config, 'pytest', 'tool:pytest'),
    ]
    const ignored = nestedIn(project, context).map((folder) => relativeTo(project.path, folder))
    return {
      folder: project.path,
      options: { roots: importRoots(project, context), ignored, covers: /--cov\b/.test(settings.join(' ')) },
    }
  },
  command: (call) => [...flags(call), ...call.options.ignored.map((folder) => `--ignore=${folder}`)],
  selectTests(tests, call) {
    // A file that was not collected names no test, and the report spells some parameters its own way.
    const ids = selectable(tests)?.map((id) => (/^[-@]/.test(id) ? `./${id}` : id))
    return ids?.every((id) => /\.py::[\w:]+(\[[^#\\]*\])?$/.test(id))
      ? [...flags(call), ...(call.options.covers ? ['--no-cov'] : []), ...ids]
      : undefined
  },
  env: (call) =>
    pythonTestEnvironment([...call.options.roots, ...packagesHiddenFrom('pytest', call.environment)], call),
  parse,
}
