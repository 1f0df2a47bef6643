import { createServer } from 'node:http'
import { connect } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createBudget } from '../../src/claude/budget.js'
import { createClaude } from '../../src/claude/client.js'
import { costOf, priceOf } from '../../src/claude/prices.js'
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

test('a gateway gets its token, and a key its workspace', async () => {
  const server = await fakeClaude()
  const given = {
    anthropic_api_key: undefined,
    anthropic_auth_token: 'gateway-token',
    anthropic_workspace_id: 'wrkspc_1',
  }
  await clientOf(server, given).claude.ask(question)
  expect(server.calls[0].headers).toMatchObject({
    authorization: 'Bearer gateway-token',
    'anthropic-workspace-id': 'wrkspc_1',
  })
})

test("requests go through the runner's proxy, unless no_proxy names the host", async () => {
  const server = await fakeClaude()
  const { host, port } = new URL(server.settings.anthropic_base_url)
  const tunnels = []
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url)
    const upstream = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    socket.pipe(upstream).pipe(socket)
    onTestFinished(() => void [socket.destroy(), upstream.destroy()])
  })
  await new Promise<void>((ready) => proxy.listen(0, '127.0.0.1', ready))
  onTestFinished(() => void [proxy.close(), vi.unstubAllEnvs()])
  vi.stubEnv('http_proxy', `http://127.0.0.1:${(proxy.address() as { port: number }).port}`)
  for (const direct of ['other.test', '127.0.0.1']) {
    vi.stubEnv('no_proxy', direct)
    expect((await clientOf(server).claude.ask(question)).ok).toBe(true)
    expect(tunnels).toEqual([host])
  }
})

test('a spend limit is named, and not retried', async () => {
  const server = await fakeClaude(() => ({ status: 429, headers: { 'x-should-retry': 'false' } }))
  const { claude } = clientOf(server)
  for (const _ of [1, 2])
    expect(await claude.ask(question)).toEqual({ ok: false, reason: expect.stringContaining('spend limit') })
  expect(server.calls).toHaveLength(1)
})

test.each([
  ['mystery', 60],
  ['constructor', 60],
  ['claude-sonnet-5-6-20261001', 12],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 6],
  ['claude-fable-5-2', 48],
  ['claude-haiku-5-5', 3],
  ['in-house', 7],
])('a million tokens in and out of %s cost $%d', (model, dollars) => {
  const price = priceOf(model, { 'in-house': { input: 3, output: 4 } })
  expect(costOf(price, { input_tokens: 1e6, output_tokens: 1e6 })).toBeCloseTo(dollars)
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
