import { execFileSync } from 'node:child_process'
import { readdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { black } from '../../../src/tools/python/black.js'
import { argumentsOf, taken } from '../../support/choices.js'
import { blockers } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, notebook, plan, run, taskWithTools } from './fixtures.js'

test("a pre-commit hook's arguments and excludes hold", async () => {
  const hooks = lines(
    'exclude: |',
    '  (?x)^(',
    '    made/ # by a tool',
    '  )',
    'repos:',
    '- hooks:',
    '  - {id: black, args: [-l, 100]}',
  )
  const { formatter } = (await plan({ ...manifest(), '.pre-commit-config.yaml': hooks })).choose()
  expect(argumentsOf(formatter)[0]).toMatch(/^--check -l 100 /)
  expect(taken(formatter, 'a.py', 'made/a.py', 'a.json')).toEqual(['a.py'])
})

testWith('black')("a damaged cache of Black's own does not stop it", async () => {
  const cache = tempFolder()
  vi.stubEnv('BLACK_CACHE_DIR', cache)
  onTestFinished(() => void vi.unstubAllEnvs())
  // The first run makes the folder, and the second stores the grammar in it.
  for (const name of ['a.py', 'b.py']) execFileSync('black', ['-q', join(makeRepo({ [name]: 'A = 1\n' }).dir, name)])
  const pickles = readdirSync(cache, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pickle'))
  expect(pickles).not.toEqual([])
  for (const name of pickles) truncateSync(join(cache, name), 7)
  const report = await run(manifest('[tool.black]'), { 'a.py': lines('A = 1', 'B=2') }, { checks: 'formatter' })
  expect(blockers(report)).toEqual(['formatter a.py:2'])
})

testWith('black')("black's excludes hold for changed files", async () => {
  const config = manifest(
    '[tool.black]',
    "extend-exclude = '''",
    '( made/ # by a tool',
    ')',
    "'''",
    'force-exclude = "a b"',
  )
  const change = {
    'a.py': lines('A = 1', 'B=2'),
    'bad.py': lines('A = 1', 'def ('),
    'made/a.py': 'B=2\n',
    'a b.py': 'B=2\n',
    'build/a.py': 'B=2\n',
  }
  expect(blockers(await run(config, change, { checks: 'formatter' }))).toEqual([
    'formatter a.py:2',
    'formatter bad.py:2',
  ])
})

testWith('python/bin/black')('notebooks are checked, within the paths and excludes of the command', async () => {
  const files = { 'src/a.ipynb': notebook(['A=1']), 'src/made/b.py': 'B=2\n', 'c.py': 'C=3\n' }
  expect((await taskWithTools(black, files, 'black --check --extend-exclude made src')).problems()).toEqual([
    'src/a.ipynb unformatted',
  ])
})
