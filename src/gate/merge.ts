import { CORE_CHECKS, REQUESTABLE_CHECKS } from '../types/check-names.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import { type Host, NO_PULL_REQUEST } from '../types/host.js'
import { distinct, largest } from '../types/lists.js'
import type { RawSettings } from '../types/raw-settings.js'
import type { Report } from '../types/report.js'
import { REPORT_VERSION } from '../types/version.js'
import { reportingBadInput } from './bad-input.js'
import { identified } from './findings/identity.js'
import { maskFor, redacted } from './findings/redaction.js'
import { failuresToStore, waived } from './findings/waivers.js'
import { type Gap, gapsIn } from './merge-gaps.js'
import { mergedChecks, mergedFindings, mergedMemory, mergedProjects, totalUsage } from './merge-parts.js'
import { readReports } from './read-reports.js'
import { resolveRunConfig } from './settings.js'
import { caveatsOf, decide } from './verdict.js'

const gapFinding = ({ check, reason }: Gap): RawFinding => ({
  check,
  rule: INCOMPLETE,
  severity: 'high',
  message: reason,
  advice: 'Run the job that should have made the report again.',
  blocking: true,
  origin: 'new',
  source: 'vetgate',
  anchor: reason,
})

/** One verdict from the reports of shards, or of jobs that ran different checks. */
export function mergeGate(given: RawSettings, files: readonly string[], host: Host): Promise<Report> {
  return reportingBadInput(async () => {
    const { settings, range, notes } = await resolveRunConfig(given, host.range)
    const pullRequest = await (host.begin?.(settings) ?? NO_PULL_REQUEST)
    const saved = readReports(files)
    const commit = range?.head ?? saved.find(({ report }) => !report.errors)?.report.commit
    const gaps = distinct(gapsIn(saved, settings.checks ?? CORE_CHECKS, commit))
    const reports = saved.map(({ report }) => report).filter((report) => !report.errors && report.commit === commit)

    const gapFindings = await identified(gaps.map(gapFinding), async () => undefined, commit)
    const findings = waived([...mergedFindings(reports), ...gapFindings], settings, pullRequest)
    const failures = range && failuresToStore(findings, pullRequest)
    const memory = mergedMemory(reports)
    const ownNotes = (report: Report): string[] =>
      report.notes.filter((note) => !caveatsOf(report.checks).includes(note))
    const report = decide({
      execution_time_ms: largest(reports.map((one) => one.execution_time_ms)),
      checks: mergedChecks(reports, gaps),
      schema_version: REPORT_VERSION,
      commit,
      base: reports[0]?.base,
      requested_checks: REQUESTABLE_CHECKS.filter((check) =>
        reports.some((one) => one.requested_checks.includes(check)),
      ),
      story: settings.story ?? reports.find((one) => one.story)?.story,
      changed_files: distinct(reports.flatMap((one) => one.changed_files)),
      projects: mergedProjects(reports),
      findings,
      unchecked: distinct(
        reports.flatMap((one) => one.unchecked),
        ({ path }) => path,
      ),
      not_covered: distinct(reports.flatMap((one) => one.not_covered)),
      fixed: distinct(reports.flatMap((one) => one.fixed)),
      patch: distinct(reports.map((one) => one.patch ?? '')).join('') || undefined,
      notes: [...reports.flatMap(ownNotes), ...notes, ...(pullRequest.notes ?? [])],
      usage: totalUsage(reports),
      memory: failures ? { ...memory, failures } : memory,
    })
    return redacted(report, maskFor(Promise.resolve([])))
  })
}
