import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hooksIn, PRE_COMMIT, prepareHooks } from '../../../src/projects/pre-commit/hooks.js'
import { pythonPattern } from '../../../src/projects/pre-commit/python-pattern.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { testWith } from '../../support/toolchains.js'

async function read(config: unknown) {
  const tree = treeOf('/', [PRE_COMMIT], () => JSON.stringify(config))
  await prepareHooks(tree)
  return hooksIn(tree, '.')
}

test("a hook takes the files that its own patterns and the config's allow", async () => {
  const hooks = [{ id: 'a', files: '\\.py$', exclude: '^docs/' }]
  const [hook] = await read({ exclude: '^vendor/', repos: [{ repo: 'x', hooks }] })
  expect(['a.py', 'a.js', 'docs/a.py', 'vendor/a.py'].filter((path) => hook?.takes(path))).toEqual(['a.py'])
})

test('only hooks of the commit stage are listed', async () => {
  const hooks = [{ id: 'a' }, { id: 'b', stages: ['pre-commit', 'manual'] }, { id: 'c', stages: ['commit-msg'] }]
  expect(await read({ default_stages: ['pre-push'], repos: [{ repo: 'x', hooks }] })).toMatchObject([{ id: 'b' }])
})

test('no config throws', async () => {
  const hook = fc.dictionary(fc.constantFrom('id', 'files', 'args', 'stages', 'types', 'entry'), fc.jsonValue())
  const config = fc.oneof(
    fc.jsonValue(),
    fc.array(hook).map((hooks) => ({ repos: [{ hooks }] })),
  )
  const reads = async (value: unknown) => {
    for (const { takes } of await read(value)) expect(takes('a.py')).toBeTypeOf('boolean')
  }
  await fc.assert(fc.asyncProperty(config, reads), seeded())
})

testWith('python3')('patterns match as in Python', () => {
  const patterns = ['(?x)^(\n a/.* | # note\n b[ #]c | d\\ e\n)$', '(?i)\\AREADME\\Z', '(?P<x>a)/(?P=x)', '\\\\A']
  const paths = ['a/a', 'b c', 'b#c', 'd e', 'readme', 'readme.md', '\\A', 'note']
  const script =
    'import re,json,sys;a,b=json.load(sys.stdin);print(json.dumps([[p for p in b if re.search(r,p)] for r in a]))'
  const python = execFileSync('python3', ['-c', script], { input: JSON.stringify([patterns, paths]) })
  expect(patterns.map((one) => paths.filter((path) => pythonPattern(one)?.test(path)))).toEqual(JSON.parse(`${python}`))
})
