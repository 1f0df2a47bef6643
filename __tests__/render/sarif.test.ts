import { expect } from 'vitest'
import { renderSarif } from '../../src/render/sarif.js'
import { errorReport } from '../../src/types/checks/table.js'
import { sarifFaults, testWithSchemas as test } from '../support/github-schemas.js'
import { aFinding, aReport } from '../support/made-reports.js'

function validRun(report) {
  const log = JSON.parse(renderSarif(report))
  expect(sarifFaults(log)).toEqual([])
  return log.runs[0]
}

test('findings become results with a place, a fingerprint and a flow, and a waived one a notification', () => {
  const security = { check: 'security_review', rule: 'sql-injection', cwe: 89 } as const
  const flaw = aFinding({
    ...security,
    severity: 'critical',
    path: 'my app/é#.js',
    line: 5,
    trace: [{ path: 'a.js', line: 2, note: 'source' }],
  })
  const waived = aFinding({ ...security, blocking: false, waiver: { by: 'reviewer', reason: 'a test' } })
  const { results, tool, invocations } = validRun(aReport([flaw, waived]))
  expect(results[0]).toMatchObject({
    ruleId: 'security_review/sql-injection',
    level: 'error',
    partialFingerprints: { primaryLocationLineHash: `${flaw.id}:1`, 'vetgate/v1': flaw.id },
    locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20app/%C3%A9%23.js' }, region: { startLine: 5 } } }],
  })
  expect(results[0].codeFlows[0].threadFlows[0].locations).toHaveLength(1)
  expect([results.length, invocations[0].toolExecutionNotifications[0].message.text]).toEqual([
    1,
    expect.stringContaining('Waived by reviewer'),
  ])
  expect(tool.driver.rules[0]).toMatchObject({
    fullDescription: { text: expect.any(String) },
    help: { text: expect.any(String) },
  })
  expect(tool.driver.rules.map(({ properties }) => properties)).toEqual([
    { tags: ['security', 'external/cwe/cwe-89'], 'security-severity': '9.5' },
  ])
})

test('a run that a critical finding stopped is one that code scanning takes', () => {
  const report = aReport([aFinding({ check: 'security_review', severity: 'critical' })])
  Object.assign(report.checks.tests, { status: 'skipped', stopped: true })
  expect(validRun(report).invocations[0].executionSuccessful).toBe(true)
})

test('links and placeholders in a message stay text', () => {
  const { results } = validRun(aReport([aFinding({ message: '[a](b) {0}' })]))
  expect(results[0].message).toEqual({ text: '\\[a\\](b) {{0}}' })
})

test('errors and findings with no file are notifications', () => {
  const [failed] = validRun(errorReport(['fix: is wrong'])).invocations
  expect(failed).toEqual({
    executionSuccessful: false,
    toolExecutionNotifications: [{ level: 'error', message: { text: 'fix: is wrong' } }],
  })
  const run = validRun(aReport([aFinding({ path: undefined, line: undefined, message: 'exit status 1' })]))
  expect([run.results, run.invocations[0].toolExecutionNotifications[0].message.text]).toEqual([[], 'exit status 1'])
})
