import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { pytest } from '../../../src/tools/python/pytest.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { statuses } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'
import { flakyCases, makeEnvironment, pytestConfig, run, task, taskWithTools } from './fixtures.js'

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

const SUITE = {
  'tests/test_a.py': lines(
    'import pytest',
    'def test_passes(): pass',
    '@pytest.mark.parametrize("text", ["a::b #1"])',
    'def test_fails(text):',
    '    assert not text',
    '@pytest.mark.skip',
    'def test_skipped(): pass',
    '@pytest.mark.xfail',
    'def test_expected(): assert 0',
    '@pytest.mark.xfail',
    'def test_unexpected(): pass',
    '@pytest.fixture',
    'def leak():',
    '    yield',
    '    raise OSError("open")',
    'def test_teardown(leak): pass',
  ),
  'tests/test_b.py': 'def test_b(): pass\n',
  'tests/test_hidden.py': 'def test_hidden(): pass\n',
  'tests/conftest.py': 'collect_ignore = ["test_hidden.py"]\n',
}
const RESULTS = {
  'tests/test_a.py::test_passes': 'passed',
  'tests/test_a.py::test_fails[a::b #1]': 'failed',
  'tests/test_a.py::test_skipped': 'skipped',
  'tests/test_a.py::test_expected': 'skipped',
  'tests/test_a.py::test_unexpected': 'skipped',
  'tests/test_a.py::test_teardown': 'failed',
  'tests/test_b.py::test_b': 'passed',
}

testWith('pytest')('each test has one result, past -x, and an expected failure counts as skipped', async () => {
  const one = await task(pytest, { ...pytestConfig, ...SUITE })
  const parsed = one.start()
  expect(statuses(parsed)).toEqual(RESULTS)
  expect(parsed.tests?.results?.[0]).toMatchObject({ path: 'tests/test_a.py', line: 2 })
  expect(one.problems(parsed)).toEqual(['tests/test_a.py:15 test-failed', 'tests/test_a.py:5 test-failed'])
})

testWith('python/bin/pytest')(
  'tests are selected by name and by file, in parallel too, and never against the config',
  async () => {
    const one = await taskWithTools(pytest, SUITE, 'pytest -n 1 tests')
    const name = 'tests/test_a.py::test_fails[a::b #1]'
    const parsed = one.select(
      { name },
      { path: 'tests/test_b.py' },
      { path: 'tests/test_hidden.py' },
      { name: 'tests/absent.py::test_x' },
    )
    expect([statuses(parsed), parsed.outcome]).toEqual([
      { [name]: 'failed', 'tests/test_b.py::test_b': 'passed' },
      undefined,
    ])
  },
)

for (const leave of ['def test_a(): os._exit(0)', 'def test_a(): pytest.exit("done", returncode=0)', 'sys.exit(0)'])
  testWith('pytest')(`\`${leave}\` is no pass`, async () => {
    const files = { 'test_a.py': lines('import os, sys, pytest', leave, 'def test_b(): assert 0') }
    expect((await task(pytest, files)).start().outcome?.type).toBe('broken')
  })

testWith('pytest')('too many warnings fail the run, which has its results', async () => {
  const one = await task(
    pytest,
    { 'test_a.py': lines('import warnings', 'def test_a(): warnings.warn("old")') },
    'pytest --max-warnings 0',
  )
  const { problems, tests, outcome } = one.start()
  expect([problems, tests?.passed, outcome]).toEqual([
    [{ rule: 'test-run', message: expect.stringContaining('max_warnings') }],
    1,
    undefined,
  ])
})

testWith('pytest')("a workflow's selection stays, and its reports and absent plugins go", async () => {
  const one = await task(
    pytest,
    SUITE,
    'pytest -v -n auto --cov shop --cov-report xml --junitxml=a.xml -m slow -x tests',
  )
  expect(one.line()).toMatch(/^-m slow tests -q /)
  expect((await task(pytest, SUITE, 'pytest --cov=shop --cov-fail-under 90')).line()).toMatch(
    /^--cov=shop --cov-fail-under 90 /,
  )
  expect(pytest.recognize?.(['pytest', '--collect-only'])).toBeUndefined()
})

for (const [meter, make] of [
  ['pytest-cov', task],
  ['coverage alone', taskWithTools],
] as const)
  testWith('pytest', 'python/bin/coverage')(`coverage is asked of ${meter}`, async () => {
    const coverageFolder = tempFolder()
    const one = await make(pytest, {
      'shop.py': lines('def a():', '    return 1'),
      'test_a.py': 'def test_a(): import shop\n',
    })
    expect(one.start({ coverageFolder }).tests?.passed).toBe(1)
    expect(readFileSync(join(coverageFolder, 'coverage.xml'), 'utf8')).toMatch(
      /filename="shop.py"[\s\S]*?number="2" hits="0"/,
    )
  })

testWith('pytest')('in a copy, an import from the work tree gives no result', async () => {
  const workTree = tempFolder({ 'shop.py': '' })
  const one = await task(pytest, {
    'test_a.py': lines('import sys', `sys.path.append(${JSON.stringify(workTree)})`, 'def test_a(): import shop'),
  })
  vi.stubEnv('VETGATE_WORK_TREE', workTree)
  vi.stubEnv('VETGATE_COPY', one.dir)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(one.start().outcome).toEqual({ type: 'broken', reason: expect.stringContaining('from the work tree') })
})
