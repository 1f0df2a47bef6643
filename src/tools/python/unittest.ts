import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { importRoots, testedWith, testFilesOf } from '../../projects/python/layout.js'
import { isInside, within } from '../../types/paths.js'
import { broken, ENDED_EARLY, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'
import { pythonTestEnvironment } from './python-path.js'

interface Options {
  roots: string[]
  /** The folder of the tests when it is no package, which discovery would not enter. */
  start?: string
}

export const unittest: Tool<Options> = {
  ecosystem: 'python',
  id: 'unittest',
  kind: 'test-runner',
  program: ['python'],
  install: 'install Python 3.8 or later',
  isDefault(context) {
    const { tree, environment } = context
    const project = testedWith(context)
    const texts = testFilesOf(project, context).map((path) => tree.text(within(project.path, path)) ?? '')
    const needsPytest = texts.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text))
    const hasPytest = environment().find('pytest') && packagesHiddenFrom('pytest', environment()).length === 0
    const usesUnittest = texts.some((text) => /\bunittest\b|TestCase\b/.test(text))
    return usesUnittest && !needsPytest && !hasPytest && !tree.has(within(project.path, 'manage.py'))
  },
  configure(_, context) {
    const project = testedWith(context)
    const tests = testFilesOf(project, context)
    const start = ['tests', 'test'].find(
      (folder) =>
        tests.some((path) => isInside(path, folder)) &&
        !context.tree.has(within(project.path, `${folder}/__init__.py`)),
    )
    return { folder: project.path, options: { roots: importRoots(project, context), start } }
  },
  command: ({ options: { start } }) => ['-m', 'unittest', 'discover', ...(start ? ['-s', start] : [])],
  selectTests(tests) {
    const names = selectable(tests)
    // A module that did not load and a failed `setUpClass` are no tests to select.
    return names?.every((name) => /\.test\w*$/.test(name) && !name.startsWith('unittest.'))
      ? ['-m', 'unittest', ...names]
      : undefined
  },
  env: (call) => pythonTestEnvironment([...call.options.roots, call.options.start ?? '.'], call),
  parse(output) {
    const { code, stderr } = output
    if (code === 0 && !/^Ran \d+ tests?/m.test(stderr)) return { problems: [], outcome: broken(ENDED_EARLY) }
    return /^Ran 0 tests/m.test(stderr) && !/^FAILED/m.test(stderr)
      ? { problems: [], outcome: skipped(NO_TESTS) }
      : readTestText(output)
  },
}
