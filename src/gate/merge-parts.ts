// Each part of several reports, as one.
import type { CoreCheck, ReviewCheck } from '../model/check-names.js'
import type { Finding } from '../model/finding.js'
import type { Checks, Report, ReviewResult, Usage } from '../model/report.js'
import { skippedChecks } from '../model/skipped.js'
import type { Gap } from './merge-gaps.js'
import { combinedOutcome, combinedTests, combinedTool, joined } from './tool-results.js'

export function distinct<T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T[] {
  const byKey = new Map<string, T>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    if (!byKey.has(key)) byKey.set(key, item)
  }
  return [...byKey.values()]
}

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
  const sum = (key: keyof Usage): number => all.reduce((total, usage) => total + usage[key], 0)
  if (all.length === 0) return undefined
  return {
    calls: sum('calls'),
    input_tokens: sum('input_tokens'),
    output_tokens: sum('output_tokens'),
    cost_usd: sum('cost_usd'),
  }
}

export function mergedMemory(reports: readonly Report[]): Report['memory'] {
  const askedFor = (...checks: string[]): Report[] =>
    reports.filter((report) => report.requested_checks.some((check) => checks.includes(check)))
  const reviews = askedFor('code_review', 'security_review').flatMap(({ memory }) =>
    memory?.reviews ? [memory.reviews] : [],
  )
  const research = askedFor('research').find(({ memory }) => memory?.research)?.memory?.research
  return reviews.length > 0 || research
    ? { reviews: reviews.length > 0 ? reviews.flat() : undefined, research }
    : undefined
}

/** Where two reports disagree about one finding, the one that blocks counts. */
export const mergedFindings = (reports: readonly Report[]): Finding[] =>
  distinct(
    reports.flatMap((report) => report.findings).sort((a, b) => Number(b.blocking) - Number(a.blocking)),
    ({ id, check, path, line }) => [id, check, path, line],
  )
