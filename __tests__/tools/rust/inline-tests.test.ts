import fc from 'fast-check'
import { expect, test } from 'vitest'
import { syntaxErrors } from '../../../src/scanner/syntax.js'
import { withTestsOf } from '../../../src/tools/rust/inline-tests.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'

const version = (side: string) =>
  lines(
    ...[
      '//! ```',
      `//! crate_example_${side}();`,
      '//! ```',
      '#![deny(warnings)]',
      `/// Prose ${side}.`,
      'pub struct Sum;',
    ],
    ...[
      'impl Sum {',
      '    /// ```',
      `    /// example_${side}();`,
      '    /// ```',
      `    pub fn add() { code_${side}("é}") }`,
      '}',
    ],
    ...[
      '#[cfg(not(test))]',
      `fn real_${side}() {}`,
      'mod inner {',
      '    #[tokio::test]',
      `    async fn nested_${side}() {}`,
      '}',
    ],
    ...['#[cfg(all(unix, test))]', 'mod tests {', `    fn helper_${side}() {}`, '}'],
  )
const mix = (code: string, tests: string, path = 'src/lib.rs') => withTestsOf({ path, code, tests })

test("one side's code gets the other's test modules, test functions and examples", async () => {
  const mixed = (await mix(version('a'), version('b'))) ?? ''
  expect(mixed.match(/\w+[_ ][ab]\b/g)).toEqual([
    'crate_example_b',
    'Prose a',
    'example_b',
    'code_a',
    'real_a',
    'nested_b',
    'helper_b',
  ])
  expect(await syntaxErrors('a.rs', mixed)).toBe(0)
})

test('a file of tests is taken whole, and one that does not parse cannot be mixed', async () => {
  expect(await mix('use a;', 'use b;', 'src/money/tests.rs')).toBe('use b;')
  expect(await mix('fn a() {', version('b'))).toBeUndefined()
})

test('the result has exactly the code of one side and the tests of the other', async () => {
  const items = (side: string) =>
    fc
      .array(
        fc.constantFrom(
          'fn code_S() {}',
          '#[test] fn test_S() {}',
          'mod m { #[cfg(test)] use test_S; fn code_S() {} }',
          '// c',
        ),
      )
      .map((some) => `mod m {}\n${some.join('\r\n').replaceAll('S', side)}`)
  const count = (text: string | undefined, word: string) => text?.split(word).length
  const property = fc.asyncProperty(items('a'), items('b'), async (code, tests) => {
    const mixed = await mix(code, tests)
    const expected = [count(code, 'code_a'), count(tests, 'fn test_b'), 1, 1]
    expect(['code_a', 'fn test_b', 'code_b', 'test_a'].map((word) => count(mixed, word))).toEqual(expected)
  })
  await fc.assert(property, seeded())
})
