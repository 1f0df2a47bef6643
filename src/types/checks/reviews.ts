import { combinedOutcome } from '../combine-results.js'
import { counted } from '../counts.js'
import { countsAsFlaw, type Finding, isFlaw, type Severity, severityRank } from '../finding.js'
import { noteOn } from '../name-list.js'
import type { ReviewResult } from '../report.js'
import { skippedReview } from '../skipped.js'
import { type Check, type Listing, settledStatus } from './check.js'

const severityOf = (findings: readonly Finding[]): Severity | 'none' =>
  findings
    .filter(countsAsFlaw)
    .reduce<Severity | 'none'>(
      (worst, { severity }) => (severityRank(severity) > severityRank(worst) ? severity : worst),
      'none',
    )

const settled = (result: ReviewResult, findings: readonly Finding[]): ReviewResult => ({
  ...result,
  status: settledStatus(result, findings),
  severity: severityOf(findings),
})

const review = {
  graded: true,
  skipped: skippedReview,
  merge(results) {
    const fullest = results.reduce((best, one) => (one.reviewers.length > best.reviewers.length ? one : best))
    return { ...fullest, reason: undefined, cached: undefined, ...combinedOutcome(results) }
  },
  facts: ({ severity, reviewers, dropped_count }) => [
    severity !== 'none' && `highest ${severity}`,
    reviewers.map((one) => (one === 'claude' ? 'Claude' : 'built-in rules')).join(' and '),
    dropped_count !== undefined && `${counted(dropped_count, 'unconfirmed finding')} dropped`,
  ],
} satisfies Partial<Check<ReviewResult>>

export const codeReview: Check<ReviewResult> = {
  ...review,
  title: 'Code review',
  informsOnly: true,
  usualFix: 'Change the code as the message says.',
  blocks: () => false,
  settle(unsettled, findings) {
    const result = settled(unsettled, findings)
    const fails = severityRank(result.severity) >= severityRank('medium') || result.incomplete
    return fails ? { ...result, status: 'fail' } : result
  },
  failsAlone: () => false,
}

function unreadFiles({ files = [], not_scanned = [] }: ReviewResult): Listing {
  const unread = [
    ...files
      .filter(({ status }) => status === 'failed' || status === 'excluded')
      .map(({ path, status, reason }) => ({ path, why: `Not read by Claude: ${reason ?? status}` })),
    ...not_scanned.map(({ path, reason }) => ({ path, why: `Searched for credentials only: ${reason}` })),
  ]
  return {
    title: 'Left out of part of the security review',
    summary: counted(new Set(unread.map(({ path }) => path)).size, 'file'),
    items: unread.map(({ path, why }) => ({ subject: { path }, lines: [why] })),
  }
}

export const securityReview: Check<ReviewResult> = {
  ...review,
  title: 'Security review',
  usualFix: 'Remove the flaw, or have a maintainer waive it.',
  blocks: (finding, { fail_on_severity }) =>
    isFlaw(finding)
      ? finding.origin === 'new' && severityRank(finding.severity) >= severityRank(fail_on_severity)
      : finding.blocking,
  settle: settled,
  caveats: ({ credentials_only = [], not_scanned = [] }) => [
    ...noteOn(credentials_only, (names) => `The scanner searched these for credentials only: ${names}.`, 20),
    ...noteOn(
      not_scanned.map(({ path, reason }) => `${path} (${reason.replace(/\.$/, '')})`),
      (names) => `Not scanned for flaws: ${names}.`,
    ),
  ],
  listings: (result) => [unreadFiles(result)],
}
