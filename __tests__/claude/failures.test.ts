import { expect, test } from 'vitest'
import { reviewWithClaude } from '../../src/claude/review/review.js'
import { fakeClaude, type Scripted } from '../support/claude.js'
import { makeRepo } from '../support/repo.js'
import {
  claim,
  constants,
  inputFor,
  manyFiles,
  places,
  README,
  REMOVE,
  reporting,
  review,
  statuses,
} from './harness.js'

const notes = makeRepo(README, { 'notes.js': REMOVE })

test.each<[Scripted, string, number]>([
  [{ stop: 'refusal' }, 'refused to answer', 1],
  [{ stop: 'max_tokens', text: '{"findings":[' }, 'cut off', 2],
  [{ stop: 'model_context_window_exceeded' }, 'context window', 2],
  [{ stop: 'schema_enforcement_failed' }, 'schema_enforcement_failed', 2],
  [{ text: 'All good.' }, 'not the JSON', 2],
  [{ json: { findings: [{ severity: 'critical' }] } }, 'not the JSON', 2],
  [{ status: 401 }, 'anthropic_api_key', 1],
  [{ status: 404 }, 'claude-sonnet-5-6 is unknown or retired', 1],
  [{ status: 529 }, 'unavailable', 3],
  [{ status: 429 }, 'rate limit', 9],
  [{ breaks: 'error' }, 'broke off', 3],
  [{ tools: [{ name: 'list_files', input: {} }] }, 'no answer in 9 turns', 9],
])('%j makes the review incomplete', async (reply, reason, calls) => {
  const server = await fakeClaude(() => reply)
  const result = await review(notes, server)
  expect(result.incomplete).toContain(reason)
  expect([result.files[0]?.status, server.calls.length]).toEqual(['failed', calls])
})

test.each<Scripted>([
  { breaks: 'error' },
  { breaks: 'hang-up' },
  { breaks: 'stall' },
  { text: '{' },
  { status: 429 },
  { stop: 'pause_turn' },
])('after %j once, the review completes', async (reply) => {
  const server = await fakeClaude((call) => (server.calls.length === 1 ? reply : reporting([claim()])(call)))
  const result = await review(notes, server, {
    given: { timeout_seconds: 'breaks' in reply && reply.breaks === 'stall' ? 24 : 300 },
  })
  expect([result.incomplete, places(result)]).toEqual([undefined, ['notes.js:2 blocks']])
})

test('a retry near the ceiling does not wait for money that it holds itself', async () => {
  const server = await fakeClaude(() => (server.calls.length === 1 ? { breaks: 'error' } : {}))
  const result = await review(notes, server, { given: { max_cost_usd: 0.3, timeout_seconds: 60 } })
  expect(result.incomplete).toBeUndefined()
})

test('timeout_seconds ends a stalled review', async () => {
  const result = await review(notes, await fakeClaude(() => ({ breaks: 'stall' })), { given: { timeout_seconds: 0.3 } })
  expect(result.incomplete).toContain('timeout_seconds')
})

test('an abort returns what was found', async () => {
  const stop = new AbortController()
  const server = await fakeClaude((call) => {
    if (call.kind === 'verification') stop.abort()
    return reporting([claim()], { breaks: 'stall' })(call)
  })
  const result = await review(notes, server, { signal: stop.signal })
  expect([places(result), result.incomplete]).toEqual([['notes.js:2 blocks'], expect.stringContaining('stopped')])
})

test('with no scan, nothing is sent', async () => {
  const server = await fakeClaude()
  const input = await inputFor(notes, server)
  const result = await reviewWithClaude({ ...input, scan: Promise.reject(new Error('the scanner crashed')) })
  expect([result.incomplete, server.calls]).toEqual([expect.stringContaining('scanner crashed'), []])
})

test('the whole findings of a cut-off reply are kept', async () => {
  const text = `{"findings":[${JSON.stringify(claim())},{"path":"no`
  const result = await review(
    notes,
    await fakeClaude(({ kind }) => (kind === 'review' ? { stop: 'max_tokens', text } : {})),
  )
  expect([places(result), statuses(result)]).toEqual([['notes.js:2 blocks'], { 'notes.js': 'failed' }])
})

test('a refusal is narrowed to the file that causes it', async () => {
  const server = await fakeClaude(({ text }) => (text.includes('p2_0') ? { stop: 'refusal' } : {}))
  const { files } = await review(makeRepo(README, manyFiles(6, 2)), server)
  expect(files.filter((file) => file.status !== 'reviewed').map((file) => file.path)).toEqual(['part2.txt'])
})

test('a file that is too long is split until all of it is read', async () => {
  const tooLong = (tokens: number) => tokens > 6000
  const server = await fakeClaude(({ tokens }) => (tooLong(tokens) ? { status: 400, text: 'prompt is too long' } : {}))
  const result = await review(makeRepo(README, { 'big.txt': constants('big', 2500) }), server)
  const read = server.calls.flatMap((call) => (tooLong(call.tokens) ? [] : (call.text.match(/big_\d+/g) ?? [])))
  expect([statuses(result), new Set(read).size]).toEqual([{ 'big.txt': 'reviewed' }, 2500])
})
