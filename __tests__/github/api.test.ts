import { expect } from 'vitest'
import { explain } from '../../src/github/api.js'
import { listComments } from '../../src/github/comments.js'
import { loopbackGitHub } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'

const LIST = 'GET /issues/*/comments'

test('Retry-After is waited out when it fits the deadline', async () => {
  const github = await loopbackGitHub()
  const times: number[] = []
  github.trouble = () => (times.push(Date.now()) === 1 ? { status: 403, headers: { 'retry-after': '1' } } : undefined)
  expect(await listComments(github.api(), 2)).toEqual([])
  expect(times[1] - times[0]).toBeGreaterThan(950)
})

test('a longer wait ends all requests, and is not taken for a missing permission', async () => {
  const github = await loopbackGitHub()
  github.failOnce(LIST, { status: 403, headers: { 'retry-after': '600' } })
  const api = github.api()
  for (const _ of [1, 2])
    expect(explain(await listComments(api, 2).catch((error) => error), 'x')).toContain('rate limit')
  expect(github.requests).toEqual([LIST])
})

test('a server that never answers is given up at the deadline', async () => {
  const github = await loopbackGitHub()
  github.trouble = () => 'hang'
  await expect(listComments(github.api(300), 2)).rejects.toThrow('did not answer in time')
})

test('a refusal is not repeated, and names the permission', async () => {
  const github = await loopbackGitHub()
  github.trouble = () => ({ status: 403 })
  expect(explain(await listComments(github.api(), 2).catch((error) => error), 'checks: write')).toContain(
    '`checks: write`',
  )
  expect(github.requests).toEqual([LIST])
})
