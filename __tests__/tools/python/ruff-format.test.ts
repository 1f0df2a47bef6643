import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ruffFormat } from '../../../src/tools/python/ruff-format.js'
import { lines, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { fromHook, notebook, task } from './fixtures.js'

const FILES = { 'README.md': lines('```python', 'x=[1,2 ,3]', '```'), 'a.ipynb': notebook(['A=1']) }

testWith('ruff')('it takes Markdown and notebooks', async () => {
  expect((await task(ruffFormat, FILES)).problems()).toEqual(['README.md unformatted', 'a.ipynb unformatted'])
})

test('a version that would read them as Python, or a hook that does not pass them on, is not given them', async () => {
  const one = await task(ruffFormat, FILES)
  const lineFor = (version: string) => {
    const home = tempFolder({ [`lib/python3/site-packages/ruff-${version}.dist-info/METADATA`]: '' })
    return ruffFormat.command(one.call({ environment: { env: {}, find: () => [join(home, 'bin/ruff')] } })).at(-1)
  }
  expect([lineFor('0.9.1'), lineFor('0.5.0')]).toEqual(['a.ipynb', '--version'])
  expect((await task(ruffFormat, FILES, undefined, fromHook('ruff-format', { version: '0.16.4' }))).taken).toEqual([
    'a.ipynb',
  ])
})
