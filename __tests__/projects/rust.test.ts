import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const test = testWith('cargo', 'rustfmt', 'cargo-clippy')
const crate = (name: string, ...more: string[]) =>
  lines('[package]', `name = "${name}"`, 'version = "0.1.0"', 'edition = "2021"', ...more)
const sums = (sum = 'a + b', ...more: string[]) =>
  lines(
    ...['pub fn add(a: i32, b: i32) -> i32 {', `    ${sum}`, '}', ''],
    ...['#[test]', 'fn adds() {', '    assert_eq!(add(2, 3), 5);', '}', ...more],
  )
const single = { 'Cargo.toml': crate('sums'), 'src/lib.rs': sums() }
const run = (base: Files, change: Files, checks: string, more = {}) =>
  gate(makeRepo({ ...single, ...base }, change).dir, { checks, ...more })

test('a clean change passes and leaves neither a lockfile nor a build folder', async () => {
  const repo = makeRepo(single, { 'src/lib.rs': sums('b + a') })
  const { checks } = await gate(repo.dir)
  const statuses = [checks.formatter, checks.linter, checks.build, checks.tests].map(({ status }) => status)
  expect([statuses, repo.status()]).toEqual([['pass', 'pass', 'pass', 'pass'], ''])
})

test('rustfmt uses the edition, and touches neither unchanged modules nor fixtures', async () => {
  const base = { 'src/old.rs': 'fn  old() {}\n', 'src/lib.rs': 'mod old;\n' }
  const change = {
    'src/lib.rs': lines('mod new;', 'mod old;', 'async fn  wait() {}'),
    'src/new.rs': 'fn  new() {}\n',
    'tests/ui/bad.rs': 'fn  (\n',
  }
  expect(blockers(await run(base, change, 'formatter'))).toEqual(['formatter src/lib.rs:3', 'formatter src/new.rs:1'])
  const repo = makeRepo({ ...single, ...base }, change)
  expect((await gate(repo.dir, { checks: 'formatter', fix: 'apply' })).status).toBe('pass')
  expect(repo.status()).toBe(' M src/lib.rs\n M src/new.rs')
})

test('what clippy denies blocks if it is new, and its warnings inform', async () => {
  const same = (name: string) => `pub fn ${name}(a: i32) -> bool { a == a }`
  const change = { 'src/lib.rs': sums('return a + b;', same('old'), same('new')) }
  const report = await run({ 'src/lib.rs': sums('a + b', same('old')) }, change, 'linter')
  expect(blockers(report)).toEqual(['linter src/lib.rs:10'])
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'clippy::needless_return', line: 2, blocking: false }),
  )
})

const OLD_LINT = 'pub fn old(a: i32) -> bool { a == a }'
const program = (...body: string[]) => ({ 'src/main.rs': lines('fn main() {', ...body, '}') })

test("an old denied lint in the library hides nothing in the package's program", async () => {
  const base = { 'src/lib.rs': OLD_LINT, ...program() }
  const warned = [
    'let a = sums::old(1);',
    'let unused = 1;',
    'let idle = 1;',
    '#[allow(clippy::eq_op)] let _ = a == a;',
  ]
  expect((await run(base, program(...warned), 'linter')).status).toBe('pass')
  const denied = program(...warned, 'let _ = 3.14159_f64;', 'let _ = a != a;', 'let _ = 2.71828_f64;')
  const places = [6, 7, 8].map((line) => `linter src/main.rs:${line}`)
  expect(blockers(await run(base, denied, 'linter')).sort()).toEqual(places)
})

test('behind an old lint, a new warning blocks where the manifest denies warnings', async () => {
  const base = { 'Cargo.toml': crate('sums', '[lints.rust]', 'warnings = "deny"'), 'src/lib.rs': OLD_LINT }
  expect(blockers(await run(base, program('let unused = 1;'), 'linter'))).toEqual(['linter src/main.rs:2'])
})

test('clippy is incomplete behind an old compile error', async () => {
  const { checks } = await run({ 'src/lib.rs': sums('nope') }, program(), 'linter')
  expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
  expect(checks.linter.reason).toContain('stopped at an old problem in src/lib.rs:2')
})

test('a virtual workspace builds the changed member and its dependents', async () => {
  const base = {
    'Cargo.toml': lines(
      '[workspace]',
      'members = ["crates/*"]',
      '[workspace.dependencies]',
      'sums.path = "crates/sums"',
    ),
    'crates/sums/Cargo.toml': crate('sums'),
    'crates/sums/src/lib.rs': sums(),
    'crates/app/Cargo.toml': crate('app', '[dependencies]', 'sums.workspace = true'),
    'crates/app/src/main.rs': lines('fn main() {', '    println!("{}", sums::add(1, 2));', '}'),
    'crates/apart/Cargo.toml': crate('apart'),
    'crates/apart/src/lib.rs': 'not Rust',
  }
  const repo = makeRepo(base, { 'crates/sums/src/lib.rs': sums().replace('pub ', '') })
  const report = await gate(repo.dir, { checks: 'build', max_retries: 0 })
  expect(report.projects.map(({ path }) => path).sort()).toEqual(['crates/app', 'crates/sums'])
  expect(blockers(report)).toEqual(['build crates/app/src/main.rs:2'])

  repo.commit({ 'crates/sums/src/lib.rs': sums('nope') })
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual([
    'build crates/sums/src/lib.rs:2',
  ])
})

test('a panic, a returned error and a doc test are each placed', async () => {
  const more = ['#[test]', 'fn errs() -> Result<(), u8> { Err(1) }', '/// ```', '/// assert!(false);', '/// ```']
  const report = await run({}, { 'src/lib.rs': sums('a - b', ...more, 'pub struct A;') }, 'tests', { max_retries: 0 })
  expect(blockers(report)).toEqual(['tests src/lib.rs:7', 'tests src/lib.rs:10', 'tests src/lib.rs:11'])
  expect(report.checks.tests.failing_count).toBe(3)
})

const createsOnce = () => `std::fs::create_dir(${JSON.stringify(join(tempFolder(), 'mark'))})`
const flaky = () => `#[test] fn once() { assert!(${createsOnce()}.is_err()); }`

test('the retry runs only the failed test', async () => {
  const change = { 'src/lib.rs': sums('a + b', flaky(), `#[test] fn not_twice() { ${createsOnce()}.unwrap(); }`) }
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
