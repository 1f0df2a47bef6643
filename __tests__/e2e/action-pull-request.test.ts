// What holds from one run on a pull request to the next, through the built Action.
import { expect } from 'vitest'
import { claim, README, REMOVE, reporting } from '../claude/harness.js'
import { payloadOf, pullEvent, queueEvent, runAction } from '../support/action.js'
import { fakeClaude } from '../support/claude.js'
import { loopbackGitHub, REPOSITORY } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'
import { makeRepo, runGit, tempFolder } from '../support/repo.js'

const SECURITY = { checks: 'security_review', cache: 'off' }
const blockers = ({ report }) => report.findings.filter(({ blocking }) => blocking).map(({ path }) => path)

test("neither a run with no key nor a deleted comment clears Claude's blocker, and a fix does", async () => {
  const [repo, github] = [makeRepo(README, { 'notes.js': REMOVE }), await loopbackGitHub()]
  const [finder, forgetful] = [await fakeClaude(reporting([claim()])), await fakeClaude()]
  await runAction(repo, github, { inputs: { ...SECURITY, ...finder.settings } })
  github.comments.length = 0
  expect(blockers(await runAction(repo, github, { inputs: SECURITY }))).toEqual(['notes.js'])

  github.comments.length = 0
  const before = repo.git('rev-parse', 'topic')
  repo.commit({ 'other.js': 'export const other = 1\n' })
  const occasion = pullEvent(repo)
  occasion.payload.before = before
  expect(blockers(await runAction(repo, github, { occasion, inputs: { ...SECURITY, ...forgetful.settings } }))).toEqual(
    ['notes.js'],
  )

  repo.commit({ 'notes.js': 'export const nothing = 1\n' })
  github.requests.length = 0
  expect((await runAction(repo, github, { inputs: SECURITY })).code).toBe(0)
  expect(github.requests.length).toBeLessThanOrEqual(25)
})

test('a queue entry answers for those ahead, under the config of the branch, with their waivers and approvals', async () => {
  const injection = "app.get('/', (req) => db.query('SELECT * FROM users WHERE id = ' + req.query.id))\n"
  const repo = makeRepo(
    { '.github/vetgate.yml': 'require_approval: [migration]\n' },
    {
      'users.js': `const app = require('express')()\n${injection}`,
      'migrations/002.sql': 'DROP TABLE carts;\n',
      '.github/vetgate.yml': 'require_approval: [migration]\nexclude: [other]\n',
    },
  )
  const github = await loopbackGitHub()
  const [main, ahead] = ['main', 'topic'].map((name) => repo.git('rev-parse', name))
  const entry = (sha: string) => ({ ...pullEvent(repo).payload.pull_request, head: { sha, ref: 'topic' } })
  repo.git('update-ref', `refs/heads/gh-readonly-queue/main/pr-1-${main}`, ahead)
  const own = repo.commit({ 'price.js': 'export const price = 4\n' })
  const occasion = queueEvent(repo)
  occasion.payload.merge_group.base_sha = ahead
  github.pulls = {
    1: { pull: entry(ahead), files: ['users.js', 'migrations/002.sql'] },
    2: { pull: entry(own), files: ['price.js'] },
  }
  const inputs = { checks: 'code_review, security_review' }
  const first = await runAction(repo, github, { occasion, inputs })
  expect([first.report.base, blockers(first)]).toEqual([
    main,
    expect.arrayContaining(['users.js', 'migrations/002.sql']),
  ])

  for (const { id, path, blocking } of first.report.findings)
    if (blocking && path !== 'migrations/002.sql') github.say('reviewer', `/vetgate waive ${id} staff only`)
  github.review('reviewer', { state: 'APPROVED', commit_id: ahead })
  Object.assign(github.pulls[1], { comments: github.comments, reviews: github.reviews })
  expect(blockers(await runAction(repo, github, { occasion, inputs }))).toEqual([])
})

test('a private blobless checkout is read with the token, which no command gets', async () => {
  const [repo, github] = [makeRepo({ 'a.js': 'one\n' }, { 'a.js': 'two\n' }), await loopbackGitHub()]
  const [occasion, workspace] = [pullEvent(repo), tempFolder()]
  repo.git('config', 'uploadpack.allowFilter', 'true')
  runGit(workspace, 'init', '--quiet')
  runGit(workspace, 'remote', 'add', 'origin', `file://${repo.dir}`)
  runGit(workspace, 'fetch', '--quiet', '--filter=blob:none', 'origin', occasion.sha)
  runGit(workspace, 'switch', '--quiet', '--detach', occasion.sha)
  runGit(workspace, 'remote', 'set-url', 'origin', `${github.url}/${REPOSITORY}`)
  const { report } = await runAction(repo, github, {
    occasion,
    workspace,
    inputs: { test_command: '! env | grep -i authorization' },
  })
  expect([report.status, report.checks.tests.status, report.checks.security_review.status]).toEqual([
    'pass',
    'pass',
    'pass',
  ])
})

test('a vulnerable package blocks, through requests that fit the published schema', async () => {
  const repo = makeRepo({ 'requirements.txt': 'tin==0.9.0\n' }, { 'requirements.txt': 'tin==1.0.0\n' })
  const github = await loopbackGitHub()
  const affected = {
    package: { ecosystem: 'pip', name: 'tin' },
    vulnerable_version_range: '= 1.0.0',
    first_patched_version: '1.0.1',
  }
  github.advisories = [
    {
      ghsa_id: 'GHSA-2222-3333-4444',
      type: 'reviewed',
      severity: 'high',
      summary: 'A flaw',
      vulnerabilities: [affected],
    },
  ]
  expect(blockers(await runAction(repo, github, { inputs: SECURITY }))).toEqual(['requirements.txt'])
})

const waiver = (login: string) => ({ id: 1, body: '/vetgate waive 9f2c41ab07de fine', user: { login } })
const approval = (state: string) => (commit_id: string) => ({
  review: { id: 1, state, commit_id, user: { login: 'reviewer' } },
})
const RERUNS = [
  [
    "a maintainer's waiver",
    'issue_comment',
    () => ({ comment: waiver('reviewer') }),
    'failure',
    ['8 rerun-failed-jobs'],
  ],
  ["the author's waiver", 'issue_comment', () => ({ comment: waiver('Codertocat') }), 'failure', []],
  ['an approval', 'pull_request_review', approval('approved'), 'failure', ['8 rerun-failed-jobs']],
  ['an approval of a pass', 'pull_request_review', approval('approved'), 'success', []],
  [
    'a dismissal',
    'pull_request_review',
    (head) => ({ ...approval('dismissed')(head), action: 'dismissed' }),
    'success',
    ['8 rerun'],
  ],
] as const
for (const [what, name, fields, conclusion, reruns] of RERUNS)
  test(`rerun: ${what} ${reruns.length > 0 ? 'starts the latest run of the gate again' : 'starts nothing'}`, async () => {
    const [repo, github] = [makeRepo(README, { 'a.js': '1\n' }), await loopbackGitHub()]
    const {
      payload: { pull_request },
      sha,
    } = pullEvent(repo)
    const run = {
      head_sha: pull_request.head.sha,
      event: 'pull_request',
      status: 'completed',
      conclusion,
      path: '.github/workflows/gate.yml',
    }
    github.pull = pull_request
    github.workflowRuns = [
      { ...run, id: 7 },
      { ...run, id: 8 },
      { ...run, id: 9, path: 'other.yml' },
      { ...run, id: 10, event: name },
    ]
    const place = name === 'issue_comment' ? { issue: { number: 2, pull_request: {} } } : { pull_request }
    const occasion = {
      name,
      sha,
      ref: 'refs/heads/main',
      payload: payloadOf(name, { ...place, ...fields(run.head_sha) }),
    }
    const env = { GITHUB_WORKFLOW_REF: `${REPOSITORY}/${run.path}@refs/heads/main` }
    const { code } = await runAction(repo, github, { occasion, env, workspace: tempFolder(), inputs: { rerun: true } })
    expect([code, github.reruns, github.comments, github.checkRuns]).toEqual([0, reruns, [], []])
  })

test('rerun cannot stand in for the gate', async () => {
  const run = await runAction(makeRepo(README, { 'a.js': '1\n' }), await loopbackGitHub(), { inputs: { rerun: true } })
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining('rerun: is only for')])
})
