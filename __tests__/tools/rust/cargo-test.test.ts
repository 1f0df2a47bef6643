import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { rust } from '../../../src/projects/rust/language.js'
import { cargoTest } from '../../../src/tools/rust/cargo-test.js'
import { argumentsOf, planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { crate, MIXED_RESULTS, mixedTests, run, single, sums } from '../../support/rust.js'
import { resultsOf, rewritten, workflow } from '../../support/tool-output.js'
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
  const { checks, findings } = await gate(repo.dir, { checks: 'build' })
  expect([checks.build.status, rewritten(repo)]).toEqual(['fail', ''])
  expect(findings).toMatchObject([{ rule: 'stale-lockfile', path: 'Cargo.lock', blocking: true }])
})

test("the base's run reuses compiled dependencies, and leaves the user's build folder alone", async () => {
  const built = join(tempFolder(), 'built')
  const script = `fn main() { std::fs::create_dir(${JSON.stringify(built)}).unwrap(); println!("cargo:rerun-if-changed=build.rs"); }`
  const gift = makeRepo({ 'Cargo.toml': crate('gift'), 'src/lib.rs': '', 'build.rs': script })
  const manifest = crate('sums', '[dependencies]', `gift.git = "file://${gift.dir}"`)
  vi.stubEnv('CARGO_HOME', tempFolder())
  const base = {
    'Cargo.toml': manifest,
    '.gitignore': 'target\nCargo.lock\n',
    'src/lib.rs': sums('a + b', '#[test] fn old() { panic!() }'),
  }
  const repo = makeRepo(base, { 'src/lib.rs': base['src/lib.rs'].replace('a + b', 'a - b') })
  // The dependency's build script fails if it runs twice, and the old failure would then count as new.
  const report = await gate(repo.dir, { checks: 'tests', baseline: 'all', max_retries: 0, proof: 'off' }).finally(() =>
    vi.unstubAllEnvs(),
  )
  expect(blockers(report)).toEqual(['tests src/lib.rs:7'])
  expect(readdirSync(join(repo.dir, 'target/debug/deps')).filter((name) => /^sums-\w+$/.test(name))).toHaveLength(1)
})

test('unit, integration and doc tests have results and places, and are selected by name or by file', async () => {
  const cwd = tempFolder(mixedTests)
  const [task] = (await planned(rust, mixedTests)).choose().tests
  const { money, api, cli } = MIXED_RESULTS
  const doc = ['passed sums::src/lib.rs - money src/lib.rs:1']
  expect(resultsOf(task, cwd)).toEqual([...money, ...api, ...cli, ...doc].sort())
  expect(resultsOf(task, cwd, [{ path: 'src/money.rs' }])).toEqual(money)
  expect(resultsOf(task, cwd, [{ name: 'sums::works', path: 'tests/cli.rs' }])).toEqual(cli)
  expect(resultsOf(task, cwd, [{ name: 'sums::src/lib.rs - money' }])).toEqual(doc)
})

test("a workspace's command reaches the members that it selects, each with the features that it has", async () => {
  const members = {
    'Cargo.toml': '[workspace]\nmembers = ["a", "b", "c"]',
    'a/Cargo.toml': crate('a', '[features]', 'gift = []'),
    ...{ 'b/Cargo.toml': crate('b'), 'c/Cargo.toml': crate('c') },
  }
  const ci = workflow(
    'cargo +stable test -v --workspace --exclude c -F gift --no-default-features -- --nocapture --skip slow',
  )
  const { choose } = await planned(rust, { ...members, ...ci })
  const common = '--no-default-features --no-fail-fast -- --skip slow'
  expect(['a', 'b'].flatMap((name) => argumentsOf(choose(name).tests))).toEqual([
    `test --manifest-path=a/Cargo.toml --message-format=json --features=gift ${common}`,
    `test --manifest-path=b/Cargo.toml --message-format=json ${common}`,
  ])
  for (const line of [
    'cargo +nightly test',
    'cargo test --target wasm32-wasip1',
    'cargo test --no-run',
    'cargo test -Zx',
  ])
    expect(cargoTest.recognize?.(line.split(' '))).toBeUndefined()
})

test('code that ends the test binary with status 0 is incomplete, and deleting the inline tests removes the check', async () => {
  const exits = await run({}, { 'src/lib.rs': sums('std::process::exit(a + b - 5)') }, 'tests')
  expect(exits.checks.tests).toMatchObject({ status: 'fail', incomplete: true })
  expect((await run({}, { 'src/lib.rs': '' }, 'tests')).findings).toMatchObject([{ rule: 'check-removed' }])
})
