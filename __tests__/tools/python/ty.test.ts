import { expect } from 'vitest'
import { ty } from '../../../src/tools/python/ty.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { taskWithTools } from './fixtures.js'

testWith('python/bin/ty')('errors block, and warnings do when they fail it', async () => {
  const files = { 'a.py': lines('', 'A: int = ""'), 'b.py': 'B: int = ""\n' }
  const problemsOf = async (flags: string) => (await taskWithTools(ty, files, `ty check ${flags} a.py`)).problems()
  expect(await problemsOf('--output-format github')).toEqual(['a.py:2 invalid-assignment'])
  expect(await problemsOf('--warn invalid-assignment --error-on-warning')).toEqual(['a.py:2 invalid-assignment'])
  expect(await problemsOf('--warn invalid-assignment --exit-zero-on-warning')).toEqual([])
})
