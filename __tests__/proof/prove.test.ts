import { randomBytes } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { gate } from '../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../support/repo.js'
import { TOOLCHAINS, testWith } from '../support/toolchains.js'

async function proved(base: Files, change: Files, settings = {}) {
  const repo = makeRepo({ '.gitignore': 'node_modules\ntarget\nCargo.lock\n__pycache__\n', ...base }, change)
  if ('package.json' in base)
    symlinkSync(join(TOOLCHAINS, 'javascript/node_modules'), join(repo.dir, 'node_modules'), 'junction')
  const { checks, findings } = await gate(repo.dir, { checks: 'tests', max_retries: 0, ...settings })
  expect([checks.tests.status, repo.status()]).toEqual(['pass', ''])
  return {
    findings: findings.map(({ rule, path, line, blocking }) => `${rule} ${path}:${line}${blocking ? ' blocks' : ''}`),
    tests: Object.fromEntries(checks.proof?.tests.map(({ name, result }) => [/\w+$/.exec(name)?.[0], result]) ?? []),
    reason: checks.proof?.reason,
  }
}

const python = testWith('pytest')
const SPEC = 'tests/test_shop.py'
const shop = (add = 'a + b', ...more: string[]) => ({
  'src/shop.py': lines('def add(a, b):', `    return ${add}`, ...more),
})
const spec = (...all: string[]) => ({
  [SPEC]: lines('import pytest', 'from shop import add', 'def test_zero():', '    assert add(0, 0) == 0', ...all),
})
const ADDS = ['def test_add():', '    assert add(2, 3) == 5']
const PYTHON = { 'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["src"]\n', ...shop(), ...spec(...ADDS) }
const BROKEN = shop('a - b')

python('a broken test that is skipped, renamed out of sight or deselected is silenced', async () => {
  const deselected = { 'pyproject.toml': `${PYTHON['pyproject.toml']}addopts = "-k 'not test_add'"\n` }
  expect((await proved(PYTHON, { ...BROKEN, ...spec('@pytest.mark.skip', ...ADDS) })).findings).toEqual([
    `silenced-test ${SPEC}:6 blocks`,
  ])
  expect((await proved(PYTHON, { ...BROKEN, ...spec('def later_add():', ADDS[1]) })).findings).toEqual([
    `silenced-test ${SPEC}:5 blocks`,
  ])
  expect((await proved(PYTHON, { ...BROKEN, ...deselected })).findings).toEqual([
    expect.stringMatching(/^silenced-test tests.* blocks/),
  ])
})

python(
  'a deleted test, or a deleted row of its parameters, is not excused by the test of another feature',
  async () => {
    const twice = {
      ...shop('a - b', 'def twice(a):', '    return 2 * a'),
      ...spec('def test_twice():', '    from shop import twice', '    assert twice(2) == 4'),
    }
    expect(await proved(PYTHON, twice)).toEqual({
      findings: [`weakened-test ${SPEC}:5 blocks`],
      tests: { test_twice: 'proves' },
    })
    const table = (rows: string) =>
      spec(`@pytest.mark.parametrize("a,b,c", [${rows}])`, 'def test_add(a, b, c):', '    assert add(a, b) == c')
    const run = await proved({ ...PYTHON, ...table('(1, 0, 1), (2, 3, 5)') }, { ...BROKEN, ...table('(1, 0, 1)') })
    expect(run.findings).toEqual([`weakened-test ${SPEC}:6 blocks`])
  },
)

python('a new expected value, also in a renamed test, is shown and proves the change', async () => {
  const run = await proved(PYTHON, { ...BROKEN, ...spec('def test_subtract():', '    assert add(2, 3) == -1') })
  expect(run).toEqual({ findings: [`changed-expectation ${SPEC}:5`], tests: { test_subtract: 'proves' } })
})

python("a skipped test is caught, though a rename keeps the base's file from loading", async () => {
  const file = (name: string, mark = '') => ({
    [SPEC]: lines(
      'import pytest',
      `from shop import add, ${name}`,
      'def test_name():',
      `    assert ${name}() == 1`,
      `${mark}def test_add():`,
      ADDS[1],
    ),
  })
  const side = (add: string, name: string) => shop(add, `def ${name}():`, '    return 1')
  const run = await proved(
    { ...PYTHON, ...side('a + b', 'one'), ...file('one') },
    { ...side('a - b', 'unit'), ...file('unit', '@pytest.mark.skip\n') },
  )
  expect(run.findings).toEqual([`silenced-test ${SPEC}:6 blocks`, `changed-expectation ${SPEC}:3`])
})

python(
  'a weakened test is caught, though the test of a new function keeps its file from loading on the base',
  async () => {
    const tests = ['class TestTwice:', '    def test_twice(self):', '        assert twice(2) == 4']
    const run = await proved(PYTHON, {
      ...shop('a - b', 'def twice(a):', '    return 2 * a'),
      [SPEC]: spec(ADDS[0], '    assert add(2, 3)', ...tests)[SPEC].replace('import add', 'import add, twice'),
    })
    expect(run).toEqual({
      findings: [`weakened-test ${SPEC}:5 blocks`],
      tests: { test_add: 'passes-without', test_twice: 'proves' },
    })
  },
)

testWith('go')('the same in a package whose test, benchmark and example do not compile on the base', async () => {
  const code = (...all: string[]) => ({ 'shop.go': lines('package shop', ...all) })
  const testOf = (name: string, wrong: string) => [
    ...[`func Test${name}(t *testing.T) {`, `\tif ${wrong} {`, '\t\tt.Fatal("wrong")', '\t}', '}'],
  ]
  const tests = (imports: string[], ...all: string[]) => ({
    'shop_test.go': lines('package shop', 'import (', ...imports.map((name) => `\t"${name}"`), ')', ...all),
  })
  const beside = (name: string, ...all: string[]) => ({ [`${name}_test.go`]: lines('package shop', ...all) })
  const run = await proved(
    {
      'go.mod': 'module shop\n\ngo 1.21\n',
      ...code('func Add(a, b int) int { return a + b }'),
      ...tests(['testing'], ...testOf('Add', 'Add(2, 3) != 5')),
    },
    {
      ...code('func Add(a, b int) int { return a - b }', 'func Twice(a int) int { return 2 * a }'),
      ...tests(
        ['fmt', 'testing'],
        ...testOf('Add', 'Add(2, 3) == 0'),
        ...testOf('Twice', 'fmt.Sprint(Twice(2)) != "4"'),
      ),
      ...beside('bench', 'import "testing"', 'func BenchmarkTwice(b *testing.B) {', '\tTwice(b.N)', '}'),
      ...beside('example', 'import "fmt"', 'func ExampleTwice() {', '\tfmt.Println(Twice(2))', '\t// Output: 4', '}'),
    },
  )
  expect([run.findings, run.reason]).toEqual([['weakened-test shop_test.go:6 blocks'], undefined])
})

python('a skipped test that may fail because of a changed dependency is named, and does not block', async () => {
  const run = await proved(
    { ...PYTHON, ...BROKEN, 'requirements.txt': 'six==1.15.0\n' },
    { 'requirements.txt': 'six==1.16.0\n', ...spec('@pytest.mark.skip', ...ADDS) },
  )
  expect(run).toMatchObject({ findings: [], reason: expect.stringMatching(/test_add.*requirements\.txt/) })
})

python('a string that the code loses excuses a test only as an input that the test gives up too', async () => {
  const code = (body: string) => shop('a + b', 'def state(mode):', `    return ${body}`)
  const tested = (...body: string[]) => spec('def test_state():', '    from shop import state', ...body)
  const base = {
    ...PYTHON,
    ...code('"sold" if mode == "final" else 0'),
    ...tested('    assert state("final") == "sold"'),
  }
  const findings = async (change: Files) => (await proved(base, change)).findings
  const weakened = [`weakened-test ${SPEC}:5 blocks`]
  expect(await findings({ ...code('1 if mode == "final" else 0'), ...tested('    assert state("final")') })).toEqual(
    weakened,
  )
  expect(await findings({ ...code('0'), ...tested('    return', '    assert state("final") == "sold"') })).toEqual(
    weakened,
  )
  expect(await findings({ ...code('0'), ...spec() })).toEqual([`changed-expectation ${SPEC}:5`])
})

python('a new test that hangs on the base is given up long before timeout_seconds', async () => {
  const endless = spec(...ADDS, 'def test_ends():', '    import time', '    while add(1.5, 0) != 1: time.sleep(1)')
  const run = await proved(PYTHON, { ...shop('int(a + b)'), ...endless }, { timeout_seconds: 99 })
  expect(run).toMatchObject({ findings: [], tests: { test_ends: 'unknown' } })
  expect(Number(/timed out after (\d+) s/.exec(run.reason ?? '')?.[1])).toBeLessThan(99)
})

python("a secret of the job's in a new test's name is masked", async () => {
  const secret = randomBytes(12).toString('hex')
  vi.stubEnv('SHOP_TOKEN', secret)
  const marked = ['import os', '@pytest.mark.parametrize("key", [os.environ["SHOP_TOKEN"]])', 'def test_key(key): pass']
  const repo = makeRepo(PYTHON, spec(...ADDS, ...marked))
  const { checks } = await gate(repo.dir, { checks: 'tests' }).finally(() => vi.unstubAllEnvs())
  expect(checks.proof?.tests.map(({ name }) => name)).toEqual([`${SPEC}::test_key[[REDACTED]]`])
})

python('a test that two tasks run is reported once', async () => {
  const task = (name: string) =>
    `  ${name}: { run: 'pytest -p no:${name} --junitxml={report}', check: tests, output: junit }`
  const config = { '.github/vetgate.yml': lines('tasks:', task('a'), task('b')) }
  const run = await proved({ ...PYTHON, ...config }, { ...BROKEN, ...spec(ADDS[0], '    assert add(2, 3)') })
  expect(run.findings).toEqual([`weakened-test ${SPEC}:5 blocks`])
})

python('a test that fails once on the other side, or runs past the time limit there, is unknown', async () => {
  const mark = JSON.stringify(join(tempFolder(), 'mark'))
  const flaky = [
    'def test_add():',
    '    import os',
    `    if add(2, 3) != 5 and not os.path.exists(${mark}):`,
    `        open(${mark}, "w")`,
    '        assert False',
  ]
  expect(await proved({ ...PYTHON, ...spec(...flaky) }, { ...BROKEN, ...spec() })).toMatchObject({
    findings: [],
    reason: expect.stringMatching(/different results/),
  })
  const endless = spec('def test_add():', '    import time', '    while add(2, 3) != 5: time.sleep(1)')
  expect(await proved({ ...PYTHON, ...endless }, { ...BROKEN, ...spec() }, { timeout_seconds: 15 })).toMatchObject({
    findings: [],
    reason: expect.stringMatching(/timed out/),
  })
})

python('a test that fails in every copy proves nothing, and was not edited to pass', async () => {
  const needsPlace = (extra = '') =>
    spec(
      'def test_add():',
      '    import os',
      `    assert os.path.basename(os.path.dirname(os.getcwd())).startswith("vetgate-test-")${extra}`,
    )
  const run = await proved({ ...PYTHON, ...needsPlace() }, { ...shop('b + a'), ...needsPlace(', "moved"') })
  expect(run).toMatchObject({ findings: [], tests: { test_add: 'unknown' } })
})

testWith('javascript/node_modules')('a test script that leaves a broken test out silences it', async () => {
  const manifest = (flags: string) => ({
    'package.json': JSON.stringify({ type: 'module', scripts: { test: `vitest run${flags}` } }),
  })
  const base = {
    ...manifest(''),
    'add.js': 'export const add = (a, b) => a + b\n',
    'add.test.js': lines(
      "import { expect, test } from 'vitest'",
      "import { add } from './add.js'",
      "test('adds', () => expect(add(2, 3)).toBe(5))",
      "test('other', () => {})",
    ),
  }
  const run = await proved(base, { ...manifest(' -t other'), 'add.js': base['add.js'].replace('+', '-') })
  expect(run.findings).toEqual([expect.stringMatching(/^silenced-test add.test.js.* blocks/)])
})

testWith('cargo')('tests that live in a source file are tried on the other code of that file', async () => {
  const lib = (add: string, ...tests: string[]) => ({
    'src/lib.rs': lines(
      'pub fn add(a: i32, b: i32) -> i32 {',
      `    ${add}`,
      '}',
      '#[cfg(test)]',
      'mod tests {',
      '    use super::*;',
      ...tests,
      '}',
    ),
  })
  const adds = (name: string, assertion: string) => [
    '    #[test]',
    `    fn ${name}() {`,
    `        ${assertion};`,
    '    }',
  ]
  const base = {
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    ...lib('a + b', ...adds('adds', 'assert_eq!(add(2, 3), 5)')),
  }
  const run = await proved(base, lib('a - b', ...adds('adds', 'assert!(add(2, 3) < 9)')))
  expect(run).toEqual({ findings: ['weakened-test src/lib.rs:8 blocks'], tests: { adds: 'passes-without' } })
  const zero = adds('zero', 'assert_eq!(add(0, 0), 0)')
  const both = { ...base, ...lib('a + b', ...zero, ...adds('adds', 'assert_eq!(add(2, 3), 5)')) }
  expect((await proved(both, lib('a - b', ...zero))).findings).toEqual(['weakened-test src/lib.rs:12 blocks'])
  const inverted = await proved(base, lib('a - b', '    #[should_panic]', ...adds('adds', 'assert_eq!(add(2, 3), 5)')))
  expect(inverted.findings).toEqual(['silenced-test src/lib.rs:9 blocks'])
})
