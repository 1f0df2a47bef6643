import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { readEvent } from '../../src/action/event.js'
import { readJob } from '../../src/action/job.js'
import { findRange } from '../../src/action/range/find-range.js'
import { checkOut, commitOn, jobEnvironment, payloadOf, pullEvent, queueEvent } from '../support/action.js'
import { loopbackGitHub, REPOSITORY, TOKEN } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'
import { makeRepo, runGit, tempFolder } from '../support/repo.js'

/** A private repository in which both branches have moved since they parted. */
async function scene(mainCommits = 1) {
  const repo = makeRepo({ a: '1' }, { b: '1' })
  const [fork, previous, head] = [
    repo.git('rev-parse', 'main'),
    repo.git('rev-parse', 'topic'),
    repo.commit({ c: '1' }),
  ]
  let tip = commitOn(repo, 'main', { theirs: '1' })
  for (let n = 1; n < mainCommits; n++) tip = repo.git('commit-tree', `${tip}^{tree}`, '-p', tip, '-m', 'More')
  repo.git('update-ref', 'refs/heads/main', tip)
  const github = await loopbackGitHub()
  const checkout = (sha: string, depth = 1) => checkOut(repo, github, sha, depth)
  async function rangeOf(occasion, given = {}, workspace = checkout(occasion.sha)) {
    const env = jobEnvironment(repo, github, occasion, workspace)
    return findRange(workspace, { github_token: TOKEN, ...given }, await readEvent(env, github.api()), readJob(env))
  }
  return { repo, github, fork, previous, head, tip, checkout, rangeOf }
}

const onBranch = (name: string, branch: string, sha: string, fields = {}) => ({
  name,
  sha,
  ref: `refs/heads/${branch}`,
  payload: name === 'schedule' ? { schedule: '0 0 * * *' } : payloadOf(name, { forced: false, ...fields }),
})
const EVERYTHING = { base: undefined, notes: [expect.stringContaining('Every file was checked')] }

test("a depth-1 merge checkout gets its base and the pull request's commits, and keeps no token or ref", async () => {
  const { repo, fork, head, tip, checkout, rangeOf } = await scene()
  const event = pullEvent(repo)
  const workspace = checkout(event.sha)
  const config = readFileSync(join(workspace, '.git/config'), 'utf8')
  expect(await rangeOf(event, {}, workspace)).toEqual({ base: tip, policy: tip, head, forkPoint: fork, notes: [] })
  expect(runGit(workspace, 'rev-list', '--count', `${tip}..${head}`)).toBe('2')
  expect([readFileSync(join(workspace, '.git/config'), 'utf8'), runGit(workspace, 'for-each-ref')]).toEqual([
    config,
    '',
  ])
})

test("a head checkout is deepened to a far merge base, and takes policy from the branch's tip", async () => {
  const { repo, fork, head, tip, checkout, rangeOf } = await scene(40)
  expect(await rangeOf(pullEvent(repo), {}, checkout(head))).toEqual({
    base: fork,
    policy: tip,
    head,
    forkPoint: fork,
    notes: [],
  })
})

test('a full clone stays full, and credentials that it holds are not doubled', async () => {
  const { repo, github, head, tip, checkout, rangeOf } = await scene(30)
  const workspace = checkout(head, 0)
  runGit(
    workspace,
    'config',
    `http.${github.url}/.extraheader`,
    `AUTHORIZATION: basic ${btoa(`x-access-token:${TOKEN}`)}`,
  )
  expect((await rangeOf(pullEvent(repo), {}, workspace)).policy).toBe(tip)
  expect(runGit(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false')
})

test('a head that merged its base, which is not the default branch, is not taken for the merge commit', async () => {
  const { repo, tip, checkout, rangeOf } = await scene()
  repo.git('branch', 'release', 'main')
  commitOn(repo, 'main', { later: '1' })
  repo.git('merge', '--quiet', '--no-edit', 'release')
  const head = repo.git('rev-parse', 'topic')
  expect(await rangeOf(pullEvent(repo, { base: 'release' }), {}, checkout(head))).toMatchObject({ base: tip, head })
})

test('a pull request that has been merged is not an empty change', async () => {
  const { repo, fork, head, checkout, rangeOf } = await scene()
  const event = pullEvent(repo)
  repo.git('update-ref', 'refs/heads/main', event.sha)
  expect((await rangeOf(event, {}, checkout(head))).base).toBe(fork)
})

test("a commit that an earlier step added is still the pull request's code", async () => {
  const { repo, head, tip, checkout, rangeOf } = await scene()
  const event = pullEvent(repo)
  const workspace = checkout(event.sha)
  runGit(workspace, 'commit', '--allow-empty', '--message', 'Generated')
  const range = await rangeOf(event, {}, workspace)
  expect([range.base, range.head, range.detached]).toEqual([tip, head, undefined])
})

test('a merge that GitHub did not make does not choose the policy', async () => {
  const { repo, head, tip, checkout, rangeOf } = await scene()
  const lenient = repo.git('commit-tree', 'topic^{tree}', '-p', 'topic~1', '-m', 'Another policy')
  const merge = repo.git('commit-tree', 'topic^{tree}', '-p', lenient, '-p', head, '-m', 'Merge')
  expect((await rangeOf(pullEvent(repo), {}, checkout(merge))).policy).toBe(tip)
})

test("under pull_request_target and workflow_run the base's checkout is not the change", async () => {
  const { repo, fork, head, tip, rangeOf } = await scene()
  const target = { ...pullEvent(repo, { fork: true }), name: 'pull_request_target', sha: tip }
  const run = onBranch('workflow_run', 'main', tip)
  Object.assign(run.payload.workflow_run, { event: 'pull_request', head_sha: head })
  for (const event of [target, run])
    expect(await rangeOf(event)).toMatchObject({ base: fork, head, detached: head, policy: tip })
})

test('a workflow_run whose pull request is not found still takes no policy from the change', async () => {
  const { fork, previous, tip, checkout, rangeOf } = await scene()
  const run = onBranch('workflow_run', 'main', tip)
  const own = { head_branch: 'topic', head_repository: { full_name: REPOSITORY } }
  Object.assign(run.payload.workflow_run, { event: 'pull_request', head_sha: previous, ...own })
  const range = await rangeOf(run, {}, checkout(previous))
  expect(range).toMatchObject({ base: fork, head: previous, policy: tip })
  expect(range.notes?.[0]).toContain('pull request was not found')
})

test('a fork that is the origin does not supply the policy', async () => {
  const { repo, github, head, tip, checkout, rangeOf } = await scene()
  const [workspace, theirs] = [checkout(head), makeRepo({ other: '1' })]
  const address = `${github.url}/visitor/Hello-World`
  runGit(workspace, 'remote', 'set-url', 'origin', address)
  runGit(workspace, 'config', `url.${theirs.dir}.insteadOf`, address)
  expect((await rangeOf(pullEvent(repo, { fork: true }), {}, workspace)).policy).toBe(tip)
})

test('a merge queue entry is compared with its base', async () => {
  const { repo, tip, rangeOf } = await scene()
  const event = queueEvent(repo)
  expect(await rangeOf(event)).toMatchObject({ base: tip, policy: tip, head: event.sha, detached: undefined })
})

test('a push is compared with the commit before; a first, forced or lost one with the default branch', async () => {
  const { fork, previous, head, rangeOf } = await scene()
  const baseOf = async (fields) => (await rangeOf(onBranch('push', 'topic', head, fields))).base
  expect(await baseOf({ before: previous })).toBe(previous)
  for (const fields of [{ before: '0'.repeat(40) }, { before: previous, forced: true }, { before: 'e'.repeat(40) }])
    expect(await baseOf(fields)).toBe(fork)
})

test('with nothing to compare with, everything is checked and the report says so', async () => {
  const { fork, head, tip, rangeOf } = await scene()
  for (const event of [
    onBranch('push', 'main', fork),
    onBranch('push', 'main', tip, { forced: true }),
    onBranch('schedule', 'main', tip),
    onBranch('workflow_dispatch', 'main', tip),
  ])
    expect(await rangeOf(event)).toMatchObject(EVERYTHING)
  expect((await rangeOf(onBranch('workflow_dispatch', 'topic', head))).base).toBe(fork)
  expect(await rangeOf(onBranch('workflow_dispatch', 'topic', head), { github_token: 'wrong' })).toMatchObject(
    EVERYTHING,
  )
})

test('the base input takes a branch, a tag, a commit or an ancestor, and leaves policy alone', async () => {
  const { repo, fork, previous, head, tip, checkout, rangeOf } = await scene()
  repo.git('tag', '--annotate', '--message', 'One', 'v1', previous)
  const event = onBranch('workflow_dispatch', 'topic', head)
  for (const [base, commit] of Object.entries({
    'origin/main': fork,
    v1: previous,
    [previous]: previous,
    'HEAD~1': previous,
  }))
    expect((await rangeOf(event, { base })).base).toBe(commit)
  await expect(rangeOf(event, { base: '--nowhere' })).rejects.toThrow(/^base: /)
  expect(await rangeOf(pullEvent(repo), { all: true }, checkout(head))).toMatchObject({ base: undefined, policy: tip })
})

test('a pull request whose base cannot be fetched fails, and names what to change', async () => {
  const { repo, rangeOf } = await scene()
  await expect(rangeOf(pullEvent(repo), { github_token: undefined })).rejects.toThrow(
    /nothing was checked.*contents: read/,
  )
})

test('an origin that needs another key gives way to the token', async () => {
  const { repo, tip, checkout, rangeOf } = await scene()
  const event = pullEvent(repo)
  const workspace = checkout(event.sha)
  runGit(workspace, 'remote', 'set-url', 'origin', join(tempFolder(), REPOSITORY))
  expect((await rangeOf(event, {}, workspace)).base).toBe(tip)
})

test('no checkout is an error, except for merging reports', async () => {
  const { repo, head, rangeOf } = await scene()
  await expect(rangeOf(pullEvent(repo), { changed_files: [] }, tempFolder())).rejects.toThrow('actions/checkout')
  expect(await rangeOf(pullEvent(repo), { merge_reports: ['*'] }, tempFolder())).toEqual({ head })
})
