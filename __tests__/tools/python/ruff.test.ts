import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest } from './fixtures.js'

testWith('ruff')('ruff formats and lints, and leaves the tree alone though its config says to fix', async () => {
  const config = manifest(
    '[tool.ruff]',
    'fix = true',
    'exclude = ["made"]',
    'lint.select = ["F"]',
    '[tool.ruff.format]',
  )
  const repo = makeRepo(config, {
    'a.py': lines('import os', '', 'B=2'),
    'bad.py': lines('', 'A = = 1'),
    'made/a.py': 'import  os\n',
  })
  const found = new Set(blockers(await gate(repo.dir, { checks: 'formatter,linter' })))
  expect([...found].sort()).toEqual(['formatter a.py:3', 'formatter bad.py:2', 'linter a.py:1', 'linter bad.py:2'])
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('')
})
