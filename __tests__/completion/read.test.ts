import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readReports } from '../../src/completion/read.js'
import { CompletionReport } from '../../src/types/completion.js'
import { completion } from '../support/agents.js'
import { seeded } from '../support/fuzz.js'

const read = (text: string) => readReports('done.md', text)
const only = (text: string) => {
  const { reports, malformed } = read(text)
  expect([reports.length, malformed]).toEqual([1, []])
  return reports[0] as CompletionReport
}

const builder = completion(
  'builder',
  'SUCCESS',
  '### Files Created',
  '- src/codes.ts',
  '### Files Modified',
  '- src/cart.ts',
  '### Tests Added',
  '- 2 test files',
  '- 9 test cases total',
  '### Implementation Summary',
  'Codes lower the total.',
  '### Known Gaps',
  '- NONE',
)

test('a builder', () => {
  expect(only(builder)).toMatchObject({
    agent: 'builder',
    story: 'CART-4',
    status: 'SUCCESS',
    files_created: ['src/codes.ts'],
    files_modified: ['src/cart.ts'],
    tests_added: { files: 2, cases: 9 },
    summary: 'Codes lower the total.',
    known_gaps: [],
    ready_for: 'The next agent',
  })
})

test('an inspector', () => {
  const evidence = ['- **Type Check:** ✅ PASS (0 errors)', '- **Lint**: FAIL (3 warnings)', '- Build: skipped']
  const tests = '- **Tests:** 1,204 passing, 2 failing, 88.5% coverage'
  expect(
    only(completion('inspector', 'FAILED', '### Evidence', ...evidence, tests, '### Failures', '1. Lint fails')),
  ).toMatchObject({
    status: 'FAIL',
    evidence: {
      type_check: { result: 'PASS', errors: 0 },
      lint: { result: 'FAIL', warnings: 3 },
      build: { result: 'SKIPPED' },
      tests: { passing: 1204, failing: 2, coverage: 88.5 },
    },
    failures: ['Lint fails'],
  })
})

test.each([
  ['45/47 passing', { passing: 45 }],
  ['PASS (45 tests passed)', { result: 'PASS', passing: 45 }],
  ['All 7 tests pass, coverage: 91%', { passing: 7, coverage: 91 }],
  ['3 passed, 1 failed (2 skipped)', { passing: 3, failing: 1 }],
])('tests written as %s', (line, figures) => {
  expect(only(completion('inspector', 'PASS', '### Evidence', `- **Tests:** ${line}`)).evidence.tests).toEqual(figures)
})

test('a reviewer with a role, other tags, and counts above its items', () => {
  const report = only(
    completion(
      'reviewer (architect/integration)',
      'Issues found',
      '### Issue Summary',
      '- **CRITICAL:** 2 (security)',
      '- **LOW:** 7',
      '### Must Fix (CRITICAL + HIGH)',
      '1. [CRITICAL] `src/my db.js:5` - SQL injection',
      '   - see also src/other.js',
      '2. **[MUST_FIX]** api.ts:10-14: No auth check',
      '3. [HIGH] No rate limit - anywhere',
      '### Should Fix (MEDIUM)',
      '1. [SHOULD_FIX] Makefile:3 - Tabs',
    ),
  )
  expect(report).toMatchObject({ role: 'architect/integration', issue_counts: { critical: 2, low: 7 } })
  expect(report.issues).toEqual([
    { severity: 'critical', must_fix: true, path: 'src/my db.js', line: 5, text: 'SQL injection' },
    { must_fix: true, path: 'api.ts', line: 10, text: 'No auth check' },
    { severity: 'high', must_fix: true, text: 'No rate limit - anywhere' },
    { severity: 'medium', must_fix: false, path: 'Makefile', line: 3, text: 'Tabs' },
  ])
})

test('a fixer', () => {
  const report = only(
    completion(
      'fixer',
      'PARTIAL',
      '### Issues Fixed',
      '- **HIGH:** 1/2 fixed',
      '- **Total:** 1 issues resolved',
      '### Fixes Applied',
      '1. [HIGH] src/db.js:5 - Bound the id',
      '### Git Commit',
      '- **Hash:** `a1b2c3d`',
      '- **Message:** fix: bind the id',
      '### Deferred Issues',
      '- Rate limit',
    ),
  )
  expect(report).toMatchObject({
    fixed_counts: { high: { fixed: 1, of: 2 }, total: { fixed: 1 } },
    fixes: [{ path: 'src/db.js', line: 5, text: 'Bound the id' }],
    commit: { hash: 'a1b2c3d', message: 'fix: bind the id' },
    deferred: ['Rate limit'],
  })
})

test.each([
  ['* `my cart.ts` (new)', ['my cart.ts']],
  ['- my cart.ts ✓', ['my cart.ts']],
  ['- ✅ src/a.ts - wraps lib/b.ts', ['src/a.ts']],
  ['- src/a.ts: now exports b', ['src/a.ts']],
  ['- src/a.ts new module', ['src/a.ts']],
  ['- Dockerfile (was node.js 18)', ['Dockerfile']],
  ['- app/(shop)/[id]/page.tsx', ['app/(shop)/[id]/page.tsx']],
  ['- [id].tsx', ['[id].tsx']],
  ['- report (1).csv', ['report (1).csv']],
  ['- **src/a.ts** — done', ['src/a.ts']],
  ['- [src/a.ts](https://example.com/a)', ['src/a.ts']],
  ['- src\\lib\\a.ts:12-20', ['src/lib/a.ts']],
  ['- pkg/\\_\\_init\\_\\_.py', ['pkg/__init__.py']],
  ['- `a.ts`, `b.ts` and c.ts', ['a.ts', 'b.ts', 'c.ts']],
  ['- a.ts\n  - Adds `b`\n  - reads config.json too', ['a.ts']],
  ['- **Backend:**\n  - a.ts', ['a.ts']],
  ['```\na.ts\n```', ['a.ts']],
  ['- {{cookiecutter.name}}/a.py', ['{{cookiecutter.name}}/a.py']],
  ['- None (only edits)', []],
  ['- Several helper modules', []],
])('the file list %j', (list, paths) => {
  expect(only(completion('builder', 'SUCCESS', '### Files Created (2)', list)).files_created).toEqual(paths)
})

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['colour codes', (text) => text.replace(/.+/g, '\x1b[1m$&\x1b[0m')],
  ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ['other letter case', (text) => text.replace(/^(#.*|\*\*\w+:)/gm, (line) => line.toLowerCase())],
  ['a fence and prose', (text) => `Done.\n\n\`\`\`markdown\n${text}\`\`\`\n\n### Files Created\n- other.ts\n`],
  ['a quotation', (text) => text.replace(/^/gm, '> ')],
  ['an indent', (text) => text.replace(/^/gm, '    ')],
  ['a template in a comment', (text) => `<!--\n${completion('fixer', '{{status}}')}-->\n${text}`],
  ['a section with its own status', (text) => text.replace('### Known', '### Git\n- **Status:** dirty\n### Known')],
  [
    'output in a fence',
    (text) => text.replace('### Known', '### Log\n```sh\n### Files Created\n- x.ts\n```\n### Known'),
  ],
])('%s changes nothing', (_, saved) => {
  expect({ ...only(saved(builder)), line: 1 }).toEqual(only(builder))
})

test('without Ready For, a report ends with its fence or at the next chapter', () => {
  const cut = builder.slice(0, builder.indexOf('### Tests'))
  for (const text of [`\`\`\`\n${cut}\`\`\`\n- other.ts\n`, `${cut}## Checklist\n- other.ts\n`])
    expect(only(text).files_modified).toEqual(['src/cart.ts'])
})

test('the last report of each agent and story counts', () => {
  const other = completion('builder', 'FAIL').replace('CART-4', 'CART-5')
  const { reports } = read(completion('builder', 'FAILED') + other + completion('inspector', 'PASS') + builder)
  expect(reports.map(({ agent, story, status }) => `${agent} ${story} ${status}`)).toEqual([
    'builder CART-5 FAILED',
    'inspector CART-4 PASS',
    'builder CART-4 SUCCESS',
  ])
})

test.each([
  [completion('inspector', 'PASS | FAIL'), 5, 'unfilled template'],
  [completion('inspector', 'PASS / FAIL'), 5, 'unfilled template'],
  [completion('reviewer', 'CLEAN or ISSUES_FOUND'), 5, 'unfilled template'],
  [completion('builder', '✅ SUCCESS | ❌ FAILED'), 5, 'unfilled template'],
  [builder.replace('CART-4', '{{story_key}}'), 4, 'unfilled template'],
  [builder.replace('src/codes.ts', '{{path}}'), 8, 'unfilled template'],
  [completion('inspector', 'PASS', '### Evidence', '- **Lint:** PASS | FAIL'), 8, 'unfilled template'],
  [builder.replace(/\*\*Agent.*\n/, ''), 1, 'no **Agent:** line'],
  [completion('builder', '', '### Git', '- **Status:** SUCCESS'), 1, 'no **Status:** line'],
  [completion('poet', 'SUCCESS'), 3, 'not one of builder'],
  [completion('inspector', 'MOSTLY'), 5, 'not one of PASS, FAIL'],
])('a malformed report names its line (%#)', (text, line, problem) => {
  expect(read(text)).toEqual({
    reports: [],
    malformed: [{ source: 'done.md', line, problem: expect.stringContaining(problem) }],
  })
})

test('prose that mentions the heading holds no report', () => {
  expect(read('Agents end with `## AGENT COMPLETE`.')).toEqual({ reports: [], malformed: [] })
})

test('any text is read into valid reports, or names a line that it has', () => {
  const headings = ['Evidence', 'Must Fix', 'Issues Fixed', 'Git Commit', 'Files Created'].map((name) => `### ${name}`)
  const piece = fc.oneof(
    fc.constantFrom(
      ...builder.split('\n'),
      ...headings,
      '```',
      '<!--',
      '-->',
      '- **Tests:** ',
      '1. [HIGH] ',
      '- "',
      '- `',
    ),
    fc.string({ unit: 'grapheme' }),
  )
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, fc.constantFrom('\n', '\n', '')), { size: 'medium' }), (pieces) => {
      const text = builder.slice(0, builder.indexOf('###')) + pieces.flat().join('')
      const { reports, malformed } = read(text)
      for (const report of reports) CompletionReport.parse(report)
      for (const { line } of malformed) expect(line).toBeLessThanOrEqual(text.split(/[\r\n]/).length)
    }),
    seeded(),
  )
})
