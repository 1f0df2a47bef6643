// A run as the completion reports of an inspector, a reviewer and, when files were fixed, a fixer.

import { type CheckName, isFileCheck, isToolCheck, REVIEW_CHECKS, TOOL_CHECKS } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { EVIDENCE_LABELS, EVIDENCE_NAMES, type EvidenceName } from '../types/completion.js'
import { type Finding, SEVERITIES, type Severity } from '../types/finding.js'
import type { Report } from '../types/report.js'
import { type Block, ifAny, numbered, orNone, type Section, writeBlocks } from './agent-blocks.js'
import { type Measured, measuredEvidence, reviewIssues, waivedIssues } from './agent-evidence.js'
import { inlineText, pathText } from './agent-text.js'
import { notesOf, shortfallOf } from './facts.js'

const placed = ({ path, line, message }: Pick<Finding, 'path' | 'line' | 'message'>): string =>
  `${path === undefined ? '(no file)' : pathText(path)}${path && line ? `:${line}` : ''} - ${inlineText(message)}`

function evidenceText(name: EvidenceName, { result, errors, warnings, passing, failing, coverage }: Measured): string {
  const figures = (all: Record<string, number | undefined>): string =>
    Object.entries(all)
      .flatMap(([unit, count]) => (count === undefined ? [] : [`${count}${unit}`]))
      .join(', ')
  if (name === 'tests' && (passing !== undefined || failing))
    return figures({ ' passing': passing, ' failing': failing, '% coverage': coverage })
  const remark = figures({
    ' errors': name === 'type_check' && result === 'PASS' ? 0 : errors,
    ' warnings': warnings,
    '% coverage': coverage,
  })
  return remark ? `${result} (${remark})` : result
}

const CHECK_OF = { format: 'formatter', lint: 'linter', build: 'build', tests: 'tests' } as const

function evidence(report: Report, names: readonly EvidenceName[]): string[] {
  const measured = measuredEvidence(report)
  return names.map((name) => {
    const check = name === 'type_check' ? undefined : report.checks[CHECK_OF[name]]
    // SKIPPED reads as harmless, and this check should have run.
    const text = check?.incomplete && check.status === 'fail' ? 'FAIL (incomplete)' : evidenceText(name, measured[name])
    return `- **${EVIDENCE_LABELS[name]}:** ${text}`
  })
}

const waivers = (findings: readonly Finding[]): Section[] =>
  ifAny(
    'Waived',
    findings.flatMap(({ waiver, ...finding }) =>
      waiver ? `- ${placed(finding)} (${inlineText(`${waiver.by} - ${waiver.reason}`)})` : [],
    ),
  )

const because = (report: Report, check: CheckName): string =>
  inlineText(`${checkOf(check).title}: ${report.checks[check]?.reason ?? report.checks[check]?.status}`)

const blockers = (report: Report, isCovered: (check: CheckName) => boolean): Finding[] =>
  report.findings.filter(({ check, blocking }) => blocking && isCovered(check))

function inspector(report: Report): Block {
  const found = blockers(report, (check) => isToolCheck(check) || check === 'proof')
  const unexplained = TOOL_CHECKS.filter((check) => {
    const { status, stopped } = report.checks[check]
    return stopped || (status === 'fail' && !found.some((finding) => finding.check === check))
  })
  const failures = [
    ...(report.errors ?? []).map(inlineText),
    ...found.map((finding) => `${placed(finding)} (${checkOf(finding.check).title})`),
    ...unexplained.map((check) => because(report, check)),
  ]
  const failed = new Set([...found, ...report.unchecked].map(({ path }) => path))
  const anyRan = TOOL_CHECKS.some((check) => report.checks[check].status !== 'skipped')
  const verified = anyRan && !TOOL_CHECKS.some((check) => shortfallOf(report, check))
  const files = verified ? report.changed_files.filter((path) => !failed.has(path)) : []
  const notes = [
    ...notesOf(report).map(inlineText),
    ...report.findings.flatMap((finding) =>
      finding.check === 'proof' && !finding.blocking && !finding.waiver ? placed(finding) : [],
    ),
    ...blockers(report, (check) => ['research', 'claims', 'impact'].includes(check)).map(
      ({ message }) => `Also blocks the merge: ${inlineText(message)}`,
    ),
  ]
  const sections: Section[] = [
    ['Evidence', evidence(report, ['type_check', 'lint', 'build', 'tests', 'format'])],
    ['Files Verified', files.map((path) => `- ${pathText(path)} ✓`)],
    ...ifAny('Failures', numbered(failures)),
    ...waivers(report.findings.filter(({ check }) => isToolCheck(check))),
    ...ifAny(
      'Notes',
      notes.map((note) => `- ${note}`),
    ),
  ]
  const [status, next] = failures.length > 0 ? ['FAIL', 'Builder'] : ['PASS', 'Reviewer']
  return { agent: 'inspector', status, sections, next }
}

/** Those that Claude should have read and did not; where Claude was not asked, those past the scanner's limits. */
function unreadPaths({ checks: { security_review: security, code_review: code } }: Report): Set<string> {
  const receipts = [security, code].flatMap(({ files = [] }) => files)
  const missed = receipts.filter(({ status }) => status === 'excluded' || status === 'failed')
  return new Set((receipts.length > 0 ? missed : (security.not_scanned ?? [])).map(({ path }) => path))
}

function reviewer(report: Report): Block {
  const issues = reviewIssues(report)
  const rated = (...severities: Severity[]): Finding[] =>
    severities.flatMap((severity) => issues.filter((issue) => issue.severity === severity))
  const mustFix = rated('critical', 'high')
  const ran = REVIEW_CHECKS.some((check) => report.checks[check].status !== 'skipped')
  const gaps = REVIEW_CHECKS.filter((check) => report.checks[check].status === 'skipped' || shortfallOf(report, check))
  const byClaude = REVIEW_CHECKS.some((check) => report.checks[check].reviewers.includes('claude'))
  const unread = unreadPaths(report)
  const files = ran ? report.changed_files.filter((path) => !unread.has(path)) : []
  const sections: Section[] = [
    ['Issue Summary', SEVERITIES.toReversed().map((level) => `- **${level.toUpperCase()}:** ${rated(level).length}`)],
    [
      'Must Fix (CRITICAL + HIGH)',
      orNone(numbered(mustFix.map((issue) => `[${issue.severity.toUpperCase()}] ${placed(issue)}`))),
    ],
    ['Should Fix (MEDIUM)', orNone(numbered(rated('medium').map(placed)))],
    ...ifAny('Optional (LOW)', numbered(rated('low').map(placed))),
    ['Files Reviewed', files.map((path) => `- ${pathText(path)} ✓`)],
    ...waivers(waivedIssues(report)),
    ...ifAny('Not Checked', [
      ...gaps.map((check) => `- ${because(report, check)}`),
      ...(ran && !byClaude ? ['- Claude did not review. The built-in reviewers ran alone.'] : []),
    ]),
  ]
  // There is no third status, and orchestrators go on at CLEAN. So work that was left unreviewed is not CLEAN.
  const hadWork = report.changed_files.length > 0 || report.errors !== undefined
  const unreviewed = (!ran && hadWork) || REVIEW_CHECKS.some((check) => shortfallOf(report, check))
  const status =
    issues.length > 0 || report.checks.security_review.status === 'fail' || unreviewed ? 'ISSUES_FOUND' : 'CLEAN'
  const next = mustFix.length > 0 || issues.some((issue) => issue.blocking) ? 'Fixer' : 'Orchestrator'
  return { agent: 'reviewer', status, sections, next }
}

function fixer(report: Report): Block {
  const { fixed } = report
  const left = blockers(report, isFileCheck)
  const resolved = fixed.filter((fix) => !left.some(({ path, check }) => path === fix.path && check === fix.check))
  const fixes = fixed.map(({ path, check }) =>
    placed({ path, message: check === 'formatter' ? 'Formatted' : "Applied the linter's fixes" }),
  )
  const sections: Section[] = [
    [
      'Issues Fixed',
      [`- **LOW:** ${resolved.length}/${fixed.length} fixed`, `- **Total:** ${resolved.length} issues resolved`],
    ],
    ['Fixes Applied', numbered(fixes.map((fix) => `[LOW] ${fix}`))],
    ['Files Modified', [...new Set(fixed.map(({ path }) => `- ${pathText(path)}`))]],
    [
      'Quality Checks',
      evidence(
        report,
        EVIDENCE_NAMES.filter((name) => name !== 'build'),
      ),
    ],
    ['Deferred Issues', orNone(numbered(left.map(placed)))],
  ]
  const unchecked = TOOL_CHECKS.filter(isFileCheck).some((check) => shortfallOf(report, check))
  const broken = [report.checks.build, report.checks.tests].some(({ status }) => status === 'fail')
  return {
    agent: 'fixer',
    status: left.length > 0 || unchecked || broken ? 'PARTIAL' : 'SUCCESS',
    sections,
    next: 'Orchestrator',
  }
}

export function renderAgent(report: Report, maxBytes = Number.POSITIVE_INFINITY): string {
  const blocks = [inspector(report), reviewer(report), ...(report.fixed.length > 0 ? [fixer(report)] : [])]
  return writeBlocks(blocks, inlineText(report.story ?? '') || 'unknown', maxBytes)
}
