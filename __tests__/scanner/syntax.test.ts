import { expect, test } from 'vitest'
import { functionRanges, syntaxErrors } from '../../src/scanner/syntax.js'

test('syntax errors are counted where there is a grammar', async () => {
  expect(await syntaxErrors('a.py', 'def f():\n  pass\n')).toBe(0)
  expect(await syntaxErrors('a.ts', 'f(1;\n')).toBe(1)
  expect(await syntaxErrors('a.txt', 'f(1;\n')).toBeUndefined()
  expect(await syntaxErrors('a.js', `${'['.repeat(5000)}${']'.repeat(5000)}`)).toBeUndefined()
})

test('functions are listed with their lines, nested ones too', async () => {
  expect(await functionRanges('a.js', '// 😀\nfunction f() {\n  g(() => 1)\n}\n')).toEqual([
    { start: 2, end: 4 },
    { start: 3, end: 3 },
  ])
  expect(await functionRanges('a.txt', 'function f() {}')).toEqual([])
})
