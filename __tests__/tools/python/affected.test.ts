import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pytest } from '../../../src/tools/python/pytest.js'
import { unittest } from '../../../src/tools/python/unittest.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, task } from './fixtures.js'

/** The test files that would run; undefined for all. */
async function affected(files: Record<string, string>, ...changed: string[]) {
  const one = await task(pytest, files)
  const call = one.call()
  if (!(await pytest.affectedTests?.(changed, call, one.context))) return undefined
  const { except } = JSON.parse(readFileSync(`${call.report}.selection`, 'utf8'))
  return Object.keys(files).filter((path) => path.includes('test_') && !except.includes(path))
}

const BASE = {
  'src/shop/__init__.py': '',
  'src/shop/a.py': '',
  'src/shop/b.py': '',
  'tests/test_a.py': 'import shop.a\n',
  'tests/test_b.py': 'from shop import b\n',
}

test('only the tests that import a file run, also when it was deleted', async () => {
  expect(await affected(BASE, 'src/shop/a.py')).toEqual(['tests/test_a.py'])
  expect(await affected({ ...BASE, 'src/shop/b.py': 'from . import gone\n' }, 'src/shop/gone.py')).toEqual([
    'tests/test_b.py',
  ])
})

test.each([
  ['a data file', {}, 'rates.csv'],
  ['a file that no test imports', { 'tool.py': '' }, 'tool.py'],
  ['what a conftest.py imports', { 'tests/conftest.py': 'import shop.a\n' }, 'src/shop/a.py'],
  ['a Django project', { 'requirements.txt': 'Django\n' }, 'src/shop/a.py'],
  [
    'a coverage minimum',
    manifest('[tool.pytest.ini_options]', 'addopts = ["--cov"]', '[tool.coverage.report]', 'fail_under = 90'),
    'src/shop/a.py',
  ],
  ['a plugin', { 'pytest.ini': lines('[pytest]', 'addopts = -p shop.a') }, 'src/shop/a.py'],
])('all of them run for %s', async (_, files, changed) => {
  expect(await affected({ ...BASE, ...files }, changed)).toBeUndefined()
})

const MODULES = ['shop.a', 'shop.b', 'shop.deep', 'shop.deep.c', 'shop.deep.d', 'top']
const pathOf = (module: string) => `src/${module.replaceAll('.', '/')}${module === 'shop.deep' ? '/__init__' : ''}.py`
const parts = (module: string) => [module.split('.').slice(0, -1).join('.'), module.split('.').at(-1)]
/** Ways for the module `from` to load the module `to`. */
const IMPORTS: ((to: string, from?: string) => string)[] = [
  (to) => `import os as o, ${to} as x`,
  (to) => (parts(to)[0] ? `from ${parts(to)[0]} import (  # one (or more)\n    ${parts(to)[1]},\n)` : `import ${to}`),
  (to) => `from ${to} \\\n  import __name__ as x`,
  (to) => `from os import sep; import ${to}`,
  (to) => `if True: from ${to} import *`,
  (to) => `import importlib\nimportlib.import_module(${JSON.stringify([...to].reverse().join(''))}[::-1])`,
  (to) => `from unittest import mock\nmock.patch("${to}.__doc__").start()`,
  (to, from) =>
    from?.startsWith('shop') && to !== 'top'
      ? `from ${from.includes('deep') ? '..' : '.'}${to.slice(5)} import __name__ as x`
      : `import ${to}`,
]

testWith('python3')('the affected tests never pass where the whole suite fails', async () => {
  const imports = fc.array(fc.tuple(fc.constantFrom(...MODULES), fc.nat(IMPORTS.length - 1)), { maxLength: 2 })
  const project = fc.tuple(
    fc.array(imports, { minLength: MODULES.length + 3, maxLength: MODULES.length + 3 }),
    fc.constantFrom(...MODULES),
  )
  let narrowed = 0
  await fc.assert(
    fc.asyncProperty(project, async ([lists, broken]) => {
      const text = (at: number, from?: string) => lines(...lists[at].map(([to, way]) => IMPORTS[way](to, from)))
      const tests = [0, 1, 2].map((at) => [
        `tests/test_${at}.py`,
        text(MODULES.length + at) +
          lines('import unittest', 'class T(unittest.TestCase):', '    def test_a(self): pass'),
      ])
      const files = Object.fromEntries([
        ['src/shop/__init__.py', ''],
        ...MODULES.map((module, at) => [pathOf(module), text(at, module)]),
        ...tests,
      ])
      const one = await task(unittest, { ...files, [pathOf(broken)]: 'raise OSError("broken")\n' })
      const call = one.call()
      const command = await unittest.affectedTests?.([pathOf(broken)], call, one.context)
      if (!command || command === 'none') return
      narrowed++
      const failing = (parsed: ReturnType<typeof one.start>) =>
        parsed.problems.filter(({ message }) => message.includes('broken')).map(({ test }) => test)
      expect(failing(one.run(call, command))).toEqual(failing(one.start()))
    }),
    seeded(15),
  )
  expect(narrowed).toBeGreaterThan(5)
})
