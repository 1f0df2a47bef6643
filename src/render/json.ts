import type { CheckName } from '../types/check-names.js'
import { type Finding, isFlaw, placeOf } from '../types/finding.js'
import type { JsonReport } from '../types/json-report.js'
import type { Report } from '../types/report.js'

const asLine = (finding: Finding): string =>
  [[placeOf(finding), finding.message].filter(Boolean).join(': '), finding.detail].filter(Boolean).join('\n')

/** `SQL injection in src/db.ts:156 - …`. A message that starts with a title and a colon gives the title. */
function asVulnerability(finding: Finding): string {
  const [, title = finding.rule, rest = finding.message] = /^([^:\n]{1,60}): (.+)$/s.exec(finding.message) ?? []
  return finding.path ? `${title} in ${placeOf(finding)} - ${rest}` : finding.message
}

export function renderJson(report: Report): string {
  const of = (check: CheckName): Finding[] =>
    report.findings.filter((one) => one.check === check && (one.blocking || (one.origin === 'new' && !one.waiver)))
  const { formatter, linter, build, code_review, security_review } = report.checks
  const json: JsonReport = {
    ...report,
    checks: {
      ...report.checks,
      formatter: { ...formatter, issues: of('formatter').map(asLine) },
      linter: { ...linter, issues: of('linter').map(asLine) },
      build: { ...build, errors: of('build').map(asLine) },
      code_review: { ...code_review, findings: of('code_review').filter(isFlaw).map(asLine) },
      security_review: {
        ...security_review,
        vulnerabilities: of('security_review').filter(isFlaw).map(asVulnerability),
      },
    },
  }
  return `${JSON.stringify(json, null, 2)}\n`
}
