import type { ChildProcess } from 'node:child_process'
import { expect, test } from 'vitest'
import { CART, completion, draft, frontMatter, graded, judging, STORY, story } from '../support/agents.js'
import { vetgate, vetgateJson } from '../support/cli.js'
import { makeRepo } from '../support/repo.js'

test('the gate judges new research with the bundled scale, and writes no story', async () => {
  const { env, sent } = await judging()
  const repo = makeRepo(CART, { [STORY]: story(draft('535')) })
  const { code, report } = await vetgateJson(repo.dir, ['--checks', 'research'], { env })
  expect([code, report.story, report.checks.research.status, repo.status()]).toEqual([1, 'S-9', 'fail', ''])
  expect(sent()).toContain('can a planner make concrete decisions')
})

test('three processes on one story count three attempts, after a fourth was killed', async () => {
  let victim: ChildProcess | undefined
  const { env } = await judging((call) => {
    if (victim?.kill('SIGKILL')) return graded(call)
    return { text: 'Sorry' }
  })
  const original = story(draft('555'))
  const repo = makeRepo(CART, { [STORY]: original })
  const started = (child: ChildProcess) => {
    victim = child
  }
  await vetgate(repo.dir, ['validate-research', STORY], { env, started })
  expect(repo.read(STORY)).toBe(original)

  await Promise.all([1, 2, 3].map(() => vetgate(repo.dir, ['validate-research', STORY], { env })))
  expect(frontMatter(repo.read(STORY))).toMatchObject({ status: 'blocked', validationAttempts: 3 })
  expect((await vetgate(repo.dir, ['unblock', STORY])).code).toBe(0)
  expect(frontMatter(repo.read(STORY))).toMatchObject({ status: 'ready', validationAttempts: 0 })
})

test("verify passes vetgate's own reports, and fails a false one", async () => {
  const repo = makeRepo(CART, { 'src/codes.ts': 'export const codes = []\n' })
  const settings = ['--test-command', 'exit 0']
  repo.write({
    'own.md': (await vetgate(repo.dir, [...settings, '--format', 'agent'])).stdout,
    'false.md': completion('builder', 'SUCCESS', '### Files Created', '- src/gifts.ts'),
  })
  const own = await vetgateJson(repo.dir, ['verify', 'own.md', ...settings])
  expect([own.code, own.report.checks.claims.reports.length]).toEqual([0, 2])
  const wrong = await vetgate(repo.dir, ['verify', 'false.md', ...settings])
  expect([wrong.code, wrong.stdout]).toEqual([1, expect.stringContaining('src/gifts.ts')])
})
