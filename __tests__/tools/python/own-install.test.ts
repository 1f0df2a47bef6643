import { expect, test } from 'vitest'
import { pylint } from '../../../src/tools/python/pylint.js'
import { lines } from '../../support/repo.js'
import { fromHook, manifest, task } from './fixtures.js'

const requirements = async (files: Record<string, string>, command?: string, more = {}) => {
  const { ownInstall } = (await task(pylint, files, command, more)).draft
  return ownInstall?.commands[1]?.slice(6)
}

test("a hook's tool is installed at the hook's version, with its additions", async () => {
  const hook = fromHook('pylint', { version: '3.1.0', additionalDependencies: ['pylint-django'] })
  expect(await requirements({ 'requirements.txt': 'pylint\n' }, undefined, hook)).toEqual([
    'pylint==3.1.0',
    'pylint-django',
  ])
})

test.each([
  [
    {
      'tox.ini': lines('[testenv:style]', 'deps =', '  -r tools.txt', '  plugin'),
      'tools.txt': lines('-i https://example.com/simple', 'pylint==3'),
    },
    ['-i', 'https://example.com/simple', 'pylint==3', 'plugin'],
  ],
  [
    { 'noxfile.py': lines('@nox.session', 'def style(session):', '    session.install("-e", ".", "pylint<4")') },
    ['pylint<4'],
  ],
  [
    {
      ...manifest('[dependency-groups]', 'rare = ["pylint", "private"]', '[[tool.uv.index]]', 'url = "x"'),
      'uv.lock': lines('[[package]]', 'name = "pylint"', 'version = "3.2"'),
    },
    ['pylint', 'pylint==3.2'],
  ],
  [{ 'requirements-dev.txt': 'pylint\n' }, undefined],
  [{ '.pylintrc': '' }, undefined],
])('%j gives it an environment of its own with %j', async (files, expected) => {
  expect(await requirements(files)).toEqual(expected)
})

test('a tool that only a workflow runs is installed, if it is absent', async () => {
  expect(await requirements({}, 'pylint shop')).toEqual(['pylint'])
})
