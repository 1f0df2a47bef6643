// Reports written out by hand, for what renders and publishes them.

import { digest } from '../../src/system/hash.js'
import { errorReport } from '../../src/types/checks/table.js'
import type { Finding } from '../../src/types/finding.js'
import type { Report } from '../../src/types/report.js'

export const aFinding = (fields: Partial<Finding> = {}): Finding => ({
  id: digest(fields).slice(0, 12),
  check: 'linter',
  rule: 'no-undef',
  severity: 'medium',
  path: 'a.js',
  line: 1,
  message: 'x is not defined',
  blocking: true,
  origin: 'new',
  ...fields,
})

export const manyFindings = (count: number, fields: Partial<Finding> = {}) =>
  Array.from({ length: count }, (_, index) => aFinding({ line: index + 1, ...fields }))

/** Every check has run, and those with a blocking finding have failed. */
export function aReport(findings: Finding[] = [], fields: Partial<Report> = {}): Report {
  const { errors, checks, ...empty } = errorReport([])
  const blocks = (name: string) => findings.some(({ check, blocking }) => blocking && check === name)
  for (const [name, check] of Object.entries(checks))
    Object.assign(check, { status: blocks(name) ? 'fail' : 'pass', reason: undefined })
  return { ...empty, status: Object.keys(checks).some(blocks) ? 'fail' : 'pass', checks, findings, ...fields }
}
