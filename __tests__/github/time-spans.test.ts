import { expect, test } from 'vitest'
import { timeSpans } from '../../src/github/time-spans.js'

test('a request that fails inside a longer one does not hide it, and a gap is not counted', () => {
  const lost = timeSpans()
  lost.add(8, 9)
  lost.add(0, 9)
  expect(lost.total()).toBe(9)
  lost.add(5, 10)
  lost.add(100, 102)
  expect(lost.total()).toBe(12)
})
