import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { run, single, sums } from '../../support/rust.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('cargo', 'rustfmt', 'cargo-clippy')

test('a panic, a returned error and a doc test are each placed', async () => {
  const more = ['#[test]', 'fn errs() -> Result<(), u8> { Err(1) }', '/// ```', '/// assert!(false);', '/// ```']
  const report = await run({}, { 'src/lib.rs': sums('a - b', ...more, 'pub struct A;') }, 'tests', { max_retries: 0 })
  expect(blockers(report)).toEqual(['tests src/lib.rs:7', 'tests src/lib.rs:10', 'tests src/lib.rs:11'])
  expect(report.checks.tests.failing_count).toBe(3)
})

const createsOnce = () => `std::fs::create_dir(${JSON.stringify(join(tempFolder(), 'mark'))})`
const flaky = () => `#[test] fn once() { assert!(${createsOnce()}.is_err()); }`

test('a test that passes when the run is repeated is flaky', async () => {
  const change = { 'src/lib.rs': sums('a + b', flaky()) }
  expect((await run({}, change, 'tests')).checks.tests).toMatchObject({ status: 'pass', flaky: ['sums::once'] })
})

test('a flaky test does not hide a test binary that crashes', async () => {
  const change = { 'src/lib.rs': sums('a + b', flaky()), 'tests/a.rs': '#[test] fn a() { std::process::exit(3) }' }
  expect((await run({}, change, 'tests')).checks.tests.status).toBe('fail')
})

test('no tests is skipped, and a stale lockfile is reported and not rewritten', async () => {
  expect((await run({ 'src/lib.rs': '' }, { 'src/lib.rs': 'pub struct A;\n' }, 'tests')).checks.tests.status).toBe(
    'skipped',
  )
  const lock = lines('version = 3', '[[package]]', 'name = "sums"', 'version = "0.0.1"')
  const repo = makeRepo({ ...single, 'Cargo.lock': lock }, { 'src/lib.rs': sums('b + a') })
  const { checks } = await gate(repo.dir, { checks: 'build' })
  expect([checks.build.status, repo.status()]).toEqual(['fail', ''])
  expect(checks.build.reason).toContain('--locked')
})

test("the base's tests share the build folder, and the user's next build is still their own", async () => {
  const repo = makeRepo({ ...single, '.gitignore': 'target\nCargo.lock\n' }, { 'src/lib.rs': sums('a - b') })
  const report = await gate(repo.dir, { checks: 'tests', baseline: 'all', max_retries: 0 })
  expect(blockers(report)).toEqual(['tests src/lib.rs:7'])
  const testBinaries = readdirSync(join(repo.dir, 'target/debug/deps')).filter((name) => /^sums-\w+$/.test(name))
  expect(testBinaries).toHaveLength(2)
  const env = { ...process.env, CI: 'true' }
  expect(() => execFileSync('cargo', ['test'], { cwd: repo.dir, env, stdio: 'pipe' })).toThrow(/test failed/)
})

test('code that ends the test binary with status 0 is incomplete, and deleting the inline tests removes the check', async () => {
  const exits = await run({}, { 'src/lib.rs': sums('std::process::exit(a + b - 5)') }, 'tests')
  expect(exits.checks.tests).toMatchObject({ status: 'fail', incomplete: true })
  expect((await run({}, { 'src/lib.rs': '' }, 'tests')).findings).toMatchObject([{ rule: 'check-removed' }])
})
