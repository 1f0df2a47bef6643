import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lexFile } from '../../src/scanner/lexer.js'
import { testsIn } from '../../src/scanner/review/test-cases.js'
import { seeded } from '../support/fuzz.js'

const EXTENSIONS = 'js py go rs rb java php cs kt swift'.split(' ')

test.each([
  ['a.js', 'a(/["\']/, `x${b(`y`)}x`) // x\nc("x\\"x") /* x\nx */ d / e / f', 'a c d e f'],
  ['a.py', 'a("""x\n# x""") # x\nb(\'x\')', 'a b'],
  ['a.rs', 'a::<\'b>(r#"x"x"#, \'"\', c)', 'a b c'],
  ['a.rb', 'a(<<~X)\n  x\nX\n=begin\nx\n=end\nb %w[x x]', 'a b'],
  ['a.cs', 'a(@"x\\", b)', 'a b'],
  ['a.php', '#[a]\nb("x\nx"); # x', 'a b'],
])('%s: only code is left', (path, text, words) => {
  expect(lexFile(path, text).code.match(/\w+/g).join(' ')).toBe(words)
})

test('blanking moves nothing, and every test is on a line of the file', () => {
  const piece = fc.constantFrom(
    ...'" \' ` """ \\ / * # \n \r\n ${ } a <<~A A r#" it( @Test ( )'.split(' '),
    'void a(',
    'def test',
  )
  const shape = (text) => text.replace(/[^\r\n]/g, '.')
  fc.assert(
    fc.property(fc.constantFrom(...EXTENSIONS), fc.array(piece, { maxLength: 40 }), (extension, pieces) => {
      const text = pieces.join('')
      const source = lexFile(`test/a.${extension}`, text)
      expect([shape(source.code), shape(source.comments)]).toEqual([shape(text), shape(text)])
      for (const { line } of testsIn(source)) expect(line).toBeLessThanOrEqual(text.split('\n').length)
    }),
    seeded(),
  )
})

test.each(EXTENSIONS)('a huge unclosed string in .%s is blanked', (extension) => {
  expect(lexFile(`a.${extension}`, `"${'a\\"'.repeat(300_000)}`).code).not.toContain('a')
})
