import fc from 'fast-check'
import picocolors from 'picocolors'
import { expect, test } from 'vitest'
import { PLAIN } from '../../src/render/text/screen.js'
import { renderText } from '../../src/render/text.js'
import { CORE_CHECKS } from '../../src/types/check-names.js'
import { errorReport, skippedChecks } from '../../src/types/checks/table.js'
import type { Finding } from '../../src/types/finding.js'
import type { Report } from '../../src/types/report.js'
import { seeded } from '../support/fuzz.js'

const finding = (fields: Partial<Finding>): Finding => ({
  id: '9f2c41ab07de',
  check: 'linter',
  rule: 'no-unused-vars',
  severity: 'medium',
  path: 'web/cart.js',
  line: 3,
  message: 'spare is never used.',
  blocking: true,
  origin: 'new',
  ...fields,
})

const ran = { retry_count: 0, execution_time_ms: 1200 }
const scores = { factual: 2, actionable: 4, relevant: 5, passed: false, feedback: 'Cite the files.' }

const REPORT: Report = {
  ...errorReport([]),
  errors: undefined,
  execution_time_ms: 4210,
  requested_checks: CORE_CHECKS.filter((check) => check !== 'code_review'),
  changed_files: ['web/cart.js', 'api/db.py'],
  checks: {
    ...skippedChecks('No build script.'),
    formatter: { ...ran, status: 'fail', incomplete: true, reason: 'black is not installed.', command: '' },
    linter: { ...ran, status: 'fail', command: 'eslint', cached: true },
    tests: { ...ran, status: 'pass', command: 'pytest', failing_count: 0, passing_count: 12, flaky: ['test_clock'] },
    security_review: { status: 'fail', severity: 'critical', reviewers: ['builtin', 'claude'], execution_time_ms: 90 },
    claims: {
      status: 'fail',
      claims: [{ agent: 'builder', claim: '14 tests pass', verdict: 'contradicted', detail: '12 passed.' }],
    },
    research: {
      status: 'fail',
      stories: [{ path: 'stories/a.md', status: 'fail', validationAttempts: 1, result: scores }],
    },
  },
  projects: [
    { path: 'api', language: 'python', checks: { tests: 'pass' } },
    { path: 'web', language: 'javascript', checks: { linter: 'fail' } },
  ],
  findings: [
    finding({
      check: 'security_review',
      rule: 'sql-injection',
      severity: 'critical',
      cwe: 89,
      path: 'api/db.py',
      line: 9,
      message: 'Request input reaches a query.',
      advice: 'Bind it as a parameter.',
      trace: [{ path: 'api/db.py', line: 7, note: 'request.args' }],
    }),
    finding({}),
    finding({ blocking: false, line: 4, waiver: { by: 'config', reason: 'Used by a template.' } }),
    finding({ blocking: false, line: 80, origin: 'existing' }),
  ],
  fixed: [{ path: 'web/cart.js', check: 'linter' }],
  patch: 'diff',
  notes: ['The change edits eslint.config.js.'],
  usage: { calls: 2, input_tokens: 9000, output_tokens: 400, cost_usd: 0.022 },
}

test('a failed run tells the whole story', () => {
  expect(renderText(REPORT)).toMatchInlineSnapshot(`
    "✖ FAIL  2 findings block · format incomplete · 2 files · 4.2 s
      ! The change edits eslint.config.js.

      ✖ Format           incomplete 1.2 s · black is not installed.
      ✖ Lint             fail       2 findings · 1 existing · cached · 1.2 s · eslint
      – Build            skipped    No build script.
      ✔ Tests            pass       12 passed, 1 flaky · 1.2 s · pytest
      ✖ Security review  fail       1 finding · highest critical · built-in rules and Claude · 90 ms
      ✖ Research         fail       1 story
      ! Claims           advisory   1 claim
      – Skipped, not asked for: code review

    Projects
      web (javascript)  – format  ✖ lint  – build  – tests
      api (python)      – format  – lint  – build  ✔ tests

    What blocks
      ✖ api/db.py:9
        Request input reaches a query.
        ↳ api/db.py:7 request.args
        → Bind it as a parameter.
        Security review · critical · sql-injection · CWE-89 · id 9f2c41ab07de
      ✖ web/cart.js:3
        spare is never used.
        Lint · no-unused-vars · id 9f2c41ab07de

    Waived
      ! web/cart.js:4
        spare is never used.
        Waived by config: Used by a template.
        Lint · no-unused-vars · id 9f2c41ab07de

    Already on the base
      1 in lint. Old findings do not block; --verbose lists them.

    Flaky: failed, then passed unchanged
      test_clock

    Research
      ✖ stories/a.md fail, 1 attempt
        Factual 2/5 · Actionable 4/5 · Relevant 5/5
        Cite the files.

    Claims
      ✖ builder: 14 tests pass
        contradicted: 12 passed.

    Fixed in place
      web/cart.js

    → The format and lint tools can mend some of this: run again with --fix to rewrite the files.

    Claude: 2 calls, 9,000 tokens in, 400 out, $0.0220

    ✖ FAIL  2 findings block · format incomplete · 2 files · 4.2 s
    "
  `)
})

test('existing findings are listed only when verbose', () => {
  expect(renderText(REPORT)).not.toContain('web/cart.js:80')
  expect(renderText(REPORT, { ...PLAIN, verbose: true })).toContain('web/cart.js:80')
})

test('a long list is cut and counted', () => {
  const text = renderText({ ...REPORT, findings: Array.from({ length: 130 }, (_, at) => finding({ line: at + 1 })) })
  expect(text).toMatch(/130 findings block.*cart\.js:100\n.*and 30 more/s)
  expect(text).not.toContain('cart.js:101')
})

test.each([40, 64, 80])('it fits a window of %i columns', (width) => {
  const lines = renderText(REPORT, { ...PLAIN, width }).split('\n')
  expect(lines.filter((line) => line.length > width)).toEqual([])
})

test('colour adds nothing but colour', () => {
  const colored = renderText(REPORT, { ...PLAIN, width: 70, colors: picocolors.createColors(true) })
  expect(colored).toContain('\x1b[31mFAIL')
  expect(colored.replace(/\p{Cc}\[\d+m/gu, '')).toBe(renderText(REPORT, { ...PLAIN, width: 70 }))
})

test('errors stand alone', () => {
  expect(renderText(errorReport(['one', 'two\nmore']))).toBe('✖ one\n✖ two\n  more\n')
})

test("no control character in others' text reaches the terminal", () => {
  const unit = fc.constantFrom('\x1b', '[2J', ']0;', '\x07', '\r', '\b', '\x9b', '\u202e', '\0', '\n', 'a', ' ')
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const fields = { path: text, message: text, rule: text, detail: text, advice: text, id: text }
      const rendered = renderText({
        ...REPORT,
        notes: [text],
        projects: [...REPORT.projects, { path: text, language: text }],
        fixed: [{ path: text, check: 'linter' }],
        findings: [finding({ ...fields, trace: [{ path: text, line: 1, note: text }] })],
      })
      expect(rendered.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
    }),
    seeded(),
  )
})
