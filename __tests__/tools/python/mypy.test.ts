import { expect, test } from 'vitest'
import { mypy } from '../../../src/tools/python/mypy.js'
import { blockers } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { fromHook, manifest, run, task } from './fixtures.js'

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

const LAYOUT = {
  'src/shop/__init__.py': '',
  'src/shop/a.py': '',
  'src/shop/a.pyi': '',
  'tests/conftest.py': '',
  'tests/unit/conftest.py': '',
}

test.each([
  [undefined, 'src'],
  ['mypy --strict --install-types --html-report src tests src/shop', '--strict tests src/shop'],
  ['mypy -p shop', '-p shop'],
])('%s checks %s', async (command, rest) => {
  expect((await task(mypy, LAYOUT, command)).line()).toBe(`--no-pretty --hide-error-context ${rest}`)
})

test("a hook's mypy gets the hook's files, one for each module, and its default arguments unless it has its own", async () => {
  const one = await task(mypy, LAYOUT, undefined, fromHook('mypy'))
  expect(one.taken).toEqual(['src/shop/__init__.py', 'src/shop/a.pyi', 'tests/unit/conftest.py'])
  expect(one.draft).toMatchObject({
    readsOtherFiles: true,
    args: ['--ignore-missing-imports', '--scripts-are-modules'],
  })
  expect((await task(mypy, LAYOUT, undefined, fromHook('mypy', { hasArgs: true }))).draft.args).toEqual([])
})
