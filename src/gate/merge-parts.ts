// Each part of several reports, as one.

import { type CheckName, type CoreCheck, REVIEW_CHECKS, type ReviewCheck } from '../types/check-names.js'
import { combinedOutcome, combinedTests, combinedTool, joined } from '../types/combine-results.js'
import type { Finding } from '../types/finding.js'
import { distinct, sum } from '../types/lists.js'
import type { Checks, Report, ReviewResult, Usage } from '../types/report.js'
import { skippedChecks } from '../types/skipped.js'
import type { Gap } from './merge-gaps.js'
import { isFirstShard } from './run.js'

export function mergedChecks(reports: readonly Report[], gaps: readonly Gap[]): Checks {
  const absent = skippedChecks('No report was asked to run it.')
  const partsOf = <C extends CoreCheck>(check: C): Checks[C][] => {
    // A job speaks only for what it was asked to run, so that one that ran the change's code cannot pose as the reviewer.
    const asked = reports
      .filter((report) => report.requested_checks.includes(check))
      .map((report) => report.checks[check])
    const reason = joined(
      gaps.flatMap((gap) => (gap.check === check ? gap.reason : [])),
      ' ',
    )
    const gap = reason ? [{ ...absent[check], status: 'fail', incomplete: true, reason }] : []
    return asked.length + gap.length > 0 ? [...asked, ...gap] : [absent[check]]
  }
  const review = (check: ReviewCheck): ReviewResult => {
    const parts = partsOf(check)
    const fullest = parts.reduce((best, part) => (part.reviewers.length > best.reviewers.length ? part : best))
    return { ...fullest, reason: undefined, cached: undefined, ...combinedOutcome(parts) }
  }
  const worst = <C extends 'research' | 'claims'>(check: C): Checks[C] => {
    const parts = reports.map((report) => report.checks[check])
    return parts.find((part) => part?.status === 'fail') ?? parts.find(Boolean)
  }
  return {
    formatter: combinedTool(partsOf('formatter')),
    linter: combinedTool(partsOf('linter')),
    build: combinedTool(partsOf('build')),
    tests: combinedTests(partsOf('tests')),
    code_review: review('code_review'),
    security_review: review('security_review'),
    research: worst('research'),
    claims: worst('claims'),
  }
}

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
    const asked = reports.filter((report) => isFirstShard(report) && report.requested_checks.includes(check))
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
