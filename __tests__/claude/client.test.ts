import { expect, test } from 'vitest'
import { createBudget } from '../../src/claude/budget.js'
import { createClaude } from '../../src/claude/client.js'
import { costOf } from '../../src/claude/prices.js'
import { Settings } from '../../src/types/settings.js'
import { API_KEY, fakeClaude } from '../support/claude.js'
import { clientOf } from './harness.js'

const signal = new AbortController().signal
const question = { model: 'claude-sonnet-5-6', system: 'Judge.', prompt: 'Well?', schema: {}, maxTokens: 1000, signal }

test('there is no client without a key', () => {
  expect(createClaude(Settings.parse({}))).toBeUndefined()
})

test('an answer is parsed, and its tokens are priced', async () => {
  const usage = {
    input_tokens: 1000,
    cache_creation_input_tokens: 2000,
    cache_read_input_tokens: 5000,
    output_tokens: 100,
  }
  const { claude } = clientOf(await fakeClaude(() => ({ json: { score: 4 }, usage })))
  expect(await claude.ask(question)).toEqual({ ok: true, value: { score: 4 } })
  expect(claude.usage()).toEqual({ calls: 1, input_tokens: 8000, output_tokens: 100, cost_usd: 0.009 })
})

test('an unknown model costs what the dearest does', () => {
  const tokens = { input_tokens: 1e6, output_tokens: 1e6 }
  expect(['mystery', 'constructor', 'claude-sonnet-5-6-20261001'].map((model) => costOf(model, tokens))).toEqual([
    24, 24, 12,
  ])
})

test('a call that cannot fit is never made', async () => {
  const server = await fakeClaude()
  const answer = await clientOf(server, { max_cost_usd: 0.005 }).claude.ask(question)
  expect(answer).toEqual({ ok: false, overBudget: true, reason: expect.stringContaining('max_cost_usd') })
  expect(server.calls).toEqual([])
})

test('a call waits for those in flight when only they are in its way', async () => {
  const seen: number[] = []
  const server = await fakeClaude(() => void seen.push(claude.usage().calls))
  const { claude } = clientOf(server, { max_cost_usd: 0.015 })
  const answers = await Promise.all([1, 2, 3].map(() => claude.ask(question)))
  expect([answers.map((answer) => answer.ok), seen]).toEqual([
    [true, true, true],
    [0, 1, 2],
  ])
})

test('a hundred questions are in flight at once', async () => {
  let release = (_?: unknown) => {}
  const after = new Promise((resolve) => (release = resolve))
  const server = await fakeClaude(() => {
    if (server.calls.length === 100) release()
    return { after }
  })
  const { claude } = clientOf(server)
  const answers = await Promise.all(Array.from({ length: 100 }, () => claude.ask(question)))
  expect(answers.filter((answer) => answer.ok)).toHaveLength(100)
})

test('the key appears neither in a question nor in a reason', async () => {
  const server = await fakeClaude(() => ({ status: 400, text: `bad header ${API_KEY}` }))
  const answer = await clientOf(server).claude.ask({ ...question, prompt: `The key is ${API_KEY}` })
  expect(JSON.stringify(answer)).toContain('bad header')
  expect(JSON.stringify(answer) + server.sent()).not.toContain(API_KEY)
})

test('after a refused key, nothing more is sent', async () => {
  const server = await fakeClaude(() => ({ status: 401 }))
  const { claude } = clientOf(server)
  await claude.ask(question)
  expect(await claude.ask(question)).toEqual({ ok: false, reason: expect.stringContaining('anthropic_api_key') })
  expect(server.calls).toHaveLength(1)
})

test('an earmark holds back later priorities alone, and an abort ends the wait', async () => {
  const budget = createBudget(1)
  const earmark = budget.earmark(1)
  earmark(0.8)
  const stop = new AbortController()
  const half = { least: 0.2, most: 0.5, signal }
  const [later, stopped] = [
    budget.reserve({ ...half, priority: 2 }),
    budget.reserve({ ...half, priority: 2, signal: stop.signal }),
  ]
  stop.abort()
  expect(await stopped).toBeUndefined()
  const first = await budget.reserve({ ...half, priority: 1 })
  first?.settle(0.75)
  earmark(0)
  expect([first?.dollars, (await later)?.dollars]).toEqual([0.5, 0.25])
})
