import { expect, test } from 'vitest'
import { renderAgent } from '../../src/render/agent.js'
import { renderMarkdown } from '../../src/render/markdown.js'
import { renderSarif } from '../../src/render/sarif.js'
import { renderText } from '../../src/render/text.js'
import { aFinding, aReport, manyFindings } from '../support/made-reports.js'

test('every rendering tells a stopped check from a skipped one', () => {
  const report = aReport([], {
    status: 'fail',
    changed_files: ['a.js'],
    requested_checks: ['tests', 'security_review'],
  })
  for (const check of [report.checks.tests, report.checks.security_review])
    Object.assign(check, { status: 'skipped', stopped: true, reason: 'The run was interrupted.' })
  expect(renderText(report)).toMatch(/tests, security review stopped early.*Tests +stopped +The run was interrupted/s)
  expect(renderMarkdown(report)).toMatch(/failed, tests, security review stopped early.*\| Tests \| \S+\sstopped/s)
  expect(JSON.parse(renderSarif(report)).runs[0].invocations[0].toolExecutionNotifications[0].message.text).toContain(
    'stopped',
  )
  expect(renderAgent(report)).toMatch(/Status:\*\* FAIL.*Status:\*\* ISSUES_FOUND.*Not Checked\n- Security review/s)
})

test('a pass without a whole security review says so, and sends no fixer after the outage', () => {
  const gap = { check: 'security_review', rule: 'incomplete', severity: 'high', source: 'vetgate' } as const
  const report = aReport([aFinding({ ...gap, blocking: false })], { changed_files: ['a.js'] })
  Object.assign(report.checks.security_review, { status: 'skipped', incomplete: true, reason: 'Claude is down.' })
  expect(renderMarkdown(report)).toContain('vetgate: passed, but security review incomplete')
  expect(renderAgent(report)).toMatch(/ISSUES_FOUND.*HIGH:\*\* 0.*Claude is down.*Ready For\nOrchestrator/s)
})

test.each([
  [[], 'CLEAN'],
  [['a.js'], 'ISSUES_FOUND'],
])('with no review of %j the reviewer says %s', (changed_files, status) => {
  const report = aReport([], { changed_files })
  for (const check of [report.checks.code_review, report.checks.security_review]) check.status = 'skipped'
  expect(renderAgent(report)).toContain(`**Agent:** reviewer\n**Story:** unknown\n**Status:** ${status}\n`)
})

test('completion reports that must fit a size keep every block and count', () => {
  const flaws = manyFindings(3000, { check: 'security_review', severity: 'high' })
  const text = renderAgent(aReport([...manyFindings(5000), ...flaws]), 120_000)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(120_000)
  expect(text).toMatch(/5000 errors.*Ready For\nBuilder.*HIGH:\*\* 3000.*Ready For\nFixer\n$/s)
})
