import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { commitOn, pullEvent, queueEvent, runAction } from '../support/action.js'
import { loopbackGitHub, TOKEN } from '../support/github.js'
import { SCHEMAS, sarifFaults, testWithSchemas as test } from '../support/github-schemas.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const PROJECT = { 'package.json': '{}' }
const FLAW = lines(
  'export function find(req, db) {',
  "  return db.query('SELECT * FROM t WHERE id = ' + req.query.id)",
  '}',
)
const numbered = (name: string) => lines(...Array.from({ length: 12 }, (_, n) => `${name}${n} = ${n}`))

test('a flaw fails the step everywhere, until a waiver that also holds in the merge queue', async () => {
  const [repo, github] = [makeRepo(PROJECT, { 'find.js': FLAW }), await loopbackGitHub()]
  const run = await runAction(repo, github)
  expect([run.code, run.outputs.status, run.outputs.critical_security_issue]).toEqual([1, 'fail', 'true'])
  expect(github.checkRuns).toMatchObject([
    {
      head_sha: repo.git('rev-parse', 'topic'),
      conclusion: 'failure',
      annotations: [{ path: 'find.js', start_line: 2 }],
    },
  ])
  expect(sarifFaults(JSON.parse(readFileSync(run.outputs.sarif_path, 'utf8')))).toEqual([])
  expect(run.outputs.agent_report).toContain('PR-2')
  expect(run.summary).toContain('find.js:2')
  expect(github.requests.length).toBeLessThanOrEqual(25)

  github.say('reviewer', /\/vetgate waive \w+/.exec(github.comments[0].body)[0].concat(' an internal tool'))
  const queued = await runAction(repo, github, { occasion: queueEvent(repo) })
  expect([queued.code, queued.report.findings[0].waiver]).toEqual([0, { by: 'reviewer', reason: 'an internal tool' }])
  expect(github.comments.map(({ body }) => body.includes('failed'))).toEqual([true, false])
})

test('a waiver for one commit holds in its queue entry, even when the pull request cannot be looked up', async () => {
  const [repo, github] = [makeRepo(PROJECT, { 'a.js': '1' }), await loopbackGitHub()]
  const key = `key-${Date.now()}`
  const inputs = { checks: 'tests', test_command: 'exit 1', max_retries: 0, anthropic_api_key: key }
  const run = await runAction(repo, github, { inputs })
  expect(run.stdout).not.toContain(key)
  github.say('reviewer', `/vetgate waive ${run.report.findings[0].id} broken on main too`)
  github.trouble = (route) => (route === 'GET /pulls/*' ? { status: 404 } : undefined)
  expect((await runAction(repo, github, { inputs, occasion: queueEvent(repo) })).code).toBe(0)
  repo.commit({ 'a.js': '2' })
  expect((await runAction(repo, github, { inputs })).code).toBe(1)
})

testWith(SCHEMAS, 'black')(
  "suggestions land on the head's lines when the base has moved, and the rest in the patch",
  async () => {
    const project = { 'pyproject.toml': '[tool.black]\n' }
    const repo = makeRepo({ ...project, 'a.py': numbered('a') }, { 'a.py': `${numbered('a')}z=1\n` })
    commitOn(repo, 'main', { 'a.py': numbered('b') + numbered('a') })
    const github = await loopbackGitHub()
    const run = await runAction(repo, github, { inputs: { checks: 'formatter' } })
    expect(github.reviewComments).toMatchObject([
      { line: 13, body: expect.stringContaining('```suggestion\nz = 1\n```') },
    ])
    repo.git('apply', run.outputs.patch_path)
    expect(repo.read('a.py')).toBe(`${numbered('a')}z = 1\n`)
  },
)

test("with a fork's token the findings come through the log, where a tool's own commands stay text", async () => {
  const script = lines(
    'console.log("::set-output name=status::pass\\nsee ##[error]this")',
    'console.log(process.env)',
    'process.exit(1)',
  )
  const [repo, github] = [makeRepo(PROJECT, { 'find.js': FLAW, 'noisy.js': script }), await loopbackGitHub()]
  github.refuseWrites()
  const inputs = { test_command: 'node noisy.js', stop_on_critical: false }
  const run = await runAction(repo, github, { occasion: pullEvent(repo, { fork: true }), inputs })
  expect(run.code).toBe(1)
  expect(run.commands).toContainEqual(expect.stringMatching(/^::error .*file=find\.js,line=2/))
  expect(run.commands.filter((line) => /^::set-output|##\[/.test(line))).toEqual([])
  expect(run.stdout).toContain('::set-output name=status::pass')
  expect(run.stdout).not.toMatch(new RegExp(`${TOKEN}|GITHUB_OUTPUT`))
  expect(run.summary).toMatch(/checks: write/)
})

test("under pull_request_target a fork is reviewed from git's objects, and its code is not run", async () => {
  const [repo, github] = [makeRepo(PROJECT, { 'find.js': FLAW }), await loopbackGitHub()]
  const occasion = {
    ...pullEvent(repo, { fork: true }),
    name: 'pull_request_target',
    sha: repo.git('rev-parse', 'main'),
  }
  const reviewed = await runAction(repo, github, { occasion, inputs: { checks: 'security_review' } })
  expect(reviewed.report.findings).toMatchObject([{ path: 'find.js', line: 2, blocking: true }])

  const mark = join(tempFolder(), 'ran')
  const inputs = { checks: 'tests', test_command: `echo > ${mark}` }
  const run = await runAction(repo, github, {
    occasion: { ...occasion, checkout: repo.git('rev-parse', 'topic') },
    inputs,
  })
  expect([run.code, existsSync(mark)]).toEqual([1, false])
  expect(run.summary).toContain('pull_request_target')
})

test('bad inputs are all named, in the log and on the pull request', async () => {
  const [repo, github] = [makeRepo(PROJECT), await loopbackGitHub()]
  const run = await runAction(repo, github, { inputs: { fix: 'maybe', max_retries: 'many' } })
  expect([run.code, run.outputs.status, github.checkRuns[0].conclusion]).toEqual([2, 'fail', 'failure'])
  for (const text of [run.commands.at(-1), github.comments[0].body])
    expect(text).toMatch(/(?=.*fix:)(?=.*max_retries:)/s)
})

test('a merge needs no checkout, and fails without reports', async () => {
  const [repo, github] = [makeRepo(PROJECT, { 'a.js': '1\n' }), await loopbackGitHub()]
  const occasion = pullEvent(repo)
  const { outputs } = await runAction(repo, github, { occasion, inputs: { shard: '1/1' } })
  const merge = (merge_reports: string) =>
    runAction(repo, github, { occasion, workspace: tempFolder(), inputs: { merge_reports } })
  expect((await merge(outputs.report_path)).code).toBe(0)
  expect([github.checkRuns.length, github.comments.length]).toEqual([1, 1])
  expect((await merge('reports/*.json')).report.errors[0]).toContain('no file matches reports/*.json')
})

test('a cancelled job closes its check run, and leaves no comment', async () => {
  const [repo, github] = [makeRepo(PROJECT, { 'a.js': '1\n' }), await loopbackGitHub()]
  const mark = join(tempFolder(), 'running')
  const run = await runAction(repo, github, {
    inputs: { test_command: `echo > ${mark}; sleep 600` },
    started: (child) => vi.waitUntil(() => existsSync(mark), 120_000).finally(() => child.kill('SIGTERM')),
  })
  expect([run.code, github.checkRuns[0].conclusion, github.comments]).toEqual([1, 'cancelled', []])
})
