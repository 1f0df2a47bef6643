import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffLines, hunksBetween, oldLineOf } from '../../src/change/lines.js'
import { editsOf } from '../../src/runner/fixes/format-lines.js'
import { seeded } from '../support/fuzz.js'

const file = fc.array(fc.constantFrom('a', 'b', 'c', 'd', '', '}'), { maxLength: 30 })

test('hunks turn the old lines into the new, and every other line maps to its equal', () => {
  fc.assert(
    fc.property(file, file, (before, after) => {
      const hunks = diffLines(before, after)
      const rebuilt = [...before]
      for (const { oldStart, oldLines, newStart, newLines } of hunks.toReversed())
        rebuilt.splice(oldStart - 1, oldLines, ...after.slice(newStart - 1, newStart - 1 + newLines))
      expect(rebuilt).toEqual(after)
      for (const [index, line] of after.entries()) {
        const old = oldLineOf(hunks, index + 1)
        if (old !== undefined) expect(before[old - 1]).toBe(line)
      }
    }),
    seeded(),
  )
})

test("a fixer's suggestions, all taken, give the fixed file", () => {
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('')
  fc.assert(
    fc.property(file, file, (before, after) => {
      fc.pre(before.length > 0)
      const rebuilt = [...before]
      for (const { start_line, end_line, lines } of editsOf({
        path: 'a',
        before: text(before),
        after: text(after),
      }).toReversed())
        rebuilt.splice(start_line - 1, end_line - start_line + 1, ...lines)
      expect(rebuilt).toEqual(after)
    }),
    seeded(),
  )
})

test('a change of line ends alone changes no line', () => {
  expect(hunksBetween('a\nb\n', 'a\r\nb\r\n')).toEqual([])
})

test('a file with too many edits to align keeps its untouched start and end', () => {
  const numbers = Array.from({ length: 5000 }, (_, index) => String(index))
  expect(diffLines(['top', ...numbers, 'end'], ['top', ...numbers.toReversed(), 'end'])).toEqual([
    { oldStart: 2, oldLines: 5000, newStart: 2, newLines: 5000 },
  ])
})
