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
  gate(makeRepo({ ...single, ...base }, change).dir, { checks, ...more })
