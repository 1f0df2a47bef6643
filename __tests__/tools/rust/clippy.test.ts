import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { crate, run, sums } from '../../support/rust.js'
import { workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('cargo', 'rustfmt', 'cargo-clippy')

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

test("with CI's -D warnings a new warning blocks, but not in tests that CI does not lint", async () => {
  const spare = (name: string) => `pub fn ${name}() { let ${name} = 1; }`
  const base = { ...workflow('cargo clippy -- -D warnings'), 'src/lib.rs': lines(spare('old')) }
  const change = { 'src/lib.rs': lines(spare('old'), spare('new')), 'tests/a.rs': spare('test') }
  expect(blockers(await run(base, change, 'linter'))).toEqual(['linter src/lib.rs:2'])
})
