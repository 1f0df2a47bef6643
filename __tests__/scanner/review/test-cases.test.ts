import { expect, test } from 'vitest'
import { testCasesIn } from '../../../src/scanner/review/test-cases.js'
import { lines } from '../../support/repo.js'

const ranges = (path, ...text) =>
  testCasesIn(path, lines(...text)).map(({ name, firstLine, line, lastLine }) => [name, firstLine, line, lastLine])

test('a test has its decorators, and not the blank lines after it', () => {
  const first = ['@mark.parametrize(', '    "a", [1],', ')', 'def test_a(a):', '    assert a', '']
  expect(ranges('checks.py', ...first, 'def test_b():', '    f()')).toEqual([
    ['test_a', 1, 4, 5],
    ['test_b', 7, 7, 8],
  ])
})

test('a test has its subtests and its closing brace', () => {
  expect(ranges('a.js', 'test("all", (t) => {', '  t.test("one", () => {', '  })', '})', 'f()')).toEqual([
    ['all', 1, 1, 4],
    ['one', 2, 2, 3],
  ])
})

test("a test on one line does not take its module's closing brace", () => {
  expect(ranges('a.rs', 'mod tests {', '  #[ignore]', '  #[test]', '  fn a() {}', '}')).toEqual([['a', 2, 4, 4]])
})
