import { beforeAll, expect, test } from 'vitest'
import { loadChange } from '../../src/change/load.js'
import { verifyClaims } from '../../src/completion/verify.js'
import { renderAgent } from '../../src/render/agent.js'
import type { Change } from '../../src/types/change.js'
import { skippedReview, skippedTests } from '../../src/types/skipped.js'
import { completion, finding, runWith } from '../support/agents.js'
import { makeRepo, type Repo, runGit, tempFolder } from '../support/repo.js'

let repo: Repo
let change: Change
const load = (root: string, base = 'main') => loadChange({ root, folder: '.', inGit: true, base })

beforeAll(async () => {
  repo = makeRepo(
    { 'src/db.js': 'old\n', 'src/idle.js': 'idle\n', 'gone.js': 'gone\n', 'README.md': 'Shop\n' },
    {
      'src/db.js': 'new\n',
      'src/a/index.js': 'a\n',
      'src/b/index.js': 'b\n',
      'docs/README.md': 'Docs\n',
      'test/db.test.js': 'test\n',
      'gone.js': null,
    },
  )
  change = await load(repo.dir)
})

const verify = (text: string, report = runWith(), required = true, of = change) =>
  verifyClaims({ texts: [{ source: 'done.md', text, required }], change: of, report })

async function verdicts(text: string, report = runWith(), of = change) {
  const claims = (await verify(text, report, true, of))?.check.claims ?? []
  return Object.fromEntries(
    claims.filter(({ claim }) => !claim.startsWith('No report')).map((one) => [one.claim, one.verdict]),
  )
}

test.each([
  ['Created', 'src/a/index.js', 'confirmed'],
  ['Created', './a/index.js', 'confirmed'],
  ['Created', '/home/agent/shop/src/a/index.js', 'confirmed'],
  ['Created', 'src/a/', 'confirmed'],
  ['Created', 'index.js', 'unverified'],
  ['Created', 'README.md', 'unverified'],
  ['Created', 'src/*.js', 'unverified'],
  ['Created', 'src/db.js', 'contradicted'],
  ['Created', 'gone.js', 'contradicted'],
  ['Created', 'dex.js', 'contradicted'],
  ['Modified', 'db.js', 'confirmed'],
  ['Modified', 'src/a/index.js', 'confirmed'],
  ['Modified', 'src/idle.js', 'contradicted'],
  ['Modified', '../../elsewhere.js', 'contradicted'],
  ['Deleted', 'gone.js', 'confirmed'],
  ['Deleted', 'src/db.js', 'contradicted'],
])('%s %s is %s', async (verb, path, verdict) => {
  expect(await verdicts(completion('builder', 'SUCCESS', `### Files ${verb}`, `- ${path}`))).toEqual({
    [`${verb} ${path}`]: verdict,
  })
})

test('a name with a dash is found although its end reads as a remark', async () => {
  const named = await load(makeRepo({}, { 'Plan - draft.md': 'Plan\n' }).dir)
  const text = completion('builder', 'SUCCESS', '### Files Created', '- Plan - draft.md')
  expect(Object.values(await verdicts(text, runWith(), named))).toEqual(['confirmed'])
})

test('a changed file that nobody mentions is unverified, and fails nothing', async () => {
  const text = completion('builder', 'SUCCESS', '### Files Modified', '- src/', '- gone.js', '- test/db.test.js')
  const { check, findings } = (await verify(text)) ?? {}
  expect([check?.status, findings, check?.reports?.length]).toEqual(['pass', [], 1])
  expect(check?.claims.filter(({ verdict }) => verdict !== 'confirmed')).toEqual([
    {
      agent: 'builder',
      claim: 'No report mentions docs/README.md',
      verdict: 'unverified',
      detail: 'The change adds docs/README.md.',
    },
  ])
})

const inspection = completion(
  'inspector',
  'PASS',
  '### Evidence',
  '- **Type Check:** PASS (0 errors)',
  '- **Lint:** PASS (0 warnings)',
  '- **Tests:** 12 passing, 0 failing, 88% coverage',
)

test("an inspector's evidence is held to the run", async () => {
  expect(new Set(Object.values(await verdicts(inspection, runWith({ tests: { coverage: 88.4 } }))))).toEqual(
    new Set(['confirmed']),
  )
  const failing = runWith(
    {
      build: { status: 'fail', command: 'npm run build' },
      tests: { status: 'fail', passing_count: 11, failing_count: 1, coverage: 70 },
    },
    { findings: [finding({ check: 'build', rule: 'TS2322' }), finding({ check: 'linter', blocking: false })] },
  )
  expect(await verdicts(inspection, failing)).toEqual({
    'Status: PASS': 'contradicted',
    'Type Check: PASS': 'contradicted',
    'Lint: PASS': 'confirmed',
    'Lint: 0 warnings': 'contradicted',
    'Tests: 12 passing': 'contradicted',
    'Tests: 0 failing': 'contradicted',
    'Tests: 88% coverage': 'contradicted',
  })
})

test('what was not measured is unverified', async () => {
  const unmeasured = runWith({
    build: { command: 'make' },
    linter: { status: 'fail', incomplete: true },
    tests: skippedTests('skip_tests'),
  })
  for (const run of [unmeasured, runWith({}, { shard: '1/2' })])
    expect(new Set(Object.values(await verdicts(inspection, run)))).toEqual(new Set(['unverified']))
  expect(await verdicts(inspection, runWith({ tests: { status: 'fail', passing_count: undefined } }))).toMatchObject({
    'Tests: 12 passing': 'unverified',
    'Tests: 0 failing': 'contradicted',
  })
})

test('a run of the affected tests alone contradicts no count of the whole suite, but for its own failures', async () => {
  const affected = (tests = {}) =>
    verdicts(inspection, runWith({ tests: { scope: 'affected', passing_count: 3, ...tests } }))
  expect(await affected()).toMatchObject({ 'Tests: 12 passing': 'unverified', 'Tests: 0 failing': 'confirmed' })
  expect(await affected({ status: 'fail', failing_count: 1 })).toMatchObject({ 'Tests: 0 failing': 'contradicted' })
})

test('a check that passes only after vetgate fixed it is not confirmed', async () => {
  const run = runWith({}, { fixed: [{ path: 'src/db.js', check: 'linter' }] })
  expect(await verdicts(inspection, run)).toMatchObject({ 'Status: PASS': 'unverified', 'Lint: PASS': 'unverified' })
})

test('added tests are bounded by the change and the run', async () => {
  const added = (files: number, cases: number) =>
    verdicts(
      completion('builder', 'SUCCESS', '### Tests Added', `- ${files} test files`, `- ${cases} test cases total`),
    )
  expect(Object.values(await added(1, 12))).toEqual(['confirmed', 'unverified'])
  expect(Object.values(await added(2, 13))).toEqual(['contradicted', 'contradicted'])
})

test('a pass that rests on a waiver or on the baseline is not confirmed', async () => {
  const waived = { blocking: false, waiver: { by: 'lee', reason: 'Later' } }
  const run = runWith({}, { findings: [finding({ ...waived, check: 'linter' }), finding(waived)] })
  expect(await verdicts(inspection, run)).toMatchObject({ 'Status: PASS': 'unverified', 'Lint: PASS': 'unverified' })
  expect(await verdicts(completion('reviewer', 'CLEAN'), run)).toMatchObject({ 'Status: CLEAN': 'unverified' })
  const tested = completion('inspector', 'PASS', '### Evidence', '- **Tests:** PASS')
  expect(await verdicts(tested, runWith({ tests: { failing_count: 1 } }))).toMatchObject({
    'Tests: PASS': 'unverified',
  })
})

test("one project's missing tool does not hide another's failure", async () => {
  const run = runWith({ linter: { status: 'fail', incomplete: true } }, { findings: [finding({ check: 'linter' })] })
  expect(await verdicts(inspection, run)).toMatchObject({
    'Status: PASS': 'contradicted',
    'Lint: PASS': 'contradicted',
  })
})

test.each([
  ['shop/tests.py', 'confirmed'],
  ['test.js', 'confirmed'],
  ['Shop.Tests/Cart.cs', 'confirmed'],
  ['features/cart.feature', 'unverified'],
  ['src/cart.js', 'contradicted'],
])('%s as the one added test file is %s', async (path, verdict) => {
  const text = completion('builder', 'SUCCESS', '### Tests Added', '- 1 test files')
  const result = await verify(text, runWith(), true, await load(makeRepo({}, { [path]: 'x\n' }).dir))
  expect(result?.check.claims[0]).toMatchObject({ claim: 'Added 1 test files', verdict })
})

test('admitted failures and counts are shown beside the facts too', async () => {
  const admitted = completion('inspector', 'FAIL', '### Evidence', '- **Lint:** FAIL', '- **Build:** FAIL')
  expect(await verdicts(admitted, runWith({ linter: { status: 'fail' } }))).toMatchObject({
    'Lint: FAIL': 'confirmed',
    'Build: FAIL': 'unverified',
  })
  const flawed = runWith({}, { findings: [finding({})] })
  const rated = completion('reviewer', 'ISSUES_FOUND', '### Issue Summary', '- **CRITICAL:** 0', '- **HIGH:** 1')
  expect(await verdicts(rated, flawed)).toMatchObject({ '0 critical and 1 high issues': 'unverified' })
  const counted = completion('fixer', 'SUCCESS', '### Issues Fixed', '- **CRITICAL:** 2/2 fixed')
  expect(await verdicts(counted, flawed)).toMatchObject({ 'Fixed 2 issues': 'unverified' })
})

test('CLEAN is held to the reviews', async () => {
  const runs = [
    runWith(),
    runWith({}, { findings: [finding({})] }),
    runWith({ security_review: skippedReview('Not asked.') }),
  ]
  const all = await Promise.all(runs.map((run) => verdicts(completion('reviewer', 'CLEAN'), run)))
  expect(all.map((one) => one['Status: CLEAN'])).toEqual(['confirmed', 'contradicted', 'unverified'])
})

test.each([
  ['src/db.js:4 - Fixed SQL injection', [finding({})], 'contradicted'],
  ['db.js - Used a parameterized query', [finding({})], 'contradicted'],
  ['src/db.js:5 - Bound the id', [finding({})], 'contradicted'],
  ['src/db.js:80 - Fixed SQL injection', [finding({})], 'unverified'],
  ['src/db.js:5 - Fixed XSS', [finding({})], 'confirmed'],
  ['src/db.js:5 - Fixed SQL injection', [], 'confirmed'],
  ['src/db.js:5 - Removed a race', [], 'unverified'],
  [
    'src/db.js:4 - Left-over debugger',
    [finding({ check: 'code_review', message: 'Left-over debugger.' })],
    'contradicted',
  ],
  ['docs/README.md:1 - Fixed SQL injection', [], 'unverified'],
  ['src/idle.js:1 - Fixed SQL injection', [], 'contradicted'],
])('the fix %s (%#)', async (fix, findings, verdict) => {
  const text = completion('fixer', 'SUCCESS', '### Fixes Applied', `1. [CRITICAL] ${fix}`)
  expect(await verdicts(text, runWith({}, { findings }))).toEqual({ [`Fixed ${fix}`]: verdict })
})

test('a commit is looked up in git', async () => {
  const verdict = async (hash: string, message = 'Work', of = change) => {
    const text = completion('fixer', 'SUCCESS', '### Git Commit', `- **Hash:** ${hash}`, `- **Message:** ${message}`)
    return Object.values(await verdicts(text, runWith(), of))[0]
  }
  const stray = repo.git('commit-tree', '-m', 'Work', 'HEAD^{tree}')
  expect(await verdict(repo.git('rev-parse', '--short', 'HEAD'))).toBe('confirmed')
  expect(await verdict(repo.git('rev-parse', 'HEAD'), 'Fix everything')).toBe('unverified')
  for (const hash of ['abc1234', 'HEAD', stray, repo.git('rev-parse', 'main')])
    expect(await verdict(hash)).toBe('contradicted')
  expect(await verdict('N/A')).toBeUndefined()

  const shallow = tempFolder()
  runGit(shallow, 'clone', '--quiet', '--no-local', '--depth=1', repo.dir, '.')
  expect(await verdict('abc1234', 'Work', await load(shallow, 'HEAD'))).toBe('unverified')
})

test('a text with no report is nothing to check, unless it was named as one', async () => {
  expect(await verify('Fixes the cart.', runWith(), false)).toBeUndefined()
  expect(await verify('Fixes the cart.')).toMatchObject({
    check: { status: 'fail', reason: expect.stringContaining('done.md:1') },
    findings: [{ check: 'claims', rule: 'malformed-report', blocking: false }],
  })
})

test("vetgate's own reports verify, whatever the run found", async () => {
  const rest = {
    changed_files: change.files.map(({ path }) => path),
    fixed: [{ path: 'src/db.js', check: 'linter' as const }],
    findings: [finding({}), finding({ path: 'only-in-history.env' }), finding({ check: 'linter', blocking: false })],
  }
  for (const run of [runWith({}, rest), runWith({ tests: { status: 'fail', failing_count: 2 } }, rest)])
    expect((await verify(renderAgent(run), run))?.findings).toEqual([])
})
