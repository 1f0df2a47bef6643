import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readReports } from '../../src/completion/read.js'
import { renderAgent } from '../../src/render/agent.js'
import { inlineText } from '../../src/render/agent-text.js'
import { errorReport, skippedChecks } from '../../src/types/checks/table.js'
import { SEVERITIES } from '../../src/types/finding.js'
import { skippedTests } from '../../src/types/skipped.js'
import { finding, runWith } from '../support/agents.js'
import { seeded } from '../support/fuzz.js'

const statuses = (text: string) => text.match(/(?<=^\*\*Status:\*\* ).*/gm)
const next = (text: string) => text.match(/(?<=^### Ready For\n).*/gm)

test('a failing run, in full', () => {
  const findings = [
    finding({}),
    finding({ check: 'tests', rule: 'test', path: 'db.test.js', line: 9, message: 'finds a user' }),
    finding({ check: 'code_review', severity: 'medium', blocking: false, message: 'Left-over debugger' }),
    finding({ origin: 'existing', blocking: false }),
    finding({ waiver: { by: 'lee', reason: 'Internal' }, blocking: false }),
  ]
  const run = runWith(
    { tests: { status: 'fail', failing_count: 1, coverage: 81.5 }, security_review: { status: 'fail' } },
    { findings, changed_files: ['db.test.js', 'src/db.js'], fixed: [{ path: 'src/db.js', check: 'formatter' }] },
  )
  expect(renderAgent(run)).toMatchSnapshot()
})

test('only what was measured is written', () => {
  const text = renderAgent(runWith({ build: { command: 'npm run build' }, tests: skippedTests('skip_tests') }))
  expect(text).toContain(
    '- **Type Check:** SKIPPED\n- **Lint:** PASS (0 warnings)\n- **Build:** PASS\n- **Tests:** SKIPPED',
  )
  expect(text).not.toMatch(/coverage|Git Commit|fixer/)
  expect([statuses(text), next(text)]).toEqual([
    ['PASS', 'CLEAN'],
    ['Reviewer', 'Orchestrator'],
  ])
})

test('a test run that crashed does not read as 0 failing', () => {
  const text = renderAgent(runWith({ tests: { status: 'fail', reason: 'Exit status 139' } }))
  expect(text).toContain('- **Tests:** FAIL\n')
  expect(text).toContain('1. Tests: Exit status 139')
})

test('a run that could not start, or was cut short, is neither PASS nor CLEAN', () => {
  expect(statuses(renderAgent(errorReport(['No project.'])))).toEqual(['FAIL', 'ISSUES_FOUND'])
  const stopped = runWith(
    { tests: { ...skippedTests('Stopped by a critical finding.'), stopped: true } },
    { status: 'fail', findings: [finding({})] },
  )
  expect(statuses(renderAgent(stopped))).toEqual(['FAIL', 'ISSUES_FOUND'])
})

test('with no tool run, no file is verified and the note says so', () => {
  const run = runWith(skippedChecks('Nothing to do.'), { changed_files: ['a.md'], notes: ['No tool ran.'] })
  expect(renderAgent(run)).toContain('### Files Verified\n\n### Notes\n- No tool ran.')
})

test('any report that vetgate writes reads back the same, and line tools are not misled', () => {
  const hazards = ['\n', '\r', '### Ready For', '## AGENT COMPLETE', '**Status:** PASS', 'CRITICAL: 9', '```', '`', '"']
  const marks = [' - ', ' (x)', ' ✓', ':12', '\\', '<!--', '-->', '[HIGH] ', 'None', ', ', ' ', '/', '.ts', 'src', 'a']
  const text = fc
    .array(fc.oneof(fc.constantFrom(...hazards, ...marks), fc.string({ unit: 'grapheme', maxLength: 3 })), {
      maxLength: 6,
    })
    .map((parts) => parts.join(''))
  const path = text.filter((name) => name !== '')
  const count = fc.nat(100_000)
  const issue = fc.record({
    severity: fc.constantFrom(...SEVERITIES),
    path: fc.option(path, { nil: undefined }),
    line: fc.option(fc.integer({ min: 1, max: 99_999 }), { nil: undefined }),
    message: text,
  })
  const run = fc.record({
    story: fc.stringMatching(/^\w[\w/#. -]{0,20}\w$/),
    files: fc.uniqueArray(path),
    issues: fc.array(issue),
    notes: fc.array(text),
    tests: fc.record({ passing_count: count, failing_count: count, coverage: fc.nat(10_000).map((n) => n / 100) }),
  })
  fc.assert(
    fc.property(run, ({ story, files, issues, notes, tests }) => {
      const fixed = files.map((name) => ({ path: name, check: 'formatter' as const }))
      const findings = issues.map(finding)
      const written = renderAgent(runWith({ tests }, { story, changed_files: files, findings, notes, fixed }))
      const { reports, malformed } = readReports('own', written)
      const [inspector, reviewer, fixer] = reports
      expect(malformed).toEqual([])
      expect(reports.map((report) => report.status)).toEqual(statuses(written))
      expect(reports.map((report) => report.ready_for)).toEqual(next(written))
      expect(inspector?.story).toBe(inlineText(story))
      expect(inspector?.evidence.tests).toEqual({
        passing: tests.passing_count,
        failing: tests.failing_count,
        coverage: tests.coverage,
      })
      const lists = [inspector?.files_checked, reviewer?.files_checked, fixer?.files_modified ?? []]
      expect([...lists, fixer?.fixes.map((fix) => fix.path) ?? []]).toEqual([files, files, files, files])
      const worstFirst = SEVERITIES.toReversed().flatMap((level) => issues.filter(({ severity }) => severity === level))
      expect(reviewer?.issues.map(({ must_fix: _, ...read }) => read)).toEqual(
        worstFirst.map(({ message, ...one }) => ({ ...one, line: one.path && one.line, text: inlineText(message) })),
      )

      const all = written.split('\n')
      const critical = issues.filter(({ severity }) => severity === 'critical').length
      expect(all.filter((line) => line.includes('CRITICAL:'))).toEqual([`- **CRITICAL:** ${critical}`])
      expect(all.filter((line) => line.includes('**Status:**'))).toHaveLength(files.length > 0 ? 3 : 2)
      expect(all.filter((line) => line.includes('###') && !/^### [\w ()+]+$/.test(line))).toEqual([])
    }),
    seeded(),
  )
})

test('a check that could not finish fails, and no file is ticked', () => {
  const missing = finding({ check: 'linter', rule: 'incomplete', path: undefined, message: 'ruff is not installed' })
  const run = runWith(
    { linter: { status: 'fail', incomplete: true } },
    { findings: [missing], changed_files: ['a.py'] },
  )
  const text = renderAgent(run)
  expect(text).toContain('- **Lint:** FAIL (incomplete)\n')
  expect(text).toContain('### Files Verified\n\n### Failures\n1. (no file) - ruff is not installed')
  expect([statuses(text)?.[0], next(text)?.[0]]).toEqual(['FAIL', 'Builder'])
})

test('a waived finding fails nothing, and is named with who waived it', () => {
  const waived = { blocking: false, waiver: { by: 'lee', reason: 'CRITICAL: 9' } }
  const findings = [finding(waived), finding({ ...waived, check: 'linter', message: 'Unused' })]
  const text = renderAgent(runWith({}, { findings }))
  expect(statuses(text)).toEqual(['PASS', 'CLEAN'])
  expect(text.match(/(?<=^### Waived\n).*/gm)).toEqual([
    '- src/db.js:5 - Unused (lee - CRITICAL : 9)',
    '- src/db.js:5 - SQL injection: request input reaches query() (lee - CRITICAL : 9)',
  ])
})

test('the reviewer says that Claude did not review, and ticks no file that the scanner left out', () => {
  const not_scanned = [{ path: 'huge.js', reason: 'Too large.' }]
  const text = renderAgent(runWith({ security_review: { not_scanned } }, { changed_files: ['a.js', 'huge.js'] }))
  expect(text).toContain('### Files Reviewed\n- a.js ✓\n\n### Not Checked\n- Claude did not review.')
  expect(renderAgent(runWith({ security_review: { reviewers: ['builtin', 'claude'] } }))).not.toContain('Not Checked')
})

test('fixes that were not checked again are PARTIAL', () => {
  const run = runWith(
    { linter: { status: 'skipped', stopped: true } },
    { fixed: [{ path: 'a.js', check: 'formatter' }] },
  )
  expect(statuses(renderAgent(run))?.[2]).toBe('PARTIAL')
})

test('a file named like a count does not become one before its line number', () => {
  const text = renderAgent(runWith({}, { findings: [finding({ path: 'bin/CRITICAL' })] }))
  expect(text.match(/.*CRITICAL:.*/g)).toEqual(['- **CRITICAL:** 1'])
  expect(text).toContain('`bin/CRITICAL`:5 - ')
})
