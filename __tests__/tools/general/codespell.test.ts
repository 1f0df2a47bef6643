import { expect } from 'vitest'
import { testWith } from '../../support/toolchains.js'
import { lint } from './lint.js'

const test = testWith('codespell')
const TYPO = 'Fine.\nWe recieve it.\n'

test('it takes the files that its own walk would', async () => {
  const change = {
    'a.txt': TYPO,
    'x/vendor/b.txt': TYPO,
    'docs/old/c.txt': TYPO,
    '.hidden/d.txt': TYPO,
    'x/e.po': TYPO,
  }
  for (const base of [
    { '.codespellrc': '[codespell]\r\nskip = vendor,./docs/old,\r\n  *.po\r\n' },
    { 'setup.cfg': '[isort]\nskip = a.txt\n[codespell]\nskip = vendor,./docs/old,*.po\n' },
  ])
    expect((await lint(base, change)).blocking).toEqual(['misspelling a.txt:2'])
})

test('a config that writes changes neither passes nor rewrites a file', async () => {
  const result = await lint({ '.codespellrc': '[codespell]\nwrite-changes =\n' }, { 'a.txt': TYPO })
  expect(result).toMatchObject({ status: 'fail', dirty: '' })
})
