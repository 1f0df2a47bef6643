import { describe, expect, test } from 'vitest'
import { reviewWithClaude } from '../../src/claude/review/review.js'
import { NO_CACHE, openCache } from '../../src/system/cache.js'
import { StoredReviews, trimStoredReviews } from '../../src/types/stored-reviews.js'
import { type Call, fakeClaude, type Scripted } from '../support/claude.js'
import { type Files, makeRepo, tempFolder } from '../support/repo.js'
import {
  claim,
  constants,
  inputFor,
  manyFiles,
  openingOf,
  places,
  README,
  REJECTS,
  REMOVE,
  reporting,
  review,
  statuses,
} from './harness.js'

const BLOCKED = ['notes.js:2 blocks']
const FORGETS = reporting([], REJECTS)
const OUTAGE = () => ({ status: 500 })

describe.each(['cache', 'comment'])('kept in the %s', (where) => {
  function pullRequest(change: Files = {}, base: Files = README) {
    const repo = makeRepo(base, { 'notes.js': REMOVE, ...change })
    const cache = where === 'cache' ? openCache(tempFolder()) : NO_CACHE
    let memory: StoredReviews | undefined
    async function run(script: (call: Call) => Scripted, options = {}) {
      const server = await fakeClaude(script)
      const result = await review(repo, server, { cache, memory, ...options })
      if (where === 'comment') memory = StoredReviews.parse(JSON.parse(JSON.stringify(result.memory)))
      return { ...result, calls: server.calls, sent: server.sent() }
    }
    return { ...repo, run }
  }

  test('another model or key gives no second opinion on a blocker', async () => {
    const { run } = pullRequest()
    await run(reporting([claim()]))
    const given = { model: 'claude-opus-5-6', anthropic_api_key: 'another-dummy-key' }
    expect(places(await run(FORGETS, { given }))).toEqual(BLOCKED)
  })

  test('a likely bug is asked about again after an edit, and keeps its rule', async () => {
    const { run, commit } = pullRequest()
    const bug = claim({ severity: 'medium', category: 'logic-error' })
    await run(reporting([bug]), { check: 'code_review' })
    commit({ 'notes.js': `${REMOVE}// More.\n` })
    const again = await run(reporting([{ ...bug, category: 'error-handling' }]), { check: 'code_review' })
    expect([again.sent.includes('earlier_findings'), again.findings.map(({ rule }) => rule)]).toEqual([
      true,
      ['logic-error'],
    ])
  })

  test('a re-run is free and the same, whatever the description', async () => {
    const { run } = pullRequest()
    const first = await run(reporting([claim()]), { pull: { title: 'Notes', body: 'One' } })
    const again = await run(FORGETS)
    expect([again.findings, again.calls, statuses(again)]).toEqual([first.findings, [], { 'notes.js': 'reused' }])
  })

  test('a push pays for what changed, and another model for everything', async () => {
    const { run, commit } = pullRequest({ 'other.js': 'one()\n' })
    await run(reporting([claim()]))
    commit({ 'other.js': 'two()\n' })
    const pushed = await run(FORGETS)
    expect([places(pushed), statuses(pushed)]).toEqual([BLOCKED, { 'notes.js': 'reused', 'other.js': 'reviewed' }])
    expect(pushed.sent).not.toContain('store.delete')
    expect(statuses(await run(FORGETS, { given: { model: 'other' } }))['notes.js']).toBe('reviewed')
  })

  test('a blocker from an incomplete run outlives the run that completes it', async () => {
    const { run } = pullRequest()
    await run((call) => ({ ...reporting([claim()])(call), ...(call.kind === 'review' && { stop: 'max_tokens' }) }))
    const again = await run(FORGETS)
    expect([places(again), again.incomplete]).toEqual([BLOCKED, undefined])
  })

  test('so does one whose verifier failed', async () => {
    const { run } = pullRequest()
    await run(reporting([claim()], { status: 500 }))
    expect(places(await run(FORGETS))).toEqual(BLOCKED)
  })

  test('a failure is not kept as a review', async () => {
    const { run } = pullRequest()
    await run(OUTAGE)
    expect(places(await run(reporting([claim()])))).toEqual(BLOCKED)
  })

  const readingRoutes = (verdict: Scripted) => (call: Call) =>
    call.kind === 'verification' && call.turn === 0
      ? { tools: [{ name: 'read_file', input: { path: 'routes.js' } }] }
      : reporting([claim()], verdict)(call)

  test('a blocker is looked at again when a file that the verifier read changes', async () => {
    const { run, commit } = pullRequest({}, { 'routes.js': 'open()\n' })
    await run(readingRoutes({}))
    commit({ 'routes.js': 'guarded()\n' })
    const pushed = await run(FORGETS)
    expect([places(pushed), statuses(pushed)['notes.js']]).toEqual([[], 'reviewed'])
    expect(openingOf(pushed.calls[0])).toMatch(/<earlier_findings>[^<]*Any user can delete/)
  })

  test('or a caller that the reviewer was shown', async () => {
    const caller = "import { remove } from './notes.js'\n"
    const { run, commit } = pullRequest({ 'routes.js': caller })
    await run(reporting([claim()]))
    commit({ 'routes.js': `${caller}guarded()\n` })
    expect(places(await run(FORGETS))).toEqual([])
  })

  test('so is a refuted finding, when what refuted it leaves the change', async () => {
    const { run, commit } = pullRequest({ 'routes.js': 'guarded()\n' })
    expect(places(await run(readingRoutes(REJECTS)))).toEqual([])
    commit({ 'routes.js': null })
    expect(places(await run(reporting([claim()])))).toEqual(BLOCKED)
  })

  test('an edit during an outage moves a blocker, and only a review clears it', async () => {
    const { run, commit } = pullRequest()
    await run(reporting([claim()]))
    commit({ 'notes.js': `// Notes\n${REMOVE}` })
    await run(OUTAGE)
    expect(places(await run(OUTAGE))).toEqual(['notes.js:3 blocks'])
    expect(places(await run(FORGETS))).toEqual([])
  })

  test('so does a move to another file', async () => {
    const { run, commit } = pullRequest()
    await run(reporting([claim()]))
    commit({ 'notes.js': null, 'api/remove.js': REMOVE, 'other.js': 'run()\n' })
    await run(OUTAGE)
    expect(places(await run(OUTAGE))).toEqual(['api/remove.js:2 blocks'])
    const again = await run(reporting([claim({ path: 'api/remove.js', category: 'other' })]))
    expect(again.findings).toMatchObject([{ path: 'api/remove.js', rule: 'authorization' }])
  })

  test('a flaw that is found again keeps what its id is made of', async () => {
    const { run, commit } = pullRequest()
    await run(reporting([claim()]))
    commit({ 'notes.js': `// Notes\n${REMOVE}` })
    const { findings } = await run(reporting([claim({ category: 'other', cwe: 639, message: 'No owner check.' })]))
    expect(findings).toMatchObject([{ line: 3, rule: 'authorization', anchor: 'returnstore.delete(note.id)' }])
  })

  test('a finding is verified once it would block', async () => {
    const { run } = pullRequest()
    await run(reporting([claim({ severity: 'medium' })]))
    const stricter = await run(FORGETS, { given: { fail_on_severity: 'medium' } })
    expect([places(stricter), stricter.calls.map((call) => call.kind)]).toEqual([[], ['verification']])
  })

  test('runs that hit the ceiling add up to a whole review, and read nothing twice', async () => {
    const { run } = pullRequest({ ...manyFiles(20, 200), 'big.txt': constants('big', 4000) })
    const runs = []
    do runs.push(await run(() => ({}), { given: { max_cost_usd: 0.1 } }))
    while (runs.at(-1)?.incomplete && runs.length < 12)
    expect([runs[0]?.incomplete, runs.at(-1)?.incomplete]).toEqual([expect.stringContaining('max_cost_usd'), undefined])
    for (const { calls } of runs) expect(calls.reduce((sum, call) => sum + call.tokens, 0) * 2e-6).toBeLessThan(0.1)
    const read = runs.flatMap(({ sent }) => sent.match(/(?<=const )\w+_\d+/g) ?? [])
    expect(new Set(read).size).toBe(8000)
    // The parts of the long file overlap by their context.
    expect(read.length).toBeLessThan(8200)
  })
})

test('near the ceiling, security review is served before code review', async () => {
  const server = await fakeClaude()
  const input = await inputFor(makeRepo(README, manyFiles(30, 200)), server, { given: { max_cost_usd: 0.2 } })
  const [code, security] = await Promise.all([
    reviewWithClaude({ ...input, check: 'code_review' }),
    reviewWithClaude(input),
  ])
  expect([code.incomplete, security.incomplete]).toEqual([expect.stringContaining('max_cost_usd'), undefined])
})

test('the memory is small, and trimming keeps the blockers', async () => {
  const repo = makeRepo(README, { ...manyFiles(400, 1), 'notes.js': REMOVE })
  const hints = [0, 1].map((at) => claim({ path: `part${at}.txt`, line: 1, evidence: `p${at}_0`, severity: 'low' }))
  const { memory } = await review(repo, await fakeClaude(reporting([claim(), ...hints])))
  const within = (bytes: number) => trimStoredReviews(memory, (some) => JSON.stringify(some).length <= bytes)
  expect(within(6000)).toBe(memory)

  const after = async (bytes: number) => {
    const result = await review(repo, await fakeClaude(FORGETS), { memory: within(bytes) })
    return [places(result), result.files.filter((file) => file.status === 'reused').length]
  }
  expect(await after(4000)).toEqual([BLOCKED, 299])
  expect(await after(0)).toEqual([BLOCKED, 1])
})

test('results that were stored without the API key mark nothing as reviewed', async () => {
  const [repo, server] = [makeRepo(README, { 'notes.js': REMOVE }), await fakeClaude()]
  const { memory } = await review(repo, server, { given: { anthropic_api_key: 'a-guess-at-the-key' } })
  expect(statuses(await review(repo, server, { memory }))).toEqual({ 'notes.js': 'reviewed' })
})

test.each([
  [{}, BLOCKED],
  [REJECTS, []],
])("a blocker that was stored without its file's hash is decided by a verifier", async (verifier, wanted) => {
  const finding = {
    path: 'notes.js',
    line: 2,
    quote: 'returnstore.delete(note.id)',
    rule: 'authorization',
    severity: 'high',
    message: 'Anyone.',
    verdict: 'confirmed',
    blocks: true,
  }
  const memory = StoredReviews.parse([
    {
      v: 1,
      check: 'security_review',
      salt: 's',
      clean: '',
      results: [{ key: 'k', path: 'notes.js', findings: [finding] }],
    },
  ])
  const server = await fakeClaude(reporting([], verifier))
  expect(places(await review(makeRepo(README, { 'notes.js': REMOVE }), server, { memory }))).toEqual(wanted)
})
