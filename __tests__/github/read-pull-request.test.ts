import { expect } from 'vitest'
import { readPullRequest } from '../../src/github/read-pull-request.js'
import { loopbackGitHub } from '../support/github.js'
import { testWithSchemas as test } from '../support/github-schemas.js'

const HEAD = 'a'.repeat(40)
const read = (github, author?: string) => readPullRequest(github.api, { number: 2, author, head: HEAD }, 'vetgate')
const waivedBy = async (github, author?: string) => (await read(github, author)).waivers.map(({ by }) => by)

test('write access waives, except for the author; an admin always does', async () => {
  const github = await loopbackGitHub()
  for (const login of ['visitor', 'Codertocat', 'reviewer', 'boss']) github.say(login, `/vetgate waive ${login} fine`)
  expect(await waivedBy(github, 'codertocat')).toEqual(['boss', 'reviewer'])
  expect(await waivedBy(github, 'boss')).toEqual(['boss', 'reviewer', 'Codertocat'])
  expect(await waivedBy(github)).toEqual(['boss'])
  expect((await read(github, 'Codertocat')).notes).toEqual([
    "`/vetgate waive codertocat` by Codertocat does not count: the pull request's author must be an admin for that.",
    '`/vetgate waive visitor` by visitor does not count: that takes write access.',
  ])
})

test("an edited comment, a bot's, vetgate's own and one with no reason waive nothing", async () => {
  const github = await loopbackGitHub()
  github.say('boss', '/vetgate waive a fine', {
    created_at: '2026-01-01T10:00:00Z',
    updated_at: '2026-01-01T10:00:01Z',
  })
  github.say('boss', '/vetgate waive b fine', { user: { login: 'boss', type: 'Bot' } })
  github.say('boss', '<!-- vetgate:comment 00 -->\n\n/vetgate waive c fine')
  github.say('boss', '/vetgate waive d')
  expect(await waivedBy(github, 'Codertocat')).toEqual([])
})

test('a permission that cannot be read waives nothing', async () => {
  const github = await loopbackGitHub()
  github.say('boss', '/vetgate waive a fine')
  github.trouble = (route) => (route.includes('permission') ? { status: 403 } : undefined)
  expect(await read(github, 'Codertocat')).toMatchObject({ waivers: [], notes: [expect.stringContaining('not known')] })
})

test('a crowd costs few requests and does not drown a collaborator', async () => {
  const github = await loopbackGitHub()
  github.say('reviewer', '/vetgate unblock S-1', { author_association: 'COLLABORATOR' })
  for (let n = 0; n < 150; n++) github.say(`visitor${n}`, '/vetgate waive a please')
  expect((await read(github, 'Codertocat')).unblocks).toEqual([{ story: 'S-1', commentId: github.comments[0].id }])
  expect(github.requests).toHaveLength(2 + 3 + 10 + 1)
})

test("a waiver counts in a review's body, unless someone has edited it", async () => {
  const github = await loopbackGitHub()
  github.review('reviewer', { body: 'Fine.\n\n/vetgate waive a checked by hand' })
  github.review('boss', { body: '/vetgate waive b put in later', editor: 'Codertocat' })
  expect(await waivedBy(github, 'Codertocat')).toEqual(['reviewer'])
})

const APPROVALS = [
  ['of the head commit', [['reviewer', 'APPROVED']], 'reviewer'],
  [
    'followed by a remark',
    [
      ['reviewer', 'APPROVED'],
      ['reviewer', 'COMMENTED'],
    ],
    'reviewer',
  ],
  [
    'followed by a request for changes',
    [
      ['reviewer', 'APPROVED'],
      ['reviewer', 'CHANGES_REQUESTED'],
    ],
    undefined,
  ],
  ['that was dismissed', [['reviewer', 'DISMISSED']], undefined],
  ['of an earlier commit', [['reviewer', 'APPROVED', 'b'.repeat(40)]], undefined],
  ['by someone who may only read', [['visitor', 'APPROVED']], undefined],
  ['by the author, an admin', [['boss', 'APPROVED']], undefined],
] as const
for (const [which, reviews, approver] of APPROVALS)
  test(`an approval ${which} ${approver ? 'counts' : 'does not count'}`, async () => {
    const github = await loopbackGitHub()
    for (const [login, state, commit_id = HEAD] of reviews) github.review(login, { state, commit_id })
    expect(await (await read(github, 'boss')).approver()).toBe(approver)
  })
