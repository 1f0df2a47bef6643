import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { run } from '../../support/rust.js'
import { workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

testWith('cargo')('a new broken link blocks where CI denies warnings', async () => {
  const ci = workflow({ run: 'cargo doc --no-deps', env: { RUSTDOCFLAGS: '-D warnings' } })
  const old = lines('/// See [`Gone`].', 'pub struct A;')
  const change = { 'src/lib.rs': old + lines('/// See [`Missing`].', 'pub struct B;') }
  expect(blockers(await run({ ...ci, 'src/lib.rs': old }, change, 'linter'))).toEqual(['linter src/lib.rs:3'])
})
