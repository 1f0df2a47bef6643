import { expect, test } from 'vitest'
import { ruffCheck } from '../../../src/tools/python/ruff-check.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, notebook, task } from './fixtures.js'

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

testWith('ruff')("a notebook's problem stands at its line in the file", async () => {
  const text = notebook(['A = 1'], ['B = 2\n', 'print(absent)'])
  const line = text.split('\n').findIndex((one) => one.includes('absent')) + 1
  expect((await task(ruffCheck, { 'a.ipynb': text }, 'ruff check --select F')).problems()).toEqual([
    `a.ipynb:${line} F821`,
  ])
})

test("a command's paths and the config's `include` limit the files", async () => {
  const files = { 'src/a.py': '', 'tests/b.py': '', 'c.py': '', 'ruff.toml': '' }
  const one = await task(
    ruffCheck,
    files,
    'ruff check --fix --output-format github --config ruff.toml --exclude tests src',
  )
  expect([one.taken, one.line()]).toEqual([
    ['src/a.py'],
    expect.stringMatching(/=json --config ruff.toml --exclude tests --force-exclude --no-cache src\/a.py$/),
  ])
  expect((await task(ruffCheck, { ...files, 'ruff.toml': 'include = ["tests/**/*.py"]' })).taken).toEqual([
    'tests/b.py',
  ])
  expect(ruffCheck.recognize?.(['ruff', 'format', '.'])).toBeUndefined()
})
