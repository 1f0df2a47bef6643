import { CHECKS, type CheckName, TOOL_CHECKS } from '../../types/check-names.js'
import type { CheckResult } from '../../types/checks/check.js'
import { checkOf } from '../../types/checks/table.js'
import { counted } from '../../types/counts.js'
import type { ProjectResult, Report } from '../../types/report.js'
import { isUnasked, standingOf } from '../facts.js'
import { capped, duration, hang, mark, oneLine, type Screen } from './screen.js'

const TITLE_WIDTH = Math.max(...CHECKS.map((check) => checkOf(check).title.length))
const SHOWN_PROJECTS = 30
const COMMAND_LENGTH = 60
/** Below this many columns a check's details go under its name. */
const NARROW = 64

export const checkTitle = (check: CheckName): string => checkOf(check).title.padEnd(TITLE_WIDTH)

type Fact = string | false | undefined

const shortened = (command: string): string =>
  command.length > COMMAND_LENGTH ? `${command.slice(0, COMMAND_LENGTH - 1)}…` : command

function facts(check: CheckName, report: Report, { verbose }: Screen): string {
  const result: CheckResult | undefined = report.checks[check]
  if (!result) return ''
  if (result.status === 'skipped') return result.reason ?? ''
  const findings = report.findings.filter((finding) => finding.check === check)
  const existing = findings.filter(({ origin }) => origin === 'existing').length
  const fresh = findings.length - existing
  const all: Fact[] = [
    fresh > 0 && counted(fresh, 'finding'),
    existing > 0 && `${existing} existing`,
    ...(checkOf(check).facts?.(result) ?? []),
    result.cached && 'cached',
    result.execution_time_ms !== undefined && duration(result.execution_time_ms),
    result.command && (verbose ? result.command : shortened(result.command)),
    result.reason,
  ]
  return all.filter(Boolean).join(' · ')
}

function row(check: CheckName, report: Report, screen: Screen): string[] {
  const result = report.checks[check]
  if (!result) return []
  const word = standingOf(report, check)
  const informs = word === 'advisory' || (word === 'incomplete' && checkOf(check).informsOnly)
  const symbol = mark(informs ? 'warn' : result.status, screen)
  const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`
  const details = facts(check, report, screen)
  const paint = result.status === 'fail' ? undefined : screen.colors.dim
  if (screen.width >= NARROW) return hang(lead, details, screen, paint)
  return [lead.trimEnd(), ...(details ? hang('    ', details, screen, paint) : [])]
}

/** One row for each check. Those that nobody asked for share a line. */
export function checkLines(report: Report, screen: Screen): string[] {
  const unasked = CHECKS.filter((check) => isUnasked(report, check))
  const names = unasked.map((check) => checkOf(check).title.toLowerCase()).join(', ')
  return [
    ...CHECKS.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
    ...(names
      ? hang(`  ${mark('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
      : []),
  ]
}

const failed = ({ checks = {} }: ProjectResult): boolean => Object.values(checks).includes('fail')

/** Nothing for a lone project, whose results are the checks' own. */
export function projectLines({ projects }: Report, screen: Screen): string[] {
  if (projects.length < 2) return []
  const nameOf = ({ path, language }: ProjectResult): string => oneLine(`${path} (${language})`)
  const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0)
  const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)))
  return capped(failedFirst, SHOWN_PROJECTS, screen, (project) => {
    const results = TOOL_CHECKS.map(
      (check) => `${mark(project.checks?.[check] ?? 'skipped', screen)} ${checkOf(check).title.toLowerCase()}`,
    ).join('  ')
    const fits = column + 40 <= screen.width
    return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`]
  })
}
