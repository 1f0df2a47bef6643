import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadChange } from '../../src/change/load.js'
import { gateResearch } from '../../src/research/gate-research.js'
import { toStoredResearch, toStoredStory } from '../../src/research/stored-attempts.js'
import { touchedStories } from '../../src/research/stories-in-change.js'
import { validateResearch } from '../../src/research/validate.js'
import { NO_CACHE, openCache } from '../../src/system/cache.js'
import { StoredResearch, type Unblock } from '../../src/types/research.js'
import { Settings } from '../../src/types/settings.js'
import { CART, draft, judging, SIBLING, STORY, story } from '../support/agents.js'
import { type Files, makeRepo, tempFolder } from '../support/repo.js'

const changeOf = (root: string) => loadChange({ root, folder: '.', inGit: true, base: 'main' })

/** A pull request whose memory goes through JSON between pushes, as it does in the comment. */
async function pullRequest(cache = NO_CACHE) {
  const repo = makeRepo(CART)
  const api = await judging()
  let memory: StoredResearch | undefined
  async function push(files: Files, unblocks: Unblock[] = [], values = {}) {
    repo.commit(files)
    const result = await gateResearch({
      change: await changeOf(repo.dir),
      ...api.input(values),
      cache,
      memory,
      unblocks,
    })
    if (result) memory = StoredResearch.parse(JSON.parse(JSON.stringify(result.memory)))
    const standing = result?.check.stories.map((one) => `${one.status} ${one.validationAttempts}`).join()
    return { ...result, standing }
  }
  return { ...api, repo, push }
}

const good = story(draft('555'))
const broken = good.replace('Discount codes', 'a: b: c')
const unclaimed = story('').replace('complete: true', 'complete: false')
const MOVED = '.ai-sdlc/done/codes.md'
const BESIDE_MOVED = '.ai-sdlc/done/research.md'

test.each<[string, Files, Files, Record<string, boolean>]>([
  ['an ordinary page', {}, { 'docs/stories/intro.md': '---\ntitle: Hi\n---\n## Research\nText\n' }, {}],
  ['a story outside the globs', {}, { 'notes/a.md': good }, {}],
  ['a deleted story', { [STORY]: good }, { [STORY]: null }, {}],
  ['a new story without research', {}, { [STORY]: unclaimed }, { [STORY]: false }],
  [
    'a new plan and line ends',
    { [STORY]: good },
    { [STORY]: `${good}Step\n`.replaceAll('\n', '\r\n') },
    { [STORY]: false },
  ],
  ['a moved story', { [STORY]: good }, { [STORY]: null, [MOVED]: good }, { [MOVED]: false }],
  ['a story that was broken before', { [STORY]: broken }, { [STORY]: `${broken}Step\n` }, { [STORY]: false }],
  ['a newly broken story', { [STORY]: good }, { [STORY]: broken }, { [STORY]: true }],
  ['a new claim of research', { [STORY]: unclaimed }, { [STORY]: story('') }, { [STORY]: true }],
  ['research.md alone', { [STORY]: good }, { [SIBLING]: 'More' }, { [STORY]: true }],
  ['research.md beside a lone story', { [MOVED]: good }, { [BESIDE_MOVED]: 'More' }, { [MOVED]: true }],
  ['research.md in a shared folder', { [MOVED]: good, '.ai-sdlc/done/b.md': good }, { [BESIDE_MOVED]: 'More' }, {}],
  ['a story padded to look binary', {}, { [STORY]: good + '\0'.repeat(100) }, { [STORY]: true }],
  ['a deleted research.md', { [STORY]: story(''), [SIBLING]: 'More' }, { [SIBLING]: null }, { [STORY]: true }],
  [
    'new research under a dropped id',
    { [STORY]: good },
    { [STORY]: story('New').replace('id: S-9\n', '') },
    { [STORY]: true },
  ],
])('whether research is touched by %s', async (_, base, files, expected) => {
  const touched = await touchedStories(await changeOf(makeRepo(base, files).dir), Settings.parse({}))
  expect(Object.fromEntries(touched.map(({ path, researchChanged }) => [path, researchChanged]))).toEqual(expected)
})

test('the count survives pushes and re-runs, and each unblock comment counts once', async () => {
  const { push, calls, repo } = await pullRequest()
  const first = await push({ [STORY]: story(draft('255')) })
  expect(first.findings).toMatchObject([
    { check: 'research', blocking: true, path: STORY, line: 11, detail: expect.stringContaining('Improve factual') },
  ])
  const again = await push({ 'other.txt': 'x' })
  expect([again.standing, again.check?.stories[0]?.result]).toEqual(['fail 1', first.check?.stories[0]?.result])
  expect((await push({ [SIBLING]: draft('355') })).findings).toMatchObject([{ path: SIBLING, line: 1 }])
  expect((await push({ [SIBLING]: draft('155') })).check?.stories[0]?.reason).toContain('/vetgate unblock S-9')
  expect([(await push({ [SIBLING]: draft('555') }, [{ story: 'S-90', commentId: 4 }])).standing, calls.length]).toEqual(
    ['blocked 3', 3],
  )

  const unblocks = [{ story: 's-9 now that it is split', commentId: 5 }]
  expect((await push({ [SIBLING]: draft('155') }, unblocks)).standing).toBe('fail 1')
  expect((await push({ [SIBLING]: draft('555') }, unblocks)).standing).toBe('pass 2')
  expect(repo.status()).toBe('')
})

test('a new id, a move, a count in the front matter or a push without the story resets nothing', async () => {
  const { push } = await pullRequest()
  await push({ [STORY]: story(draft('255')) })
  await push({ [STORY]: null, 'stories/other.md': story(draft('555'), 'S-2') })
  expect(
    (await push({ [STORY]: story(draft('355'), 'S-10', ['validationAttempts: 0']), 'stories/other.md': null }))
      .standing,
  ).toBe('fail 2')
  expect((await push({ [STORY]: null, [MOVED]: story(draft('155'), 'S-10') })).standing).toBe('blocked 3')
})

test('a pass in the front matter is not believed', async () => {
  const { push, repo } = await pullRequest()
  const generous = await judging(() => ({
    json: Object.fromEntries(
      ['factual', 'actionable', 'relevant'].map((name) => [name, { score: 5, reason: '', suggestion: '' }]),
    ),
  }))
  repo.write({ [STORY]: story(draft('255')) })
  expect((await validateResearch({ paths: [STORY], cwd: repo.dir, root: repo.dir, ...generous.input() })).status).toBe(
    'pass',
  )
  expect((await push({})).standing).toBe('fail 1')
})

test('no key skips the check; a malformed story fails it at its line', async () => {
  const { push } = await pullRequest()
  expect(await push({ [STORY]: good }, [], { anthropic_api_key: undefined })).toMatchObject({
    check: { status: 'skipped', reason: expect.stringContaining('No API key') },
    findings: [],
  })
  expect((await push({ [STORY]: broken })).findings).toMatchObject([{ rule: 'malformed-story', path: STORY, line: 3 }])
})

test('without a pull request the cache spares a second call', async () => {
  const { input, calls } = await judging()
  const [change, cache] = [await changeOf(makeRepo(CART, { [STORY]: good }).dir), openCache(tempFolder())]
  for (const _ of [1, 2])
    expect((await gateResearch({ change, ...input(), cache, unblocks: [] }))?.check.status).toBe('pass')
  expect(calls).toHaveLength(1)
})

test('a run over every file asks the judge only when checks names research', async () => {
  const { input, calls } = await judging()
  const change = await loadChange({
    root: makeRepo({ ...CART, [STORY]: good }).dir,
    folder: '.',
    inGit: true,
    all: true,
  })
  const run = async (values = {}) =>
    (await gateResearch({ change, ...input(values), cache: NO_CACHE, unblocks: [] }))?.check
  expect([await run(), calls]).toMatchObject([{ status: 'skipped', reason: expect.stringContaining('checks') }, []])
  expect(await run({ checks: ['research'] })).toMatchObject({ status: 'pass' })
})

test('the memory of 100 failing stories takes under half of a comment, and loses no count', () => {
  const attempt = {
    factual: 1,
    actionable: 2,
    relevant: 3,
    passed: false,
    feedback: 'x'.repeat(2000),
    key: '0123456789ab',
  }
  const tally = { attempts: 3, history: [attempt, attempt, attempt] }
  const memory = toStoredResearch(
    Array.from({ length: 100 }, (_, n) => toStoredStory(`S-${n}`, `.ai-sdlc/stories/S-${n}/story.md`, tally)),
  )
  expect(memory.stories.filter(({ attempts }) => attempts === 3)).toHaveLength(100)
  expect(JSON.stringify(memory).length).toBeLessThan(25_000)
})

test('the lines of an excluded file reach neither judge', async () => {
  const { push, repo, input, sent } = await pullRequest()
  const values = { exclude: ['src/cart.ts'] }
  await push({ [STORY]: good }, [], values)
  await validateResearch({ paths: [STORY], cwd: repo.dir, root: repo.dir, ...input(values) })
  expect(sent().match(/its lines are not shown/g)).toHaveLength(2)
  expect(sent()).not.toContain('sum(items)')
})

test('the stories globs may start from the checked folder', async () => {
  const root = makeRepo(CART, { 'api/plans/codes.md': good }).dir
  const change = await loadChange({ root, folder: 'api', inGit: true, base: 'main' })
  expect(await touchedStories(change, { stories: ['plans/*.md'] })).toMatchObject([{ path: 'api/plans/codes.md' }])
})

test('the gate and the command agree on whose research.md it is, and neither follows a link', async () => {
  const { push, repo, input, sent } = await pullRequest()
  const both = async (files: Files, path: string) => {
    const gated = (await push(files)).check?.stories.find((one) => one.path === path)
    const { stories } = await validateResearch({ paths: [path], cwd: repo.dir, root: repo.dir, ...input() })
    return [gated?.result?.factual, stories[0]?.result?.factual]
  }
  expect(await both({ [MOVED]: good, [BESIDE_MOVED]: draft('455') }, MOVED)).toEqual([4, 4])
  expect(await both({ '.ai-sdlc/done/b.md': story('', 'S-2') }, MOVED)).toEqual([5, 5])

  repo.write({ [STORY]: good, 'notes.txt': draft('555', 'Behind a link.') })
  symlinkSync(join(repo.dir, 'notes.txt'), join(repo.dir, SIBLING))
  expect(await both({}, STORY)).toEqual([0, 0])
  expect(sent()).not.toContain('Behind a link')
})
