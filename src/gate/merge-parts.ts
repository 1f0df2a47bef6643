// Each part of several reports, as one.

import { type CheckName, REVIEW_CHECKS, requestedAs } from '../types/check-names.js'
import { checksFrom } from '../types/checks/table.js'
import { joined } from '../types/combine-results.js'
import type { Finding } from '../types/finding.js'
import { distinct, sum } from '../types/lists.js'
import type { Checks, Report, Usage } from '../types/report.js'
import { isFirstShard } from '../types/settings.js'
import type { Gap } from './merge-gaps.js'

export const mergedChecks = (reports: readonly Report[], gaps: readonly Gap[]): Checks =>
  checksFrom((check, name) => {
    // A job speaks only for what it was asked to run, so that one that ran the change's code cannot pose as the reviewer.
    const asked = reports.flatMap(
      (report) => (report.requested_checks.includes(requestedAs(name)) && report.checks[name]) || [],
    )
    const reason = joined(
      gaps.flatMap((gap) => (gap.check === name ? gap.reason : [])),
      ' ',
    )
    const absent = check.skipped?.('No report was asked to run it.')
    const results =
      reason && absent ? [...asked, { ...absent, status: 'fail', incomplete: true, reason } as const] : asked
    return results.length > 0 ? check.merge(results) : absent
  })

export function mergedProjects(reports: readonly Report[]): Report['projects'] {
  const projects = new Map<string, Report['projects'][number]>()
  for (const project of reports.flatMap((report) => report.projects)) {
    const key = `${project.path} ${project.language}`
    const decided = Object.entries(projects.get(key)?.checks ?? {}).filter(([, status]) => status !== 'skipped')
    projects.set(key, { ...project, checks: { ...project.checks, ...Object.fromEntries(decided) } })
  }
  return [...projects.keys()].sort().flatMap((key) => projects.get(key) ?? [])
}

export function totalUsage(reports: readonly Report[]): Usage | undefined {
  const all = reports.flatMap((report) => report.usage ?? [])
  const total = (key: keyof Usage): number => sum(all.map((usage) => usage[key]))
  if (all.length === 0) return undefined
  return {
    calls: total('calls'),
    input_tokens: total('input_tokens'),
    output_tokens: total('output_tokens'),
    cost_usd: total('cost_usd'),
  }
}

/** A check's memory counts only when one report alone ran it, so that a job that ran the change's code cannot add to it. */
export function mergedMemory(reports: readonly Report[]): Report['memory'] {
  const memoryOf = (check: CheckName): Report['memory'] => {
    const asked = reports.filter(
      (report) => isFirstShard(report) && report.requested_checks.includes(requestedAs(check)),
    )
    return asked.length === 1 ? asked[0]?.memory : undefined
  }
  const reviews = REVIEW_CHECKS.flatMap((check) => memoryOf(check)?.reviews?.filter((one) => one.check === check) ?? [])
  const research = memoryOf('research')?.research
  return reviews.length > 0 || research ? { reviews: reviews.length > 0 ? reviews : undefined, research } : undefined
}

/** Where two reports disagree about one finding, the one that blocks counts. */
export const mergedFindings = (reports: readonly Report[]): Finding[] =>
  distinct(
    reports.flatMap((report) => report.findings).sort((a, b) => Number(b.blocking) - Number(a.blocking)),
    ({ id, check, path, line }) => [id, check, path, line],
  )
