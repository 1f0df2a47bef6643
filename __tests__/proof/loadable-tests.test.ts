import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadableVersion } from '../../src/proof/loadable-tests.js'
import { testFileOf } from '../../src/proof/test-cases.js'
import { seeded } from '../support/fuzz.js'

test.each([
  ['a.py', 'from shop import add, twice', 'from shop import add'],
  ['a.py', 'from shop import twice as two, add', 'from shop import  add'],
  ['a.py', 'from shop import twice', ''],
  ['a.py', 'from shop.twice import add', ''],
  ['a.py', 'from shop import (\n    add,\n    twice,\n)', 'from shop import (\n    add,\n    \n)'],
  ['a.py', 'from shop import (\n    twice,\n)', '\n\n'],
  ['a.ts', "import { twice, add } from './shop.js'", "import {  add } from './shop.js'"],
  ['a.ts', "import {\n  add,\n  twice\n} from './shop.js'", "import {\n  add,\n  \n} from './shop.js'"],
  ['a.ts', "import twice from './twice.js'", ''],
  ['a.rs', 'use shop::{add, twice};', 'use shop::{add, };'],
  ['a.rs', 'use shop::twice;', ''],
  ['A.java', 'import static shop.Shop.twice;', ''],
])('in %s, %j loses the missing name and no line', (path, before, after) => {
  expect(loadableVersion(testFileOf(path, `${before}\n`), new Set(['twice']), []).text).toBe(`${after}\n`)
})

test('whatever a test file holds, every line that is left keeps its number', () => {
  const line = fc.constantFrom(
    'import (',
    '\t"twice"',
    ')',
    'func TestA(t *testing.T) {',
    'func BenchmarkA() {',
    'func ExampleA() { twice() }',
    '\ttwice()',
    '}',
    'from shop import (',
    'def test_a():',
    '@mark',
    '',
  )
  fc.assert(
    fc.property(fc.constantFrom('a_test.go', 'test_a.py'), fc.array(line, { maxLength: 15 }), (path, lines) => {
      const { text } = loadableVersion(testFileOf(path, `${[...lines, 'end'].join('\n')}\n`), new Set(['twice']), [])
      expect(text.split('\n')).toHaveLength(lines.length + 2)
    }),
    seeded(300),
  )
})
