import fc from 'fast-check'
import { expect, test } from 'vitest'
import { suggestionFinder } from '../../src/runner/fixes/suggestions.js'
import { seeded } from '../support/fuzz.js'
import { lines } from '../support/repo.js'

const accepted = (before: string[], { start_line, end_line, lines: replacement }) =>
  before.toSpliced(start_line - 1, end_line - start_line + 1, ...replacement)

const suggestionsFor = (before: string[], after: string[], isFormatter: boolean) => {
  const at = suggestionFinder({ path: 'a.js', before: lines(...before), after: lines(...after) }, isFormatter)
  return before.flatMap((_, index) => at(index + 1) ?? [])
}

const someLines = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e', ''), { minLength: 1, maxLength: 12 })

test("any one suggestion of a linter's fix gives the whole fix", () => {
  fc.assert(
    fc.property(someLines, someLines, (before, after) => {
      for (const one of suggestionsFor(before, after, false)) expect(accepted(before, one)).toEqual(after)
    }),
    seeded(),
  )
})

test('no suggestion of a formatter that sorts lines loses or doubles one', () => {
  const words = (all: string[]) => all.filter(Boolean).sort()
  fc.assert(
    fc.property(someLines, (before) => {
      for (const one of suggestionsFor(before, before.toSorted(), true))
        expect(words(accepted(before, one))).toEqual(words(before))
    }),
    seeded(),
  )
})

test("a formatter's edits of layout are suggested one by one", () => {
  expect(suggestionsFor(['a=1', 'b', "c='x'"], ['a = 1', 'b', 'c = "x";'], true)).toEqual([
    { start_line: 1, end_line: 1, lines: ['a = 1'] },
    { start_line: 3, end_line: 3, lines: ['c = "x";'] },
  ])
})
