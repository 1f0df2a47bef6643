// What a reviewer found and what a fixer fixed, against what vetgate's own reviews find.

import { reviewIssues, waivedIssues } from '../render/agent-evidence.js'
import { shortfallOf } from '../render/facts.js'
import { FLAWS } from '../scanner/flow/flaws.js'
import { hasFlowRules } from '../scanner/flow/languages.js'
import { REVIEW_CHECKS } from '../types/check-names.js'
import type { CompletionReport, Issue } from '../types/completion.js'
import { firstCharacters } from '../types/excerpt.js'
import { type Finding, placeOf, severityRank } from '../types/finding.js'
import { sum } from '../types/lists.js'
import type { Report } from '../types/report.js'
import { whyNotInChange } from './file-claims.js'
import type { MatchPath, PathMatch } from './match-path.js'
import {
  type CheckedClaim,
  confirmed,
  contradicted,
  described,
  isPartial,
  unverified,
  type Verdict,
} from './verdicts.js'

/** An edit moves lines a little. */
const NEAR_LINES = 3
const CREDENTIAL_CWE = 798

/** What reviewers call a flaw, besides its title. */
const OTHER_NAMES: Readonly<Record<number, RegExp>> = {
  22: /directory traversal/i,
  78: /shell injection/i,
  79: /\bxss\b/i,
  89: /\bsqli\b|parameteri[sz]ed quer|prepared statement/i,
  94: /\beval\b/i,
  328: /\b(md5|sha-?1)\b/i,
  502: /deseriali[sz]/i,
  611: /\bxxe\b/i,
  [CREDENTIAL_CWE]: /hard-?coded (\w+ ){0,2}(secret|credential|password|key|token)/i,
  918: /\bssrf\b/i,
}

const KINDS = [...FLAWS, { name: 'credential', title: 'Hard-coded credential', cwe: CREDENTIAL_CWE }]

const spaced = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, ' ')

const cweIn = (text: string): number => Number(/\bcwe.?(\d+)/i.exec(text)?.[1])

const kindsIn = (text: string): typeof KINDS =>
  KINDS.filter(
    ({ title, cwe }) => spaced(text).includes(spaced(title)) || cweIn(text) === cwe || OTHER_NAMES[cwe]?.test(text),
  )

const isSerious = ({ severity }: Pick<Finding, 'severity'>): boolean => severityRank(severity) >= severityRank('high')

const isNear = ({ line }: Issue, finding: Finding): boolean =>
  line !== undefined && finding.line !== undefined && Math.abs(line - finding.line) <= NEAR_LINES

/** Agents copy the words of the report that they answer. */
const repeatsWords = ({ text }: Issue, { message }: Finding): boolean =>
  text !== '' && spaced(message).startsWith(spaced(text).slice(0, 40))

const pathOf = (located: PathMatch, claimed?: string): string | undefined =>
  located.is === 'changed' ? located.file.path : located.is === 'unchanged' ? located.path : claimed

function issueVerdict(issue: Issue, located: PathMatch, run: Report): Verdict {
  const path = pathOf(located, issue.path)
  const here = reviewIssues(run).filter((finding) => finding.path === path)
  const kinds = kindsIn(issue.text)
  const same = here.find(
    (finding) =>
      (finding.line === issue.line && repeatsWords(issue, finding)) ||
      (isNear(issue, finding) && kinds.some(({ cwe }) => cwe === finding.cwe)),
  )
  if (same) return confirmed(`vetgate finds it too: ${described(same)}`)
  if (located.is === 'absent' && issue.line !== undefined) return contradicted(whyNotInChange(located))
  return unverified("vetgate's reviews do not report it, which does not show that it is wrong.")
}

function fixVerdict(fix: Issue, located: PathMatch, run: Report): Verdict {
  const path = pathOf(located, fix.path)
  const kinds = kindsIn(fix.text)
  const here = run.findings.filter((finding) => finding.check === 'security_review' && finding.path === path)
  const sameKind = here.filter((finding) => kinds.some(({ cwe }) => cwe === finding.cwe))
  const still =
    sameKind.find((finding) => isNear(fix, finding) || (fix.line === undefined && finding.origin === 'new')) ??
    reviewIssues(run).find((finding) => finding.path === path && isNear(fix, finding) && repeatsWords(fix, finding)) ??
    // A fix described in other words is known by its place and weight.
    here.find((finding) => kinds.length === 0 && fix.must_fix && isSerious(finding) && isNear(fix, finding))
  if (still) return contradicted(`vetgate still finds ${described(still)}`)
  if (located.is === 'absent' && !/[./]/.test(fix.path ?? '')) return unverified('It names no file.')
  if (located.is !== 'changed')
    return (located.is === 'absent' || located.is === 'unchanged' ? contradicted : unverified)(whyNotInChange(located))
  if (sameKind[0]) return unverified(`The file still has one of this kind: ${described(sameKind[0])}`)

  const { reviewers, not_scanned = [] } = run.checks.security_review
  const { file } = located
  const scanned = reviewers.includes('builtin') && !file.excluded && !not_scanned.some((one) => one.path === path)
  const visible = kinds.length > 0 && kinds.every(({ cwe }) => cwe === CREDENTIAL_CWE || hasFlowRules(file.path))
  return scanned && visible && !isPartial(run)
    ? confirmed(`The file changed, and the scanner finds no ${kinds.map(({ name }) => name).join(' or ')} in it.`)
    : unverified('The file changed, but vetgate cannot measure this fix.')
}

function cleanVerdict(run: Report): Verdict {
  const security = run.checks.security_review
  const issues = reviewIssues(run).filter((finding) => finding.path !== undefined)
  const serious = issues.find((finding) => finding.blocking || isSerious(finding))
  if (serious) return contradicted(`vetgate finds ${described(serious)}`)
  if (issues[0]) return unverified(`vetgate finds ${issues.length} lesser issue(s), such as ${described(issues[0])}`)
  const [waived] = waivedIssues(run)
  if (waived) return unverified(`vetgate finds ${described(waived)}, which is waived.`)
  if (security.status === 'skipped' || REVIEW_CHECKS.some((check) => shortfallOf(run, check)) || isPartial(run))
    return unverified("vetgate's own review did not cover the change.")
  return confirmed(`vetgate's reviewers (${security.reviewers.join(', ')}) find nothing new either.`)
}

/** The status and the counts. Another reviewer may rate a flaw a step lower, so few counts can be contradicted. */
function overallClaims({ status, issue_counts, fixed_counts, fixes }: CompletionReport, run: Report): CheckedClaim[] {
  if (status === 'CLEAN') return [{ claim: 'Status: CLEAN', ...cleanVerdict(run) }]
  const { critical, high = 0 } = issue_counts
  const worst = reviewIssues(run).find((finding) => finding.severity === 'critical')
  if (critical === 0 && worst) {
    const judge = high === 0 ? contradicted : unverified
    return [{ claim: `0 critical and ${high} high issues`, ...judge(`vetgate finds ${described(worst)}`) }]
  }
  const fixed = fixed_counts.total?.fixed ?? sum(Object.values(fixed_counts).map((count) => count.fixed))
  const unlisted = `The report lists ${fixes.length} of them.${worst ? ` vetgate finds ${described(worst)}` : ''}`
  return fixed > fixes.length ? [{ claim: `Fixed ${fixed} issues`, ...unverified(unlisted) }] : []
}

export async function issueClaims(report: CompletionReport, run: Report, locate: MatchPath): Promise<CheckedClaim[]> {
  const each = (verb: string, issues: readonly Issue[], judge: typeof fixVerdict): Promise<CheckedClaim>[] =>
    issues.map(async (issue) => ({
      claim: `${verb} ${[placeOf(issue), firstCharacters(issue.text, 200)].filter(Boolean).join(' - ')}`,
      ...(issue.path ? judge(issue, await locate(issue.path), run) : unverified('It names no file.')),
    }))
  return [
    ...overallClaims(report, run),
    ...(await Promise.all([...each('Found', report.issues, issueVerdict), ...each('Fixed', report.fixes, fixVerdict)])),
  ]
}
