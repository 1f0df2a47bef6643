import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, run } from './fixtures.js'

testWith('pyright')('pyright blocks on a new error in an untouched file, and not on an old one', async () => {
  const base = {
    ...manifest('[tool.pyright]'),
    'a.py': 'ONE = 1\n',
    'b.py': lines('from a import ONE', '', 'OLD: int = ""', 'TWO: int = ONE'),
  }
  expect(blockers(await run(base, { 'a.py': 'ONE = "1"\n' }, { checks: 'linter' }))).toEqual(['linter b.py:4'])
})
