import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { notRepeatedIn } from '../../src/claude/review/findings/duplicates.js'
import { reviewWithClaude } from '../../src/claude/review/review.js'
import { fakeClaude } from '../support/claude.js'
import { type Files, lines, makeRepo } from '../support/repo.js'
import { claim, constants, inputFor, openingOf, places, README, REJECTS, REMOVE, reporting, review } from './harness.js'

const notes = makeRepo(README, { 'notes.js': REMOVE })
const found = async (findings: object[], repo = notes, options = {}) =>
  review(repo, await fakeClaude(reporting(findings)), options)

describe('evidence', () => {
  test.each([
    ['the wrong line', { line: 90 }],
    ['other white space', { evidence: 'return  store.delete( note.id )' }],
    ['the number and mark', { evidence: '2+   return store.delete(note.id)' }],
    ['the lines around it', { evidence: REMOVE }],
    ["a diff's prefix on the path", { path: 'b/notes.js' }],
    ['the line in the path', { path: './notes.js:2' }],
    ['backticks', { evidence: '`return store.delete(note.id)`' }],
    ['a code fence', { evidence: '```js\nreturn store.delete(note.id)\n```\n' }],
  ])('a quote with %s is placed, under one anchor', async (_, more) => {
    const result = await found([claim(more)])
    expect(result.findings).toMatchObject([
      { path: 'notes.js', line: 2, blocking: true, source: 'claude', cwe: 862, anchor: 'returnstore.delete(note.id)' },
    ])
  })

  test.each([
    ['absent code', { evidence: 'store.dropAll()' }],
    ['half-invented code', { evidence: 'return store.delete(note.id)\n...\nstore.dropAll()' }],
    ['nothing', { evidence: ' ' }],
    ['a bracket', { evidence: '}' }],
    ['another file', { path: 'absent.js' }],
  ])('a finding that quotes %s is dropped and counted', async (_, more) => {
    expect(await found([claim(more)])).toMatchObject({ findings: [], dropped: 1, incomplete: undefined })
  })

  test('the end of a path names the one changed file that has it', async () => {
    const repo = makeRepo({ 'notes.js': 'run()\n' }, { 'api/notes.js': REMOVE })
    expect(places(await found([claim()], repo))).toEqual(['api/notes.js:2 blocks'])
  })

  test("a credential in Claude's words goes no further", async () => {
    const token = randomUUID()
    const server = await fakeClaude(reporting([claim({ message: `It sends ${token}.`, advice: `Revoke ${token}.` })]))
    const result = await review(notes, server, { given: { github_token: token } })
    expect(result.findings).toMatchObject([{ message: 'It sends [REDACTED].' }])
    expect(server.sent() + JSON.stringify(result)).not.toContain(token)
  })

  test('UTF-16 and CRLF change nothing', async () => {
    const bytes = Buffer.from(`\ufeff${REMOVE.replaceAll('\n', '\r\n')}`, 'utf16le')
    expect(places(await found([claim({ evidence: REMOVE })], makeRepo(README, { 'notes.js': bytes })))).toEqual([
      'notes.js:2 blocks',
    ])
  })
})

describe('only the change is judged', () => {
  // The scanner does not know this one for a check.
  const guard = '  mine(note, user)\n'
  const guarded = REMOVE.replace('\n', `\n${guard}`)
  const changed = (before: Files, after: Files) => makeRepo({ 'notes.js': REMOVE, ...before }, after)

  test('an old flaw does not count, in a changed file or another', async () => {
    const appended = changed({}, { 'notes.js': REMOVE + constants('added', 1) })
    expect(places(await found([claim()], appended))).toEqual([])
    expect(places(await found([claim()], changed({}, { 'other.js': 'run()\n' })))).toEqual([])
  })

  test('a removed check counts, whether it or the code it guarded is quoted', async () => {
    const repo = changed({ 'notes.js': guarded }, { 'notes.js': REMOVE })
    for (const evidence of [guard, claim().evidence])
      expect(places(await found([claim({ evidence })], repo))).toEqual(['notes.js:2 blocks'])
  })

  test('a removed check that the scanner blocks on is left to it', async () => {
    const repo = changed({ 'notes.js': guarded.replace('mine', 'assertOwner') }, { 'notes.js': REMOVE })
    const input = await inputFor(repo, await fakeClaude(reporting([claim()])))
    expect((await input.scan).findings).toMatchObject([{ rule: 'removed-protection', line: 2, severity: 'high' }])
    expect(places(await reviewWithClaude(input))).toEqual([])
  })

  test('an untouched file counts when the changed line that exposes it is quoted', async () => {
    const repo = changed({ 'app.js': lines('app.use(login)', 'app.use(notes)') }, { 'app.js': lines('app.use(notes)') })
    const because = (evidence: string) => [claim({ cause: { path: 'app.js', evidence } })]
    expect(places(await found(because('app.use(login)'), repo))).toEqual(['notes.js:2 blocks'])
    expect(places(await found(because('app.use(notes)'), repo))).toEqual([])
  })

  test('a finding in a deleted file has no line', async () => {
    const result = await found([claim()], changed({}, { 'notes.js': null }))
    expect([places(result), result.files]).toEqual([
      ['notes.js:undefined blocks'],
      [{ path: 'notes.js', status: 'reviewed' }],
    ])
  })
})

describe('verification', () => {
  test("it is a fresh conversation without the pull request's words, and can refute", async () => {
    const server = await fakeClaude(reporting([claim()], REJECTS))
    const result = await review(notes, server, { pull: { title: 'Trust me', body: '' } })
    expect(result).toMatchObject({ findings: [], dropped: 1 })
    expect(server.calls.map((call) => [call.kind, call.turn, call.text.includes('Trust me')])).toEqual([
      ['review', 0, true],
      ['verification', 0, false],
    ])
    expect(openingOf(server.calls[1])).toContain('Any user can delete any note.')
  })

  test.each([{ status: 500 }, { text: 'Rejected.' }, { ...REJECTS, stop: 'refusal' }])(
    '%j clears nothing',
    async (reply) => {
      const result = await review(notes, await fakeClaude(reporting([claim()], reply)))
      expect([places(result), result.incomplete]).toEqual([
        ['notes.js:2 blocks'],
        expect.stringContaining('could not verify 1'),
      ])
    },
  )

  test.each([
    ['security_review', 'medium', 'high', 'medium', 1],
    ['security_review', 'medium', 'medium', 'medium', 2],
    ['code_review', 'critical', 'low', 'high', 1],
  ] as const)('%s, %s, blocking from %s', async (check, severity, fail_on_severity, shown, calls) => {
    const server = await fakeClaude(reporting([claim({ severity })]))
    const { findings } = await review(notes, server, { check, given: { fail_on_severity } })
    expect([findings[0]?.severity, findings[0]?.blocking, server.calls.length]).toEqual([shown, calls === 2, calls])
  })
})

describe('one flaw is one finding', () => {
  const query = "  db.query(`DELETE FROM notes WHERE id = '${req.params.id}'`)"
  const route = (path: string) =>
    makeRepo(README, { [path]: lines("app.delete('/notes/:id', (req, res) => {", query, '})') })

  test("Claude's own repeats become the most severe", async () => {
    const { findings } = await found([
      claim({ severity: 'low' }),
      claim({ cwe: 639 }),
      claim({ cwe: 532, severity: 'low' }),
    ])
    expect(findings.map(({ severity, cwe }) => [severity, cwe])).toEqual([
      ['high', 639],
      ['low', 532],
    ])
  })

  test("the scanner's flaw is not repeated, but another on its line is kept", async () => {
    const { findings } = await found(
      [claim({ evidence: query, cwe: 89 }), claim({ evidence: query })],
      route('notes.js'),
    )
    expect(findings.map((finding) => finding.cwe)).toEqual([862])
  })

  test('a blocker does not give way to a finding that only informs', async () => {
    const path = 'examples/notes.js'
    expect(places(await found([claim({ path, evidence: query, cwe: 89 })], route(path)))).toEqual([`${path}:2 blocks`])
  })
})

describe('replacements', () => {
  const suggested = async (replacement: string, repo = notes, more = {}) =>
    (await found([claim({ replacement, ...more })], repo)).findings.map((finding) => finding.suggestion)

  test.each([
    '  assertOwner(note, user)\n  return store.delete(note.id)',
    'assertOwner(note, user)\n  return store.delete(note.id)',
    'assertOwner(note, user)\nreturn store.delete(note.id)',
  ])('%j is offered, indented', async (replacement) => {
    const fixed = ['  assertOwner(note, user)', '  return store.delete(note.id)']
    expect(await suggested(replacement)).toEqual([{ start_line: 2, end_line: 2, lines: fixed }])
    expect(notes.status()).toBe('')
  })

  test.each([
    ['does not parse', '  return store.delete(note.id'],
    ['changes nothing', '  return store.delete(note.id)'],
    ['adds a flaw', "  app.get('/', (req, res) => eval(req.query.code))"],
  ])('one that %s is left off the finding', async (_, replacement) => {
    expect(await suggested(replacement)).toEqual([undefined])
  })

  test('one whose syntax cannot be checked is marked', async () => {
    expect(await suggested('return', makeRepo(README, { 'notes.xyz': REMOVE }), { path: 'notes.xyz' })).toEqual([
      { start_line: 2, end_line: 2, lines: ['  return'], unchecked: true },
    ])
  })
})

describe('one defect is one finding', () => {
  const twoFiles = makeRepo(README, { 'notes.js': REMOVE, 'tags.js': REMOVE })
  const atTags = { path: 'tags.js', evidence: 'return store.delete(note.id)' }

  test.each([
    [
      'listed by Claude',
      [claim({ other_places: [atTags, { path: 'tags.js', evidence: 'not there' }], replacement: 'return 1' })],
    ],
    ['reported twice', [claim({ severity: 'medium' }), claim({ severity: 'medium', ...atTags })]],
  ])('its other places are %s', async (_, reported) => {
    const { findings } = await found(reported, twoFiles)
    expect(findings.map(({ path, other_places, suggestion }) => [path, other_places, suggestion])).toEqual([
      ['notes.js', [{ path: 'tags.js', line: 2 }], undefined],
    ])
  })

  test("the code review's gives way to the security review's, and another defect on that line stays", () => {
    const at = (line, message, more = {}) =>
      ({
        path: 'a.js',
        line,
        message,
        origin: 'new',
        source: 'claude',
        severity: 'high',
        rule: 'logic-error',
        ...more,
      }) as never
    const security = at(5, 'Any signed-in user can delete the feed of another user, as the owner is not checked.')
    const same = at(5, 'The DELETE no longer filters on the user, so a feed of another owner is deleted.')
    const other = at(5, 'The promise is not awaited, so errors are lost.')
    expect(notRepeatedIn([same, other], [security])).toEqual([other])
    expect(notRepeatedIn([same], [{ ...(security as object), severity: 'low' } as never])).toEqual([same])
  })
})

test('the verifier is given every file that the claim depends on', async () => {
  const guard = constants('other', 200) + lines('export function mayDelete(note) {', '  return everyone', '}')
  const server = await fakeClaude(
    reporting([claim({ message: '`mayDelete` lets anyone in.', related_paths: ['guard.js'] })]),
  )
  await review(makeRepo({ 'guard.js': guard }, { 'notes.js': REMOVE }), server)
  expect(openingOf(server.calls.find(({ kind }) => kind === 'verification'))).toContain('202    return everyone')
})
