import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { needsDjangoSettings, projectAt, testedWith, testFilesOf } from '../../projects/python/layout.js'
import { isInside, within } from '../../types/paths.js'
import { argumentsAfter, isImplied } from '../path-arguments.js'
import { writeSelection } from '../test-events.js'
import type { Tool } from '../tool.js'
import { type TestPaths, testPaths } from './test-process.js'
import { unittestRunner } from './unittest-runner.js'

export const unittest: Tool<TestPaths> = {
  ...unittestRunner,
  id: 'unittest',
  program: ['python', '-m', 'unittest'],
  install: 'install Python 3.8 or later',
  isDefault(context) {
    const { tree, environment } = context
    const project = testedWith(context)
    const texts = testFilesOf(project, context).map((path) => tree.text(within(project.path, path)) ?? '')
    const needsPytest = texts.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text))
    const hasPytest = environment().find('pytest') && packagesHiddenFrom('pytest', environment()).length === 0
    return (
      texts.some((text) => /\bunittest\b|TestCase\b/.test(text)) &&
      !needsPytest &&
      !hasPytest &&
      !needsDjangoSettings(context)
    )
  },
  recognize: (argv) => argumentsAfter(argv, 'unittest'),
  configure(draft, context) {
    if (!isImplied(draft)) return { options: testPaths(draft.folder, draft, context) }
    const { path: folder } = testedWith(context)
    const tests = testFilesOf(projectAt(folder, context), context)
    // Discovery does not enter a folder that is no package.
    const start = ['tests', 'test'].find(
      (name) => tests.some((path) => isInside(path, name)) && !context.tree.has(within(folder, `${name}/__init__.py`)),
    )
    return { folder, args: ['discover', ...(start ? ['-s', start] : [])], options: testPaths(folder, draft, context) }
  },
  command: ({ args }) => args,
  selectTests(only, call) {
    writeSelection(call, { only })
    return call.args
  },
  async affectedTests(changed, call, context) {
    const { selectAffected } = await import('./affected.js')
    return selectAffected(changed, call, context) ? call.args : undefined
  },
}
