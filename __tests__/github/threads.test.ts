import { expect } from 'vitest'
import { readPullRequest } from '../../src/github/read-pull-request.js'
import { publishThreads } from '../../src/github/threads/publish.js'
import { pullDiff } from '../../src/github/threads/pull-diff.js'
import { pullEvent } from '../support/action.js'
import { loopbackGitHub } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'
import { aFinding, aReport } from '../support/made-reports.js'
import { lines, makeRepo } from '../support/repo.js'

const repo = makeRepo(
  { 'old.js': 'old\n' },
  { 'a.js': lines(...Array.from({ length: 40 }, (_, n) => `line ${n + 1}`)) },
)

async function pullRequest() {
  const github = await loopbackGitHub()
  Object.assign(github, { dir: repo.dir, pull: pullEvent(repo).payload.pull_request })
  const head = github.pull.head.sha
  const diff = pullDiff({ root: repo.dir, forkPoint: repo.git('rev-parse', 'main'), head })
  function publish(findings, { name = 'vetgate', reviewers = ['builtin', 'claude'] } = {}) {
    const report = aReport(findings)
    Object.assign(report.checks.code_review, { reviewers })
    return publishThreads(github.api(), report, { name, pull: 2, head, run: 1, started: 0 }, diff)
  }
  const shown = () => github.reviewComments.map(({ body }) => body.slice(body.indexOf('\n') + 1))
  return { github, publish, shown }
}

const bug = (more = {}) =>
  aFinding({ check: 'code_review', source: 'claude', blocking: false, message: 'Off by one.', ...more })
const replacing = (line: number, text: string) => ({ suggestion: { start_line: line, end_line: line, lines: [text] } })

test('only a new finding from medium up, on a line of the diff, gets a thread, and only once', async () => {
  const { github, publish, shown } = await pullRequest()
  const findings = [
    bug(),
    bug({ severity: 'low', ...replacing(2, 'x') }),
    bug({ origin: 'existing' }),
    bug({ path: 'old.js' }),
    bug({ source: 'builtin', rule: 'skipped-test' }),
    aFinding(),
  ]
  for (const _ of [1, 2]) await publish(findings)
  expect([github.reviews.length, shown()]).toEqual([1, [expect.stringContaining(findings[0].id)]])
})

test('a run opens at most 15 threads, and closes them in three requests', async () => {
  const { github, publish } = await pullRequest()
  github.mayResolve = true
  await publish(Array.from({ length: 30 }, (_, at) => bug({ line: at + 1 })))
  github.requests.length = 0
  await publish([])
  expect(github.reviewComments.map(({ resolved }) => resolved)).toEqual(Array(15).fill(true))
  expect(github.requests.filter((route) => !route.startsWith('GET'))).toHaveLength(1 + 3)
})

test('a thread says that it is fixed, and opens again when its finding is back', async () => {
  const { publish, shown } = await pullRequest()
  await publish([bug()])
  const [open] = shown()
  await publish([], { reviewers: ['builtin'] })
  await publish([], { name: 'another gate' })
  expect(shown()).toEqual([open])
  await publish([])
  expect(shown()).toEqual([expect.stringMatching(/^✅ \*\*Fixed\*\*.*\n\n> .*Off by one\.$/)])
  await publish([bug()])
  expect(shown()).toEqual([open])
})

test('a suggestion is withdrawn when its replacement changes, and one that changes nothing is not made', async () => {
  const { publish, shown } = await pullRequest()
  const [first, idle] = [aFinding(replacing(3, 'first')), aFinding(replacing(4, 'line 4'))]
  await publish([first, idle, { ...bug(), ...replacing(1, 'mended') }])
  await publish([{ ...first, ...replacing(3, 'second') }, idle, bug()])
  expect(shown().map((text) => /suggestion\n(\w+)|Withdrawn/.exec(text)?.[0])).toEqual([
    undefined,
    'Withdrawn',
    'suggestion\nsecond',
  ])
})

test('an unchecked replacement says so', async () => {
  const { publish, shown } = await pullRequest()
  await publish([bug({ suggestion: { ...replacing(1, 'mended').suggestion, unchecked: true } })])
  expect(shown()[0]).toContain('was not checked')
})

test("a reply waives its thread's finding, unless the reply or the thread was edited", async () => {
  const { github, publish } = await pullRequest()
  const findings = [1, 2, 3, 4].map((line) => bug({ line }))
  await publish(findings)
  const [plain, submittedLater, edited, redirected] = github.reviewComments
  const later = { updated_at: '2099-01-01T00:00:00Z' }
  github.reply('reviewer', plain, '/vetgate waive only staff get here')
  github.reply('reviewer', submittedLater, '/vetgate waive part of a review', later)
  github.reply('reviewer', edited, '/vetgate waive put in later', { ...later, editor: 'Codertocat' })
  github.reply(
    'reviewer',
    Object.assign(redirected, later, { editor: 'Codertocat' }),
    '/vetgate waive meant for another',
  )
  const { waivers } = await readPullRequest(github.api, { number: 2, author: 'Codertocat' }, 'vetgate')
  expect(waivers.filter(({ id }) => findings.some((finding) => finding.id === id))).toEqual([
    { id: findings[1].id, by: 'reviewer', reason: 'part of a review' },
    { id: findings[0].id, by: 'reviewer', reason: 'only staff get here' },
  ])
})
