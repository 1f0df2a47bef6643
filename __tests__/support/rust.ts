import { gate } from './gate.js'
import { type Files, lines, makeRepo } from './repo.js'

export const crate = (name: string, ...more: string[]) =>
  lines('[package]', `name = "${name}"`, 'version = "0.1.0"', 'edition = "2021"', ...more)

export const sums = (sum = 'a + b', ...more: string[]) =>
  lines(
    ...['pub fn add(a: i32, b: i32) -> i32 {', `    ${sum}`, '}', ''],
    ...['#[test]', 'fn adds() {', '    assert_eq!(add(2, 3), 5);', '}', ...more],
  )

export const single = { 'Cargo.toml': crate('sums'), 'src/lib.rs': sums() }

export const run = (base: Files, change: Files, checks: string, more = {}) =>
  gate(makeRepo({ ...single, ...base }, change).dir, { checks, proof: 'off', ...more })

/** Tests of each kind and status. Two binaries have a test of the same name. */
export const mixedTests = {
  'Cargo.toml': crate('sums'),
  'src/lib.rs': lines('/// ```', '/// assert!(true);', '/// ```', 'pub mod money;'),
  'src/money.rs': lines(
    '#[cfg(test)]',
    'mod tests {',
    '  #[test] #[ignore = "slow"] fn slow() {}',
    '  #[test] fn rounds() {}',
    '}',
  ),
  'tests/api.rs': lines('#[test] fn works() {}'),
  'tests/cli.rs': lines('', '#[test] fn works() { panic!("no such flag") }'),
}

export const MIXED_RESULTS = {
  money: ['passed sums::money::tests::rounds src/money.rs:4', 'skipped sums::money::tests::slow src/money.rs:3'],
  api: ['passed sums::works tests/api.rs:1'],
  cli: ['failed sums::works tests/cli.rs:2'],
}
