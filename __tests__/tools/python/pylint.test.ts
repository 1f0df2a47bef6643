import { expect } from 'vitest'
import { pylint } from '../../../src/tools/python/pylint.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { taskWithTools } from './fixtures.js'

testWith('python/bin/pylint')('it finds what a module lacks in the file that imports it', async () => {
  const files = {
    'shop/__init__.py': '',
    'shop/a.py': '',
    'shop/b.py': lines('', 'from shop.a import gone'),
    'other.py': 'print(absent)\n',
  }
  expect((await taskWithTools(pylint, files, 'pylint -E -f colorized shop')).problems()).toEqual([
    'shop/b.py:2 no-name-in-module',
  ])
})
