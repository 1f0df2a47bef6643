import { CORE_CHECKS } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { type Finding, type Severity, severityRank } from '../types/finding.js'
import type { Report } from '../types/report.js'
import { VERSION } from '../types/version.js'
import { clip } from './clip.js'
import { shortfallOf } from './facts.js'
import { encodePath } from './markdown/inert.js'

/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000

/** Scores inside the bands by which code scanning names severities. */
const SECURITY_SEVERITY: Record<Severity, string> = { low: '2.0', medium: '5.5', high: '8.0', critical: '9.5' }

/** Even in plain text SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
const message = (words: string): { text: string } => ({
  text:
    clip(words, 4000)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&') || '(no message)',
})

const ruleId = ({ check, rule }: Finding): string => clip(`${check}/${rule}`, 255)

function location({
  path = '',
  line = 1,
  end_line,
  column,
}: Pick<Finding, 'path' | 'line' | 'end_line' | 'column'>): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: encodePath(path), uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column, endLine: end_line && Math.max(line, end_line) },
    },
  }
}

function rule(worst: Finding): object {
  const security = worst.check === 'security_review'
  return {
    id: ruleId(worst),
    shortDescription: message(clip(`${checkOf(worst.check).title}: ${worst.rule}`, 500)),
    help: worst.advice ? message(worst.advice) : undefined,
    properties: {
      tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
      'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
    },
  }
}

const levelOf = ({ blocking, severity }: Finding): string =>
  blocking ? 'error' : severity === 'low' ? 'note' : 'warning'

function result(finding: Finding): object {
  const { trace, waiver } = finding
  const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }))
  return {
    ruleId: ruleId(finding),
    level: levelOf(finding),
    message: message(finding.message),
    locations: [location(finding)],
    partialFingerprints: { 'vetgate/v1': finding.id },
    baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
    codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    suppressions: waiver && [{ kind: 'external', status: 'accepted', justification: `${waiver.by}: ${waiver.reason}` }],
    properties: { severity: finding.severity, blocking: finding.blocking },
  }
}

/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report: Report, leftOut: number): object[] {
  const say = (level: string) => (words: string) => ({ level, message: message(words) })
  const unfinished = CORE_CHECKS.filter((name) => shortfallOf(report, name))
  return [
    ...(report.errors ?? []).map(say('error')),
    ...unfinished
      .map((name) => `${checkOf(name).title} is ${shortfallOf(report, name)}. ${report.checks[name].reason ?? ''}`)
      .map(say('error')),
    ...report.findings.filter(({ path }) => !path).map((finding) => say(levelOf(finding))(finding.message)),
    ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
    ...report.notes.map(say('note')),
    ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
  ]
}

/** The report as SARIF 2.1.0. */
export function renderSarif(report: Report): string {
  const placed = report.findings.filter(({ path }) => path)
  const shown = placed.slice(0, MAX_RESULTS)
  const mildestFirst = shown.toSorted((a, b) => severityRank(a.severity) - severityRank(b.severity))
  const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]))
  const run = {
    tool: { driver: { name: 'vetgate', semanticVersion: VERSION, rules: [...worstOfRule.values()].map(rule) } },
    invocations: [
      {
        executionSuccessful: !report.errors?.length && !CORE_CHECKS.some((name) => shortfallOf(report, name)),
        toolExecutionNotifications: notifications(report, placed.length - shown.length),
      },
    ],
    results: shown.map(result),
    properties: { status: report.status },
  }
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`
}
