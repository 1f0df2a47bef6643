import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { crate, run, single, sums } from '../../support/rust.js'
import { rewritten, workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('cargo', 'rustfmt', 'cargo-clippy')

test('a clean change passes every check', async () => {
  const repo = makeRepo(single, { 'src/lib.rs': sums('b + a') })
  const { checks } = await gate(repo.dir)
  const statuses = [checks.formatter, checks.linter, checks.build, checks.tests].map(({ status }) => status)
  expect([statuses, rewritten(repo)]).toEqual([['pass', 'pass', 'pass', 'pass'], ''])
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
    '.gitignore': 'target\nCargo.lock\n',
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

test('a module behind a feature is unchecked, unless CI tests that feature', async () => {
  const base = {
    'Cargo.toml': crate('sums', '[features]', 'gift = []'),
    'src/lib.rs': lines('#[cfg(feature = "gift")]', 'mod gift;', 'mod plain;'),
  }
  const others = Object.fromEntries(
    ['build.rs', 'src/main.rs', 'examples/a.rs', 'tests/a.rs'].map((path) => [path, 'fn main() {}\n']),
  )
  const change = { ...others, 'src/gift.rs': 'const A: u8 = "two";\n', 'src/plain.rs': '' }
  const report = await run(base, change, 'formatter,build')
  expect([report.checks.build.status, report.unchecked?.map(({ path }) => path)]).toEqual(['pass', ['src/gift.rs']])
  const withCi = await run({ ...base, ...workflow('cargo test --all-features') }, change, 'build', { max_retries: 0 })
  expect(blockers(withCi)).toEqual(['build src/gift.rs:1'])
})
