import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { flakyCases, makeEnvironment, pytestConfig, run } from './fixtures.js'

testWith('pytest')('a test that fails once is flaky, and the tree stays clean', async () => {
  const repo = makeRepo(pytestConfig, { 'tests/test_a.py': flakyCases() })
  const { tests } = (await gate(repo.dir, { checks: 'tests' })).checks
  expect(tests).toMatchObject({ status: 'pass', flaky: ['tests/test_a.py::TestSums::test_a_wobbles'] })
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('')
})

for (const flags of [[], ['--system-site-packages']])
  testWith('pytest')(`pytest from outside an environment made with [${flags}] sees its packages`, async () => {
    const repo = makeRepo({ ...pytestConfig, '.gitignore': '.venv\n' }, { 'test_a.py': 'def test_a(): import local\n' })
    makeEnvironment(repo.dir, ...flags)
    const write = 'import site; open(site.getsitepackages()[0] + "/local.py", "w")'
    execFileSync(join(repo.dir, '.venv/bin/python'), ['-c', write])
    expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('pass')
  })

for (const file of ['tests/test_a.py', 'tests/conftest.py'])
  testWith('pytest')(`${file} that does not load is reported at its line`, async () => {
    const report = await run(pytestConfig, { [file]: lines('', 'import absent') }, { checks: 'tests', max_retries: 0 })
    expect(blockers(report)).toEqual([`tests ${file}:2`])
    expect(report.findings[0]?.message).toContain('absent')
  })

testWith('pytest')("the base's tests import the base's code, whatever is installed", async () => {
  const base = {
    ...pytestConfig,
    'src/shop/__init__.py': 'ONE = 1\n',
    'tests/test_a.py': lines('from shop import ONE', 'def test_one():', '    assert ONE == 1'),
  }
  const repo = makeRepo(base, { 'src/shop/__init__.py': 'ONE = 2\n' })
  process.env.PYTHONPATH = join(repo.dir, 'src')
  const report = await gate(repo.dir, { checks: 'tests', baseline: 'all', max_retries: 0 })
  delete process.env.PYTHONPATH
  expect(blockers(report)).toEqual(['tests tests/test_a.py:3'])
})
