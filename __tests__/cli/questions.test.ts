import { PassThrough } from 'node:stream'
import { expect, test } from 'vitest'
import { progressView } from '../../src/cli/progress.js'
import { questionsFor } from '../../src/cli/questions.js'
import { PLAIN } from '../../src/render/text/screen.js'
import type { Finding } from '../../src/types/finding.js'

const FINDING: Finding = {
  id: '9f2c41ab07de',
  check: 'security_review',
  rule: 'sql-injection',
  severity: 'critical',
  path: 'db.js',
  line: 5,
  message: 'SQL injection',
  blocking: true,
  origin: 'new',
}

function person(typed?: string) {
  const [input, output, interrupt] = [new PassThrough(), new PassThrough(), new AbortController()]
  if (typed !== undefined) input.end(typed)
  const view = progressView(output as unknown as NodeJS.WriteStream, false)
  const questions = questionsFor({ input, output, screen: PLAIN, view, signal: interrupt.signal })
  return { ...questions, interrupt, seen: () => String(output.read()) }
}

test.each([
  ['s\n', 'skip'],
  ['ABORT\r\n', 'abort'],
  ['fix now\n\n', 'fix'],
  ['\nwhat\nskip\n', 'skip'],
  ['f\n', 'abort'],
  ['', 'abort'],
])('typing %j at a critical finding means %s', async (typed, meant) => {
  const { critical, seen } = person(typed)
  expect(await critical(FINDING)).toBe(meant)
  expect(seen()).toMatch(/db\.js:5\n +SQL injection/)
})

test('a language is read by any of its names, and Enter gives none', async () => {
  expect(await person('cobol\nTS\n').language()).toBe('javascript')
  expect(await person('\npython\n').language()).toBeUndefined()
})

test('two questions at once are asked in turn', async () => {
  const { goOn, seen } = person('\nn\n')
  expect(await Promise.all([goOn('Build fails.'), goOn('Tests fail.')])).toEqual([true, false])
  expect(seen()).toMatch(/Build fails.*Go on.*Tests fail.*Go on/s)
})

test('an interrupt ends the wait for an answer', async () => {
  const { critical, interrupt } = person()
  const answer = critical(FINDING)
  setImmediate(() => interrupt.abort())
  expect(await answer).toBe('abort')
})
