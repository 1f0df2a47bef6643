import fc from 'fast-check'
import { expect, test } from 'vitest'
import { batchesOf, chunksOf } from '../../src/claude/review/batches.js'
import { changedRows, rowsBetween } from '../../src/claude/review/context/file-diff.js'
import { locateQuote, withoutSpaces } from '../../src/claude/review/findings/locate-quote.js'
import { readReview } from '../../src/claude/review/findings/replies.js'
import { seeded } from '../support/fuzz.js'
import { claim } from './harness.js'

const line = fc.oneof(fc.constantFrom('', '}', '  run()', '...', '+ 1', '12  stop()'), fc.string({ unit: 'binary' }))
const file = fc.array(line, { maxLength: 20 })
const diffOf = (before: string[], after: string[], path = 'a.js') => ({
  path,
  lineCount: after.length,
  rows: rowsBetween({ raw: before, masked: before }, { raw: after, masked: after }),
})

test('the rows of a diff hold both files whole', () => {
  const holdsBoth = (before: string[], after: string[]) => {
    const without = (mark: string) => diffOf(before, after).rows.filter((row) => row.mark !== mark)
    expect(without('+').map((row) => row.text)).toEqual(before)
    expect(without('-').map((row) => [row.line, row.text])).toEqual(after.map((text, at) => [at + 1, text]))
  }
  fc.assert(fc.property(file, file, holdsBoth), seeded())
})

test('true quotes are found at their line, and others are not', () => {
  const isFound = (before: string[], above: string[], below: string[], count: number) => {
    const after = [...above, 'return total', ...below]
    const [diff, quote] = [diffOf(before, after), after.slice(above.length, above.length + count).join('\n')]
    const place = locateQuote(diff, quote, above.length + 1)
    expect(place?.row.line).toBe(above.length + 1)
    expect(withoutSpaces(place?.rows.map((row) => row.text).join('') ?? '')).toContain(withoutSpaces(quote))
    expect(locateQuote(diff, `${quote}\nnever written`, 1)).toBeUndefined()
  }
  fc.assert(fc.property(file, file, file, fc.integer({ min: 1, max: 4 }), isFound), seeded())
})

test('a reply is whole only when it is, wherever it is cut', () => {
  const isRead = (message: string, cut: number, other: string) => {
    const first = `{"findings":[${JSON.stringify(claim({ message }))}`
    const text = `${first},${JSON.stringify(claim())}]}`
    const end = cut % (text.length + 1)
    const { reported, whole } = readReview(text.slice(0, end))
    expect(whole).toBe(end === text.length)
    expect(reported.length).toBeGreaterThanOrEqual(end < first.length ? 0 : 1)
    expect(readReview(other).whole).toBe(false)
  }
  fc.assert(fc.property(fc.string({ unit: 'binary' }), fc.nat(), fc.oneof(fc.json(), fc.string()), isRead), seeded())
})

test('splitting loses no row and repeats none', () => {
  const name = fc.constantFrom('cart.js', 'cart.test.js', 'index.js', 'auth.py')
  const text = fc.oneof(line, fc.constantFrom("import a from './cart'", 'x'.repeat(30_000)))
  const isKept = (files: [string, string[]][]) => {
    const diffs = files.map(([path, after], at) => diffOf([], after, `${at}/${path}`))
    const sent = batchesOf(diffs.flatMap(chunksOf), new Set()).flat()
    for (const diff of diffs)
      expect(sent.flatMap((part) => (part.diff === diff ? part.focus : [])).sort((a, b) => a - b)).toEqual(
        changedRows(diff),
      )
    expect(new Set(sent.map((part) => part.diff)).size).toBe(diffs.length)
  }
  fc.assert(fc.property(fc.array(fc.tuple(name, fc.array(text))), isKept), seeded())
})
