import { CHECKS, CORE_CHECKS, type CoreCheck, type ReviewCheck } from '../model/check-names.js'
import { type Draft, type Finding, INCOMPLETE } from '../model/finding.js'
import type { Given } from '../model/given.js'
import { type Checks, REPORT_VERSION, type Report, type ReviewResult, type Usage } from '../model/report.js'
import { skippedChecks } from '../model/skipped.js'
import { reportingBadInput } from './bad-input.js'
import { waived } from './findings/blocking.js'
import { identified } from './findings/identity.js'
import { maskFor, redacted } from './findings/redaction.js'
import { type Host, NO_CONVERSATION } from './host.js'
import { type Gap, gapsIn } from './merge-gaps.js'
import { readReports } from './read-reports.js'
import { resolveSettings } from './settings.js'
import { combinedOutcome, combinedTests, combinedTool, joined } from './tool-results.js'
import { caveatsOf, decide } from './verdict.js'

function distinct<T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T[] {
  const byKey = new Map<string, T>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    if (!byKey.has(key)) byKey.set(key, item)
  }
  return [...byKey.values()]
}

function mergedChecks(reports: readonly Report[], gaps: readonly Gap[]): Checks {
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

function mergedProjects(reports: readonly Report[]): Report['projects'] {
  const projects = new Map<string, Report['projects'][number]>()
  for (const project of reports.flatMap((report) => report.projects)) {
    const key = `${project.path} ${project.language}`
    const decided = Object.entries(projects.get(key)?.checks ?? {}).filter(([, status]) => status !== 'skipped')
    projects.set(key, { ...project, checks: { ...project.checks, ...Object.fromEntries(decided) } })
  }
  return [...projects.keys()].sort().flatMap((key) => projects.get(key) ?? [])
}

function totalUsage(reports: readonly Report[]): Usage | undefined {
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

function mergedMemory(reports: readonly Report[]): Report['memory'] {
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

const gapDraft = ({ check, reason }: Gap): Draft => ({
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

/** Where two reports disagree about one finding, the one that blocks counts. */
const mergedFindings = (reports: readonly Report[]): Finding[] =>
  distinct(
    reports.flatMap((report) => report.findings).sort((a, b) => Number(b.blocking) - Number(a.blocking)),
    ({ id, check, path, line }) => [id, check, path, line],
  )

/** One verdict from the reports of shards, or of jobs that ran different checks. */
export function mergeGate(given: Given, files: readonly string[], host: Host): Promise<Report> {
  return reportingBadInput(async () => {
    const { settings, range, notes } = await resolveSettings(given, host.range)
    const conversation = await (host.begin?.(settings) ?? NO_CONVERSATION)
    const saved = readReports(files)
    const commit = range?.head ?? saved.find(({ report }) => !report.errors)?.report.commit
    const gaps = gapsIn(saved, settings.checks ?? CORE_CHECKS, commit)
    const reports = saved.map(({ report }) => report).filter((report) => !report.errors && report.commit === commit)

    const findings = [
      ...mergedFindings(reports),
      ...(await identified(gaps.map(gapDraft), async () => undefined, commit)),
    ]
    const ownNotes = (report: Report): string[] =>
      report.notes.filter((note) => !caveatsOf(report.checks).includes(note))
    const report = decide({
      execution_time_ms: reports.reduce((longest, one) => Math.max(longest, one.execution_time_ms), 0),
      checks: mergedChecks(reports, gaps),
      schema_version: REPORT_VERSION,
      commit,
      base: reports[0]?.base,
      requested_checks: CHECKS.filter((check) => reports.some((one) => one.requested_checks.includes(check))),
      story: settings.story ?? reports.find((one) => one.story)?.story,
      changed_files: distinct(reports.flatMap((one) => one.changed_files)),
      projects: mergedProjects(reports),
      findings: waived(findings, settings, conversation.waivers),
      fixed: distinct(reports.flatMap((one) => one.fixed)),
      patch: distinct(reports.map((one) => one.patch ?? '')).join('') || undefined,
      notes: [...reports.flatMap(ownNotes), ...notes, ...(conversation.notes ?? [])],
      usage: totalUsage(reports),
      memory: mergedMemory(reports),
    })
    return redacted(report, maskFor(settings, Promise.resolve([])))
  })
}
