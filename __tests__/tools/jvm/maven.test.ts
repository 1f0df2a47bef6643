import { expect, test } from 'vitest'
import { mavenResult } from '../../../src/tools/jvm/maven.js'

test('a long cause is cut between words, since half of a secret would not be masked', () => {
  const stdout = `[ERROR] Could not resolve ${'a '.repeat(285)}${'z'.repeat(40)}`
  const { outcome } = mavenResult({ code: 1, stdout, stderr: '' } as never, { problems: [] })
  expect(outcome).toEqual({ type: 'broken', reason: expect.stringMatching(/a $/) })
})
