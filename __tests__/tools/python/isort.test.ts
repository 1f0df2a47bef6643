import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isort } from '../../../src/tools/python/isort.js'
import { tools } from '../../support/choices.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, plan, taskWithTools } from './fixtures.js'

testWith('python/bin/isort')('unsorted imports are found and fixed, and skips hold', async () => {
  const unsorted = lines('import sys', 'import os')
  const one = await taskWithTools(
    isort,
    { 'a.py': unsorted, 'made/b.py': unsorted, '.isort.cfg': lines('[settings]', 'skip = made') },
    'isort --check-only --diff .',
  )
  expect(one.problems()).toEqual(['a.py unformatted'])
  const call = one.call()
  one.run(call, isort.fix?.(call))
  expect(readFileSync(join(one.dir, 'a.py'), 'utf8')).toBe(lines('import os', 'import sys'))
})

test('a config that was left behind in a move to Ruff does not choose it', async () => {
  const isChosen = async (...more: string[]) =>
    tools((await plan(manifest(...more, '[tool.isort]'))).choose().formatter).includes('isort in .')
  expect([
    await isChosen(),
    await isChosen('[tool.ruff]'),
    await isChosen('dependencies = ["isort"]', '[tool.ruff]'),
  ]).toEqual([true, false, true])
})
