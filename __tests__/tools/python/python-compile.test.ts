import { expect, test } from 'vitest'
import { python } from '../../../src/projects/python/language.js'
import { planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest } from './fixtures.js'

testWith('python3')('the compile check finds every file that does not compile, but no sample', async () => {
  const change = {
    "é's.py": lines('', 'return 1'),
    'b.py': lines('if A:', 'pass'),
    'tests/fixtures/c.py': 'print 1\n',
    'struct.py': 'exit(0)\n',
  }
  const repo = makeRepo(manifest(), change)
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual([
    'build b.py:2',
    "build é's.py:2",
  ])
  expect(repo.status()).toBe('')
})

test('the tests do not wait for the compile check', async () => {
  const { plan } = await planned(python, { 'pyproject.toml': '[tool.pytest.ini_options]\n', 'test_a.py': '' })
  const { tasks } = await plan('test_a.py')
  expect(tasks.filter(({ check }) => check === 'build' || check === 'tests')).toMatchObject([
    { tool: 'compileall', after: [] },
    { tool: 'pytest', after: [] },
  ])
})
