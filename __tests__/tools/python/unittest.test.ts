import { expect } from 'vitest'
import { unittest } from '../../../src/tools/python/unittest.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { statuses } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'
import { flakyCases, makeEnvironment, manifest, task } from './fixtures.js'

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

const SUITE = {
  'tests/test_a.py': lines(
    'import unittest',
    'class T(unittest.TestCase):',
    '    def test_passes(self): pass',
    '    def test_subtests(self):',
    '        for n in (1, 2):',
    '            with self.subTest(n): self.assertEqual(n, 1)',
    '    @unittest.skip("no")',
    '    def test_skipped(self): pass',
    '    @unittest.expectedFailure',
    '    def test_expected(self): self.fail()',
    'class U(unittest.TestCase):',
    '    @classmethod',
    '    def setUpClass(cls): raise OSError',
    '    def test_never(self): pass',
  ),
  'tests/test_b.py': lines('', 'import absent'),
}

testWith('python3')('each test has one result, and what did not load or set up fails at its line', async () => {
  const one = await task(unittest, SUITE, 'unittest discover -f -s tests')
  const parsed = one.start()
  expect(statuses(parsed)).toEqual({
    'test_a.T.test_passes': 'passed',
    'test_a.T.test_subtests': 'failed',
    'test_a.T.test_skipped': 'skipped',
    'test_a.T.test_expected': 'skipped',
    'test_a.U.setUpClass': 'failed',
    'unittest.loader._FailedTest.test_b': 'failed',
  })
  expect(one.problems(parsed)).toEqual([
    'tests/test_a.py:13 test-failed',
    'tests/test_a.py:6 test-failed',
    'tests/test_b.py:2 test-failed',
  ])
})

testWith('python3')('tests are selected by name and by file', async () => {
  const one = await task(unittest, SUITE)
  expect(Object.keys(statuses(one.select({ name: 'test_a.T.test_passes' }, { path: 'tests/test_b.py' })))).toEqual([
    'test_a.T.test_passes',
    'unittest.loader._FailedTest.test_b',
  ])
})
