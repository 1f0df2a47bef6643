import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadChange } from '../../src/change/load.js'
import { plainClaimsIn } from '../../src/completion/plain-statements.js'
import { verifyClaims } from '../../src/completion/verify.js'
import { seeded } from '../support/fuzz.js'
import { aFinding, aReport } from '../support/made-reports.js'
import { makeRepo } from '../support/repo.js'

const kindsIn = (text: string) => plainClaimsIn(text).map(({ kind }) => kind)

test.each([
  ['Fixed the rounding. All 42 tests pass.', ['tests-pass']],
  ['- [x] **Tests** pass ✅\r\n- [ ] Lint passes', ['tests-pass']],
  ['Lint, build and tests all pass!', ['tests-pass', 'lint-passes', 'build-passes']],
  ['All existing tests continue to pass', ['old-tests-pass']],
  ['I added unit tests for it, and none are skipped.', ['tests-added', 'none-skipped']],
  ['A pure refactor, with no behaviour change.', ['same-behaviour']],
  ['No new dependencies were added.', ['no-new-dependency']],
])('%j claims %j', (text, kinds) => expect(kindsIn(text)).toEqual(kinds))

test.each([
  '> All tests pass.',
  'The bot wrote "all tests pass".',
  '```\nAll tests pass\n```',
  'It prints `all tests pass`.',
  '<!--\nAll tests pass.\n-->',
  '~~All tests pass.~~',
  '- [ ] Added tests',
  '- [ ] I have run the suite, and\n  all tests pass',
  'Do all tests pass?',
  'I will add tests later.',
  'All tests pass except the slow one.',
  'All tests pass\nexcept the slow one.',
  'Tests pass locally.',
  'Not all tests pass.',
  'The parser tests pass.',
  'No tests were added.',
  'No behaviour change for existing callers.',
  '## Acceptance criteria\n\n- All tests pass',
  'Before merging:\n- Tests pass',
])('%j is no claim', (text) => expect(kindsIn(text)).toEqual([]))

test('any text is read, and nothing in a quotation is a claim', () => {
  const words = fc.array(fc.constantFrom('all', 'tests', 'pass', '.', ',', '`', '"', '*', '<!--', '- [x]', '#', ':'))
  fc.assert(
    fc.property(words, (some) => kindsIn(`> ${some.join(' ')}`).length === 0),
    seeded(),
  )
})

async function contradicted(text: string, findings = [], files = {}) {
  const repo = makeRepo({ 'a.js': '1\n' }, { 'a.js': '2\n', ...files })
  const change = await loadChange({ root: repo.dir, folder: '.', inGit: true, base: 'main', exclude: [] })
  const verified = await verifyClaims({
    texts: [{ source: 'body', text, required: false }],
    change,
    report: aReport(findings),
  })
  return verified?.check.claims
    .filter(({ verdict }) => verdict === 'contradicted')
    .map(({ agent, claim }) => `${agent}: ${claim}`)
}

const proof = (rule: string, message = 'adds fails') => aFinding({ check: 'proof', rule, message, blocking: false })

test.each([
  ['All tests pass.', aFinding({ check: 'tests' })],
  ['All tests pass.', proof('silenced-test')],
  ['Lint is clean.', aFinding()],
  ['The build succeeds.', aFinding({ check: 'build' })],
  ['No tests were skipped.', proof('silenced-test')],
  ['No functional changes.', proof('changed-expectation')],
  [
    'No new dependencies.',
    aFinding({ check: 'impact', rule: 'dependency-change', message: 'Adds the dependency tin.', blocking: false }),
  ],
])('%j is listed only when a fact contradicts it', async (text, fact) => {
  expect([await contradicted(text), await contradicted(text, [fact])]).toEqual([undefined, [`description: ${text}`]])
})

test('a rename is no change of behaviour', async () => {
  const renamed = proof('changed-expectation', 'it used add, which the change renames or removes')
  expect(await contradicted('No functional changes.', [renamed])).toBeUndefined()
})

test('tests may be added in a test file or in a source file', async () => {
  expect(await contradicted('Added tests.')).toEqual(['description: Added tests.'])
  for (const files of [{ 'a.test.js': 'it()\n' }, { 'lib.rs': '#[test]\nfn adds() {}\n' }])
    expect(await contradicted('Added tests.', [], files)).toBeUndefined()
})

test.each(['builder', 'fixer'])("a %s's SUCCESS is contradicted by a failing build", async (agent) => {
  const report = `## AGENT COMPLETE\n\n**Agent:** ${agent}\n**Status:** SUCCESS\n`
  expect([await contradicted(report), await contradicted(report, [aFinding({ check: 'build' })])]).toEqual([
    [],
    [`${agent}: Status: SUCCESS`],
  ])
})
