import { expect } from 'vitest'
import { readJob } from '../../src/action/job.js'
import { createPublisher } from '../../src/action/publisher.js'
import { errorReport } from '../../src/types/checks/table.js'
import { payloadOf, pullEvent } from '../support/action.js'
import { BOT, loopbackGitHub } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'
import { aFinding, aReport, manyFindings } from '../support/made-reports.js'
import { lines, makeRepo } from '../support/repo.js'

/** Begins a run on the pull request, and returns the function that publishes it. */
async function begin(github, { run = 1, head = '', fork = false, token = '', ...settings } = {}) {
  github.pull ??= payloadOf('pull_request').pull_request
  if (head) github.pull.head.sha = head.repeat(40)
  const event = { kind: 'pull', name: 'pull_request', pull: github.pull, head: github.pull.head.sha, fork } as const
  const job = readJob({ GITHUB_RUN_ID: String(run), GITHUB_SERVER_URL: github.url })
  const publisher = createPublisher(github.api, event, job, new AbortController().signal, token)
  const target = { name: 'vetgate', comment: true, head: event.head, ...settings }
  const state = await publisher.begin(target)
  return Object.assign((report) => publisher.publish(report, target), { state, cancel: publisher.cancel })
}
const publish = async (github, report, options?) => (await begin(github, options))(report)

test('an ordinary run takes a handful of requests', async () => {
  const github = await loopbackGitHub()
  const findings = [aFinding({ blocking: false, origin: 'existing' }), aFinding({ line: 2, end_line: 3, column: 4 })]
  expect(await publish(github, aReport(findings))).toEqual({ warnings: [], annotations: [] })
  expect(github.checkRuns).toMatchObject([
    { name: 'vetgate report', conclusion: 'failure', annotations: [{ start_line: 2 }] },
  ])
  expect(github.requests).toHaveLength(11)
})

test('5,000 findings take few writes, and the worst is annotated first', async () => {
  const github = await loopbackGitHub()
  const wide = manyFindings(5000, { message: '未'.repeat(200), rule: '未'.repeat(300) })
  const { warnings } = await publish(github, aReport([...wide, aFinding({ severity: 'critical', path: 'z.js' })]))
  expect([warnings, github.checkRuns[0].annotations.length, github.checkRuns[0].annotations[0].path]).toEqual([
    [],
    500,
    'z.js',
  ])
  expect(github.requests.filter((route) => !route.startsWith('GET'))).toHaveLength(13)
  expect(github.comments[0].body).toContain('5,001')
})

for (const after of [true, undefined])
  test(`a write that fails ${after ? 'after' : 'before'} it took effect is there once`, async () => {
    const github = await loopbackGitHub()
    const failing = { 'POST /check-runs': 1, 'POST /issues/*/comments': 1, 'PATCH /check-runs/*': 3 }
    github.trouble = (route) =>
      github.requests.filter((one) => one === route).length === failing[route] ? { status: 502, after } : undefined
    expect((await publish(github, aReport(manyFindings(120)))).warnings).toEqual([])
    expect([github.checkRuns.length, github.comments.length, github.checkRuns[0].annotations.length]).toEqual([
      1, 1, 120,
    ])
  })

test('a check run whose text is refused still closes', async () => {
  const github = await loopbackGitHub()
  github.failOnce('PATCH /check-runs/*', { status: 422 })
  await publish(github, aReport())
  expect(github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'success' }])
})

test('refused writes name their permissions and hand the annotations back', async () => {
  const github = await loopbackGitHub()
  github.refuseWrites()
  const { warnings, annotations } = await publish(github, aReport([aFinding()]), { fork: true })
  expect(warnings.sort()).toEqual([
    expect.stringMatching(/checks: write.*fork/),
    expect.stringContaining('pull-requests: write'),
  ])
  expect(annotations).toHaveLength(1)
})

test('a personal token is told that it cannot write check runs', async () => {
  const github = await loopbackGitHub()
  github.trouble = (route) => (route === 'POST /check-runs' ? { status: 403 } : undefined)
  expect((await publish(github, aReport(), { token: 'github_pat_' })).warnings).toEqual([
    expect.stringContaining('no personal token'),
  ])
})

test('the comment says what is new and fixed since the last push, on a re-run too', async () => {
  const github = await loopbackGitHub()
  const [gone, kept, added] = ['gone', 'kept', 'added'].map((message) => aFinding({ message }))
  await publish(github, aReport([gone, kept]), { head: 'a' })
  for (const _ of [1, 2]) {
    await publish(github, aReport([kept, added]), { head: 'b', run: 2 })
    expect(github.comments).toHaveLength(1)
    expect(github.comments[0].body).toMatch(
      /^[^🆕]*🆕[^\n]*<br>added[^🆕]*`aaaaaaa`\): 1 new, 1 fixed\n\n- Fixed: `a.js:1` gone\n/u,
    )
  }
})

test("another's copy of the comment is neither edited nor believed, and two names stay apart", async () => {
  const github = await loopbackGitHub()
  const reviews = [{ v: 1, check: 'code_review', salt: 's', clean: '', results: [] }]
  github.viewer = { login: 'other-app[bot]', type: 'Bot' }
  await publish(github, aReport([], { memory: { reviews } }))
  await publish(github, aReport())
  expect((await begin(github)).state.memory).toEqual({ reviews })

  github.viewer = BOT
  expect((await begin(github)).state.memory).toEqual({})
  for (const name of ['vetgate', 'vetgate -->', 'vetgate']) await publish(github, aReport([aFinding()]), { name })
  expect(github.comments.map(({ body }) => body.includes('passed'))).toEqual([true, false, false])
})

test('a slower, older run leaves the comment to the newer one', async () => {
  const github = await loopbackGitHub()
  const older = await begin(github, { head: 'a', run: 1 })
  await publish(github, aReport(), { head: 'b', run: 2 })
  expect((await older(aReport([aFinding()]))).warnings).toEqual([expect.stringContaining('newer')])
  // A re-run of the old event, when the pull request itself cannot be read.
  github.trouble = (route) => (route === 'GET /pulls/*' ? { status: 403 } : undefined)
  await publish(github, aReport([aFinding()]), { head: 'a', run: 1 })
  expect(github.comments.map(({ body }) => body.includes('passed'))).toEqual([true])
  expect(github.checkRuns.map(({ status }) => status)).toEqual(['completed', 'completed', 'completed'])
})

test('two comments left by a race become one', async () => {
  const github = await loopbackGitHub()
  await publish(github, aReport())
  github.comments.push({ ...github.comments[0], id: 1e9 })
  await publish(github, aReport())
  expect(github.comments).toHaveLength(1)
})

test('a shard writes nothing, and comment: false only a check run', async () => {
  const github = await loopbackGitHub()
  await publish(github, aReport([aFinding()]), { shard: '1/2' })
  expect(github.requests.filter((route) => !route.startsWith('GET'))).toEqual([])
  await publish(github, aReport([aFinding()]), { comment: false })
  expect([github.checkRuns.length, github.comments.length]).toEqual([1, 0])
})

test('suggestions stay inside one hunk of a renamed file, and are made once', async () => {
  const numbers = Array.from({ length: 40 }, (_, n) => `line ${n + 1}`)
  const repo = makeRepo(
    { 'old.js': lines(...numbers) },
    { 'old.js': null, 'a.js': lines(...numbers.with(9, 'x').with(19, 'y')) },
  )
  const github = await loopbackGitHub()
  Object.assign(github, { dir: repo.dir, pull: pullEvent(repo).payload.pull_request })
  const diff = { root: repo.dir, forkPoint: repo.git('rev-parse', 'main'), head: github.pull.head.sha }
  const replace = (start_line, end_line, ...lines) => aFinding({ suggestion: { start_line, end_line, lines } })
  const report = aReport([
    replace(10, 20, 'two hunks'),
    replace(30, 30, 'outside'),
    replace(9, 10, '```'),
    replace(10, 10, 'overlap'),
    replace(23, 23),
  ])
  github.failOnce('POST /pulls/*/reviews', { status: 502, after: true })
  for (const _ of [1, 2]) expect((await publish(github, report, { diff })).warnings).toEqual([])
  expect(github.reviews).toHaveLength(1)
  expect(github.reviewComments.map(({ start_line, line, body }) => [start_line, line, body.split('\n\n')[1]])).toEqual([
    [9, 10, '````suggestion\n```\n````'],
    [undefined, 23, '```suggestion\n```'],
  ])
})

const reviewed = (check: string, salt: string) => ({ v: 1, check, salt, clean: '', results: [] })

test('a run of one review keeps what is stored of the other', async () => {
  const github = await loopbackGitHub()
  const [security, code] = [reviewed('security_review', 'old'), reviewed('code_review', 'new')]
  await publish(github, aReport([], { memory: { reviews: [security, reviewed('code_review', 'old')] } }))
  for (const reviews of [[code], []]) await publish(github, aReport([], { memory: { reviews } }))
  expect((await begin(github)).state.memory.reviews).toEqual([code, security])
})

const counts = (...stories) => ({ version: 1, stories })
const count = (id: string, history: string[], more = {}) => ({
  id,
  path: `${id}.md`,
  attempts: history.length,
  history,
  ...more,
})

test('a run with no memory of its own, or one that could not start, erases none', async () => {
  const github = await loopbackGitHub()
  const memory = { reviews: [reviewed('security_review', 'old')], research: counts(count('S-1', ['222a'])) }
  await publish(github, aReport([], { memory }))
  for (const report of [aReport(), aReport([], { memory: { reviews: [], research: counts() } }), errorReport(['No.'])])
    await publish(github, report)
  expect((await begin(github)).state.memory).toEqual(memory)
})

test('a run does not replace results that another stored while it ran', async () => {
  const github = await loopbackGitHub()
  const [first, second] = [reviewed('security_review', 'first'), reviewed('security_review', 'second')]
  const [one, other] = [await begin(github), await begin(github)]
  await one(aReport([], { memory: { reviews: [first] } }))
  await other(aReport([], { memory: { reviews: [second] } }))
  expect((await begin(github)).state.memory.reviews).toEqual([second, first])
})

const TWICE = count('S-1', ['111a', '222b'])
const SIX = ['555a', '555b', '555c', '555d', '555e', '555f']
const COUNTS = [
  ['a further attempt', TWICE, count('S-1', ['111a', '222b', '333c']), 'own'],
  ['an attempt after a move', TWICE, count('S-1', ['111a', '222b', '333c'], { path: 'moved.md' }), 'own'],
  ['an attempt past the length of the history', count('S-1', SIX), count('S-1', [...SIX.slice(1), '1110']), 'own'],
  ['an unblock', TWICE, count('S-1', ['333c'], { unblocked: 4 }), 'own'],
  ['a count that began again', TWICE, count('S-1', ['333c']), 'stored'],
  ['a second first attempt', count('S-1', ['111a']), count('S-1', ['333c']), 'stored'],
  ['a count from before an unblock', count('S-1', [], { unblocked: 4 }), TWICE, 'stored'],
] as const
for (const [occasion, stored, own, winner] of COUNTS)
  test(`the research count after ${occasion}`, async () => {
    const github = await loopbackGitHub()
    const untouched = count('S-2', ['333d'])
    await publish(github, aReport([], { memory: { research: counts(stored, untouched) } }))
    await publish(github, aReport([], { memory: { research: counts(own) } }))
    expect((await begin(github)).state.memory.research).toEqual(counts({ own, stored }[winner], untouched))
  })

test('a run that could not read the stored memory does not replace it', async () => {
  const github = await loopbackGitHub()
  const [first, second] = [reviewed('security_review', 'first'), reviewed('security_review', 'second')]
  await publish(github, aReport([], { memory: { reviews: [first] } }))
  github.trouble = (route) => (route === 'GET /issues/*/comments' ? { status: 403 } : undefined)
  const uninformed = await begin(github)
  github.trouble = () => undefined
  await uninformed(aReport([], { memory: { reviews: [second] } }))
  expect((await begin(github)).state.memory.reviews).toEqual([second, first])
})

test('with comment: false a token that only reads is no cause for a warning', async () => {
  const github = await loopbackGitHub()
  github.refuseWrites()
  const published = await publish(github, aReport([aFinding()]), { comment: false })
  expect(published).toMatchObject({ warnings: [], annotations: [{ path: 'a.js' }] })
})
