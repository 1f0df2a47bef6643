import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { run, single } from '../../support/rust.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('cargo', 'rustfmt', 'cargo-clippy')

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
