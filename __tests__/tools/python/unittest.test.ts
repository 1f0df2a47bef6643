import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { flakyCases, makeEnvironment, manifest } from './fixtures.js'

testWith('python3')("unittest runs in the project's environment, and a test that fails once is flaky", async () => {
  const failing = lines(
    'import sys, unittest',
    'class T(unittest.TestCase):',
    '    def test_env(self):',
    '        self.assertNotIn(".venv", sys.prefix)',
  )
  const repo = makeRepo({ ...manifest(), '.gitignore': '.venv\n' }, { 'tests/test_a.py': flakyCases() })
  makeEnvironment(repo.dir)
  const { tests } = (await gate(repo.dir, { checks: 'tests' })).checks
  expect(tests).toMatchObject({ status: 'pass', flaky: ['test_a.TestSums.test_a_wobbles'] })
  repo.commit({ 'tests/test_a.py': failing })
  expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests tests/test_a.py:4'])
})

testWith('python3')('unittest that ends with status 0 before its summary has not passed', async () => {
  const leaves = lines('import os, unittest', 'class T(unittest.TestCase):', '    def test_a(self): os._exit(0)')
  const repo = makeRepo({ ...manifest(), '.gitignore': '.venv\n' }, { 'tests/test_a.py': leaves })
  makeEnvironment(repo.dir)
  const { tests } = (await gate(repo.dir, { checks: 'tests', max_retries: 0 })).checks
  expect(tests).toMatchObject({ status: 'fail', incomplete: true })
})
