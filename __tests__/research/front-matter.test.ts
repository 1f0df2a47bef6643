import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { withFrontMatter } from '../../src/research/story/front-matter.js'
import { seeded } from '../support/fuzz.js'
import { lines } from '../support/repo.js'

const wrapped = (...yaml: string[]) => lines('---', ...yaml, '---', 'Body', '---')

test('a word is replaced inside its quotes and before its comment', () => {
  expect(withFrontMatter(wrapped("status:   'ready'  # triage", 'count: 1'), { status: 'blocked', count: 2 })).toBe(
    wrapped("status:   'blocked'  # triage", 'count: 2'),
  )
})

test('a nested value is replaced or removed, and the comment below it stays', () => {
  const text = wrapped('last:', '  note: |-', '    one', '    two', '# Kept', 'id: 1')
  expect(withFrontMatter(text, { last: { note: 'no' } })).toBe(wrapped('last:', '  note: "no"', '# Kept', 'id: 1'))
  expect(withFrontMatter(text, { last: undefined })).toBe(wrapped('# Kept', 'id: 1'))
})

test('front matter in braces, and indented front matter', () => {
  expect(withFrontMatter(wrapped('{ id: 1 }'), { count: 2 })).toBe(wrapped('{ id: 1, count: 2 }'))
  expect(withFrontMatter(wrapped('  id: 1'), { last: { a: 1 } })).toBe(wrapped('  id: 1', '  last:', '    a: 1'))
})

test('a change that would alter another key is refused', () => {
  expect(withFrontMatter(wrapped('status: &now ready', 'earlier: *now'), { status: 'blocked' })).toBeUndefined()
})

test('a state update changes nothing else in a story', () => {
  const entries = [
    'id: S-1   # the key',
    'title: >-\n  A folded\n  title',
    'created: "2026-02-03"',
    'labels:\n- a\n-   [b,   c]',
    '# A comment',
    '',
    'priority: 0x10',
    'notes: |+\n  kept\n',
    'nested:\n    deep: {a: 1}\n    # indented comment',
    'empty:',
    'é: ü',
  ]
  const feedback = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .array(fc.constantFrom('\n', '---', ' ', '#', ': ', '\r', '\t', '"', 'no', '...', '\u2028', '\u0085'))
      .map((all) => all.join('')),
  )
  const state = fc.record({
    validationAttempts: fc.nat(3),
    blocked_reason: feedback,
    validationHistory: fc.array(fc.record({ factual: fc.nat(5), feedback }, { noNullPrototype: true }), {
      maxLength: 3,
    }),
  })
  const saved = fc.record({
    yaml: fc.shuffledSubarray([...entries, 'status: ready # triage'], { minLength: entries.length + 1 }),
    body: fc.string({ unit: 'grapheme' }),
    eol: fc.constantFrom('\n', '\r\n'),
    ascii: fc.boolean(),
  })
  fc.assert(
    fc.property(saved, fc.array(state, { minLength: 1, maxLength: 3 }), ({ yaml, body, eol, ascii }, states) => {
      const original = wrapped(...yaml).replaceAll('\n', eol) + body
      const valuesOf = (text: string) => parse(text.split(`${eol}---${eol}`)[0] + eol)
      let text = original
      for (const next of states) {
        text = withFrontMatter(text, { ...next, status: 'blocked' }, ascii) as string
        expect(valuesOf(text)).toEqual({ ...valuesOf(original), ...next, status: 'blocked' })
      }
      const removed = { validationAttempts: undefined, blocked_reason: undefined, validationHistory: undefined }
      expect(withFrontMatter(text, { ...removed, status: 'ready' })).toBe(original)
    }),
    seeded(),
  )
})
