import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, run } from './fixtures.js'

testWith('mypy')('mypy blocks on a new error in an untouched file, and not on an old one', async () => {
  const base = {
    ...manifest('[tool.mypy]'),
    'a.py': 'ONE = 1\n',
    'b.py': lines('from a import ONE', '', 'OLD: int = ""', 'TWO: int = ONE'),
  }
  expect(blockers(await run(base, { 'a.py': 'ONE = "1"\n' }, { checks: 'linter' }))).toEqual(['linter b.py:4'])
})

testWith('mypy')("a new top-level module does not make mypy's old errors new", async () => {
  const base = { ...manifest('[tool.mypy]'), 'b.py': 'OLD: int = ""\n' }
  expect((await run(base, { 'a.py': 'ONE = 1\n' }, { checks: 'linter' })).status).toBe('pass')
})

testWith('mypy')('mypy is incomplete behind an old syntax error', async () => {
  const base = { ...manifest('[tool.mypy]'), 'b.py': 'def (\n' }
  const { linter } = (await run(base, { 'a.py': 'ONE: int = ""\n' }, { checks: 'linter' })).checks
  expect(linter).toMatchObject({ incomplete: true, reason: expect.stringContaining('old problem in b.py:1') })
})
