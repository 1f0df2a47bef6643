import { expect } from 'vitest'
import { testWith } from '../../support/toolchains.js'
import { lint } from './lint.js'

const TYPO = 'Fine.\nWe recieve it.\n'

testWith('typos')('typos in texts and names block, but not in excluded or hidden files', async () => {
  const change = { 'a.txt': TYPO, 'recieve.txt': '\n', 'vendor/b.txt': TYPO, '.hidden/c.txt': TYPO }
  const { blocking } = await lint({ '_typos.toml': '[files]\nextend-exclude = ["vendor"]\n' }, change)
  expect(blocking).toEqual(['typo a.txt:2', 'typo recieve.txt'])
})
