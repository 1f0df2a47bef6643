import { basename } from 'node:path'
import { type CheckName, requestedAs } from '../types/check-names.js'
import { checkOf, DECIDING_CHECKS } from '../types/checks/table.js'
import { nameList } from '../types/name-list.js'
import type { SavedReport } from './read-reports.js'

/** Something that keeps a set of reports from covering a check. */
export interface Gap {
  check: CheckName
  reason: string
}

const shardOf = ({ report }: SavedReport): number[] => (report.shard ?? '1/1').split('/').map(Number)
const short = (commit: string | undefined): string => commit?.slice(0, 12) ?? 'no commit'

/** Why these reports do not add up to one whole run of a check. */
function missingFor(check: CheckName, all: readonly SavedReport[]): string | undefined {
  const reports = all.filter(({ report }) => report.requested_checks.includes(requestedAs(check)))
  if (reports.length === 0) return `No report was asked to run ${check}. Add its job, or leave it out of checks.`
  const counts = [...new Set(reports.map((one) => shardOf(one)[1] ?? 1))]
  if (counts.length > 1)
    return `The reports split the work in different ways: into ${counts.join(' and into ')} shards.`
  const changeOf = ({ report }: SavedReport): string => JSON.stringify([report.base, report.changed_files])
  if (counts[0] !== 1 && new Set(reports.map(changeOf)).size > 1) {
    const bases = [...new Set(reports.map(({ report }) => short(report.base)))]
    return `The shards judged different changes, so they may have left projects out. Their bases: ${nameList(bases)}.`
  }
  const count = Math.min(counts[0] ?? 1, 256)
  const present = new Set(reports.map((one) => shardOf(one)[0]))
  const needed = Array.from({ length: count }, (_, index) => index + 1)
  const absent = needed.filter((index) => !present.has(index)).map((index) => `${index}/${count}`)
  return absent.length > 0 ? `There is no report of shard ${nameList(absent)}.` : undefined
}

/** What is wrong with one report, whichever check is asked about. */
function faultOf({ file, report }: SavedReport, commit: string | undefined): string | undefined {
  const name = basename(file)
  if (report.errors) return `${name} is of a run that could not start: ${report.errors[0] ?? ''}`
  if (report.commit !== commit) return `${name} is a report of ${short(report.commit)}, not of ${short(commit)}.`
  const failed = DECIDING_CHECKS.filter((check) => report.checks[check]?.status === 'fail')
  const blocks = (check?: CheckName): boolean =>
    report.findings.some((one) => one.blocking && (check ?? one.check) === one.check)
  const bare = failed.find((check) => !blocks(check))
  if (bare) return `${name} says that ${checkOf(bare).title} failed, and names no finding.`
  return report.status === 'fail' && !blocks() ? `${name} is of a run that failed or was interrupted.` : undefined
}

export function gapsIn(
  reports: readonly SavedReport[],
  wanted: readonly CheckName[],
  commit: string | undefined,
): Gap[] {
  // A gap must block, so one in a check that only informs, or that may be absent, goes under a deciding check.
  const deciding = wanted.filter((check) => DECIDING_CHECKS.includes(check))
  const [reportingCheck = 'security_review'] = deciding
  const faults = reports
    .flatMap((one) => faultOf(one, commit) ?? [])
    .map((reason) => ({ check: reportingCheck, reason }))
  const holes = wanted.flatMap((check) => {
    const reason = missingFor(check, reports)
    return reason ? [{ check: deciding.includes(check) ? check : reportingCheck, reason }] : []
  })
  return [...faults, ...holes]
}
