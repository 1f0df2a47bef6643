import { CHECKS } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { type Finding, placeOf, type Severity, severityRank } from '../types/finding.js'
import type { Report } from '../types/report.js'
import { VERSION } from '../types/version.js'
import { clip } from './clip.js'
import { notesOf, shortfallOf } from './facts.js'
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
  const title = `${checkOf(worst.check).title}: ${worst.rule}`
  const advice = worst.advice ?? checkOf(worst.check).usualFix
  return {
    id: ruleId(worst),
    shortDescription: message(clip(title, 500)),
    fullDescription: message(clip(`${title}. ${advice}`, 1000)),
    help: message(advice),
    properties: {
      tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
      'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
    },
  }
}

const levelOf = ({ blocking, severity }: Finding): string =>
  blocking ? 'error' : severity === 'low' ? 'note' : 'warning'

function result(finding: Finding): object {
  const { trace, other_places } = finding
  const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }))
  return {
    ruleId: ruleId(finding),
    level: levelOf(finding),
    message: message(finding.message),
    locations: [location(finding)],
    relatedLocations: other_places?.map((other, id) => ({ id, ...location(other) })),
    // Code scanning follows an alert by the first alone.
    partialFingerprints: { primaryLocationLineHash: `${finding.id}:1`, 'vetgate/v1': finding.id },
    baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
    codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    properties: { severity: finding.severity, blocking: finding.blocking },
  }
}

/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report: Report, leftOut: number): object[] {
  const say = (level: string) => (words: string) => ({ level, message: message(words) })
  const unfinished = CHECKS.filter((name) => shortfallOf(report, name))
  return [
    ...(report.errors ?? []).map(say('error')),
    ...unfinished
      .map((name) => `${checkOf(name).title} is ${shortfallOf(report, name)}. ${report.checks[name]?.reason ?? ''}`)
      .map(say('error')),
    ...report.findings
      .filter(({ path, waiver }) => !path && !waiver)
      .map((finding) => say(levelOf(finding))(finding.message)),
    ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
    ...notesOf(report).map(say('note')),
    ...report.findings.flatMap(({ waiver, ...finding }) =>
      waiver ? say('note')(`Waived by ${waiver.by} (${waiver.reason}): ${placeOf(finding)} ${finding.message}`) : [],
    ),
    ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
  ]
}

/** The report as SARIF 2.1.0. */
export function renderSarif(report: Report): string {
  // Code scanning ignores `suppressions`, so a waived result would stay an open alert.
  const placed = report.findings.filter(({ path, waiver }) => path && !waiver)
  const shown = placed.slice(0, MAX_RESULTS)
  const mildestFirst = shown.toSorted((a, b) => severityRank(a.severity) - severityRank(b.severity))
  const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]))
  const run = {
    tool: { driver: { name: 'vetgate', semanticVersion: VERSION, rules: [...worstOfRule.values()].map(rule) } },
    invocations: [
      {
        // Code scanning refuses an unsuccessful run whole, so a check that did not finish is only a notification.
        executionSuccessful: !report.errors?.length,
        toolExecutionNotifications: notifications(report, placed.length - shown.length),
      },
    ],
    results: shown.map(result),
    properties: { status: report.status },
  }
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`
}
