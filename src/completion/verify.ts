import type { Change } from '../types/change.js'
import type { Claim, ClaimsCheck } from '../types/claims.js'
import type { CompletionReport } from '../types/completion.js'
import type { RawFinding } from '../types/finding.js'
import type { Report } from '../types/report.js'
import { checkClaims } from './check-claims.js'
import { commitClaims } from './commit-claims.js'
import { fileClaims, unmentionedFiles } from './file-claims.js'
import { issueClaims } from './issue-claims.js'
import { pathMatcher } from './match-path.js'
import { contradictedPlainClaims } from './plain-claims.js'
import { type Malformed, readReports } from './read.js'

export interface ClaimsInput {
  /** `required`: a text with no report in it is malformed. Any other is prose, whose plain claims count too. */
  texts: readonly { source: string; text: string; required: boolean }[]
  change: Change
  /** The run so far. */
  report: Report
}

async function claimsOf(reports: readonly CompletionReport[], change: Change, run: Report): Promise<Claim[]> {
  if (reports.length === 0) return []
  const locate = pathMatcher(change)
  const claims = await Promise.all(
    reports.map(async (report) => {
      const groups = await Promise.all([
        fileClaims(report, change, locate),
        checkClaims(report, change, run),
        issueClaims(report, run, locate),
        commitClaims(report, change),
      ])
      return groups.flat().map((claim) => ({ agent: report.agent, ...claim }))
    }),
  )
  const unmentioned = await unmentionedFiles(reports, change, locate)
  return [...claims.flat(), ...unmentioned.map((claim) => ({ agent: 'builder', ...claim }))]
}

/** Whether it blocks is up to `fail_on_claims`, which the gate applies. */
const claimFinding = (rule: string, message: string, anchor: string): RawFinding => ({
  check: 'claims',
  rule,
  severity: 'medium',
  message,
  anchor,
  blocking: false,
  origin: 'new',
  source: 'vetgate',
})

const explained = ({ source, line, problem }: Malformed): string => `Malformed report at ${source}:${line}: ${problem}.`

/** Holds claims to the change and to vetgate's own run. Undefined with no report and no contradicted plain claim. */
export async function verifyClaims({
  texts,
  change,
  report: run,
}: ClaimsInput): Promise<{ check: ClaimsCheck; findings: RawFinding[] } | undefined> {
  const read = texts.map(({ source, text, required }) => {
    const found = readReports(source, text)
    if (required && found.reports.length + found.malformed.length === 0)
      found.malformed.push({ source, line: 1, problem: 'the text has no "## AGENT COMPLETE" heading' })
    return found
  })
  const reports = read.flatMap((one) => one.reports)
  const malformed = read.flatMap((one) => one.malformed)
  // A report's own lines are verified as such, so only the prose before the first is read for plain claims.
  const prose = texts.flatMap(({ text, required }) =>
    required ? [] : text.split(/#[^\w#\n]{0,10}agent\s+complete/i, 1),
  )
  const plain = (await Promise.all(prose.map((text) => contradictedPlainClaims(text, change, run)))).flat()
  if (reports.length + malformed.length + plain.length === 0) return undefined

  const claims = [...plain, ...(await claimsOf(reports, change, run))]
  const findings = [
    ...malformed.map((one) => claimFinding('malformed-report', explained(one), one.problem)),
    ...claims
      .filter(({ verdict }) => verdict === 'contradicted')
      .map(({ agent, claim, detail }) =>
        claimFinding('contradicted-claim', `The ${agent} claims "${claim}". ${detail}`, `${agent} ${claim}`),
      ),
  ]
  const reason = malformed.length > 0 ? { reason: malformed.slice(0, 5).map(explained).join(' ') } : {}
  return { check: { status: findings.length > 0 ? 'fail' : 'pass', ...reason, claims, reports }, findings }
}
