import fc from 'fast-check'
import { expect, test } from 'vitest'
import { testFileOf } from '../../src/proof/test-cases.js'
import { weakeningOf } from '../../src/proof/weakening.js'
import { seeded } from '../support/fuzz.js'

const FORMS = {
  py: (body: string) => `def test_add():\n${body.replace(/^/gm, '    ')}\n`,
  js: (body: string) => `test('add', () => {\n${body.replace(/^/gm, '  ')}\n})\n`,
  go: (body: string) => `func TestAdd(t *testing.T) {\n${body.replace(/^/gm, '\t')}\n}\n`,
}

/** The last line of `before` is the one that failed, or in Go the one that reports it. */
function judged(language: keyof typeof FORMS, before: string, after: string) {
  const [old, now] = [before, after].map(
    (body) => testFileOf(`tests/a_test.${language}`, FORMS[language](body)).cases[0],
  )
  return weakeningOf(old, now, before.split('\n').length + (language === 'go' ? 0 : 1))?.split(' is ')[1]
}

const GO = (condition: string, report = 'Errorf') =>
  `if got := Add(2, 3); ${condition} {\n\tt.${report}("got %d", got)\n}`

test.each([
  ['py', 'assert add(2, 3) == 5', 'add(2, 3)', 'removed'],
  ['py', 'assert add(0, 0) == 0\nassert add(2, 3) == 5', 'assert add(0, 0) == 0\n# assert add(2, 3) == 5', 'removed'],
  ['py', 'assert add(2, 3) == 5', 'assert add(2, 3) in (5, -1)', 'loosened'],
  ['py', 'assert add(2, 3) == 5', 'total = add(2, 3)\nassert total is not None', 'loosened'],
  ['py', 'total = add(2, 3)\nassert total == 5', 'total = add(2, 3)\nassert total', 'loosened'],
  ['py', 'assert add(2, 3) == 5', 'assert add(2, 3) == pytest.approx(5, abs=9)', 'loosened'],
  ['py', 'assert add(2, 3) == 5', 'assert True', 'loosened'],
  [
    'py',
    'with pytest.raises(ValueError):\n    add(2, None)',
    'with pytest.raises(Exception):\n    add(2, None)',
    'loosened',
  ],
  ['py', 'assert add(2, 3) == 5', 'return\nassert add(2, 3) == 5', 'caught, or no longer reached'],
  [
    'py',
    'assert add(2, 3) == 5',
    'try:\n    assert add(2, 3) == 5\nexcept AssertionError:\n    pass',
    'caught, or no longer reached',
  ],
  ['js', 'expect(add(2, 3)).toEqual({\n  sum: 5,\n})', 'expect(add(2, 3)).toMatchObject({})', 'loosened'],
  ['js', 'expect(add(2, 3)).toBe(5)', 'if (false) expect(add(2, 3)).toBe(5)', 'caught, or no longer reached'],
  ['go', GO('got != 5'), GO('got > 9'), 'loosened'],
  ['go', GO('got != 5'), GO('got != 5', 'Logf'), 'removed'],
  ['py', 'assert add(2, 3) == 5', 'assert add(2, 0) == 2', undefined],
  ['py', 'a = 3\nassert add(2, a) == 5', 'a = 0\nassert add(2, a) == 2', undefined],
  ['py', 'assert add(2, 3) == 5', 'configure(mode="sum")\nassert add(2, 3) == 5', undefined],
  ['js', 'expect(add(2, 3)).toBe(5)', 'expect(add(2, 3, { exact: true })).toBe(5)', undefined],
] as const)('%s: %j to %j', (language, before, after, verdict) => {
  expect(judged(language, before, after)).toBe(verdict)
})

test('no test is weaker than itself', () => {
  const line = fc.constantFrom('assert f(1', ')', 'try:', 'x = [', ']', 'return', 'assert "(" == y', '.z()', '')
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      expect(judged('py', lines.join('\n'), lines.join('\n'))).toBeUndefined()
    }),
    seeded(),
  )
})
