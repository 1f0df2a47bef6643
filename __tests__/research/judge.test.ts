import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { memorySnapshot } from '../../src/change/memory-snapshot.js'
import type { Claude } from '../../src/claude/client.js'
import { citationChecker } from '../../src/research/citations.js'
import { createJudge } from '../../src/research/judge.js'
import { readStory, type Story } from '../../src/research/story/story.js'
import { CART, draft, graded, judging, story } from '../support/agents.js'

const evidence = async (research: string, files: Record<string, string> = {}) =>
  (await citationChecker(async () => memorySnapshot({ ...CART, ...files }))(research)).text

async function judge(research: string, script = graded, files = {}, timeLimitMs?: number) {
  const api = await judging(script)
  const { claude, signal } = api.input()
  const snapshot = async () => memorySnapshot({ ...CART, ...files })
  const ask = createJudge({ claude: claude as Claude, model: 'claude-haiku-5-5', snapshot, signal, timeLimitMs })
  return { judged: await ask(readStory(story(research)) as Story), sent: api.sent() }
}

test.each([
  ['See src/cart.ts:2.', '- src/cart.ts:2: exists\n  2|   return sum(items)\n  3| }'],
  ['src/cart.ts:1-2', '- src/cart.ts:1-2: exists\n  1| export function total(items) {\n  2|   return sum(items)'],
  ['`Coupons.ts` does it', '- Coupons.ts: no such file'],
  [
    '`cart.ts` has `sum(items)` and `Codes.apply()`',
    '- cart.ts: exists as src/cart.ts\n\nNames:\n- sum: occurs at src/cart.ts:2\n- Codes.apply: in no cited file',
  ],
  ['`./cart.ts#L3-L9`', '- cart.ts:3-9: exists as src/cart.ts, and ends at line 3\n  3| }'],
  ['`cart.ts` (line 3)', '- cart.ts:3: exists as src/cart.ts\n  3| }'],
  ['cart.ts:40', '- cart.ts:40: exists as src/cart.ts, but has only 3 lines'],
  ['Create `src/codes.ts`', '- src/codes.ts: no such file'],
  ['index.ts:1', '- index.ts:1: 2 files have this name, such as a/index.ts, b/index.ts'],
  ['`my notes.txt`', '- my notes.txt: exists'],
  ['.env:1', '- .env:1: exists; its lines are not shown'],
  ['Node.js and/or story.title, e.g. https://example.com/src/cart.ts', 'The research cites no file.'],
])('the citation in %j', async (research, expected) => {
  const files = { 'a/index.ts': '', 'b/index.ts': '', 'my notes.txt': '', '.env': 'A=b\n' }
  expect(await evidence(research, files)).toBe(expected)
})

test('the lowest score decides, and feedback names each weak dimension', async () => {
  expect((await judge(draft('444'))).judged).toMatchObject({ result: { passed: true } })
  const { judged } = await judge(draft('553'))
  expect(judged).toMatchObject({
    result: { passed: false, feedback: expect.stringMatching(/Why relevant.*\n.*Improve relevant/) },
  })
  expect(JSON.stringify(judged)).not.toContain('Why factual')
})

test('long research is cut, and the result says so', async () => {
  const { judged, sent } = await judge(draft('555', `${'word '.repeat(9000)}The very end.`))
  expect(judged).toMatchObject({
    result: { passed: true, truncated: true, feedback: expect.stringContaining('truncated') },
  })
  expect(sent).not.toContain('The very end')
})

test('no secret reaches the judge, from the research or from the middle of a cited key', async () => {
  const pem = () =>
    generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs1', format: 'pem' }).toString()
  const [pasted, cited] = [pem(), pem()]
  const { sent } = await judge(draft('555', `keys.txt:3-4\n${pasted}`), graded, { 'keys.txt': cited })
  expect(sent).toContain('keys.txt:3-4: exists')
  for (const key of [pasted, cited]) expect(sent).not.toContain(key.split('\n')[2])
})

test("a cited file's credential is masked where the research repeats it", async () => {
  const value = `k${randomBytes(15).toString('base64url').replace(/[_-]/g, 'Q')}7z`
  const files = { 'src/mail.ts': `export const apiKey = '${value}'\n` }
  const { sent } = await judge(draft('555', `src/mail.ts signs in with \`${value}\`.`), graded, files)
  expect(sent).toContain('signs in with')
  expect(sent).not.toContain(value)
})

test('a score off the scale, and a judge that never answers, are crashes', async () => {
  expect((await judge(draft('595'))).judged).toEqual({ is: 'crashed', reason: expect.stringContaining('0 to 5') })
  expect((await judge(draft('555'), () => ({ breaks: 'stall' }), {}, 200)).judged).toEqual({
    is: 'crashed',
    reason: 'it timed out after 0.2 seconds',
  })
})

test("the wait for the budget is not held against the judge's time limit", async () => {
  const { claude, signal } = (await judging()).input() as { claude: Claude; signal: AbortSignal }
  const held = claude.budget.earmark(-1)
  held(Number.POSITIVE_INFINITY)
  const waiting = vi.spyOn(claude, 'ask')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const ask = createJudge({ claude, model: 'claude-haiku-5-5', snapshot: async () => memorySnapshot(CART), signal })
  const judged = ask(readStory(story(draft('555'))) as Story)
  await vi.waitUntil(() => waiting.mock.calls.length > 0, 30_000)
  vi.advanceTimersByTime(60_000)
  vi.useRealTimers()
  held(0)
  expect(await judged).toMatchObject({ is: 'scored', result: { passed: true } })
})
