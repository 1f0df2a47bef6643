import { CHECKS, type CheckName, TOOL_CHECKS } from '../../types/check-names.js'
import type { CheckResult } from '../../types/checks/check.js'
import { checkOf } from '../../types/checks/table.js'
import { counted, number } from '../../types/counts.js'
import type { Report } from '../../types/report.js'
import { isUnasked, type Standing, shortfalls, standingOf } from '../facts.js'
import { duration } from '../text/screen.js'
import { code, text } from './inert.js'
import { folded, joined, table } from './layout.js'
import type { View } from './view.js'

const SYMBOLS: Record<Standing, string> = {
  pass: '✅',
  fail: '❌',
  skipped: '➖',
  incomplete: '⚠️',
  stopped: '⏹️',
  advisory: '⚠️',
}

// The space does not break, so that a narrow column keeps it on one line.
const badge = (standing: Standing, symbol = SYMBOLS[standing]): string => `${symbol}\u00a0${standing}`

function symbolOf(report: Report, name: CheckName): string {
  const standing = standingOf(report, name)
  const fails = standing === 'incomplete' && report.checks[name]?.status === 'fail' && !checkOf(name).informsOnly
  return SYMBOLS[fails ? 'fail' : standing]
}

function tally(report: Report, name: CheckName): string {
  const counts = { blocking: 0, advisory: 0, waived: 0, existing: 0 }
  for (const { check, blocking, waiver, origin } of report.findings)
    if (check === name) counts[blocking ? 'blocking' : waiver ? 'waived' : origin === 'new' ? 'advisory' : 'existing']++
  return joined(
    Object.entries(counts).map(([kind, count]) => {
      const words = `${number(count)} ${kind}`
      return count > 0 && (kind === 'blocking' ? `**${words}**` : words)
    }),
    ', ',
  )
}

/** The first words, which name the tool. The log has the rest. */
const briefly = (command: string): string =>
  command.length <= 32 ? command : `${/^.{1,28}(?=\s)|^.{1,28}/.exec(command)?.[0] ?? ''} …`

function checkRow(report: Report, name: CheckName): string[] {
  const result: CheckResult | undefined = report.checks[name]
  if (!result) return []
  const details = joined([
    tally(report, name),
    result.reason && text(result.reason, 300),
    ...(checkOf(name).facts?.(result) ?? []),
    result.command && code(briefly(result.command)),
    result.cached && 'cached',
  ])
  const { execution_time_ms: ms, status } = result
  const time = ms !== undefined && status !== 'skipped' ? duration(ms) : ''
  return [
    checkOf(name).title,
    badge(standingOf(report, name), symbolOf(report, name)),
    details,
    time.replaceAll(' ', '\u00a0'),
  ]
}

/** Folded behind one line that has each check's result. It is open when a check did not finish, to show why. */
export function checksTable(report: Report): string {
  const names = CHECKS.filter((name) => report.checks[name] && !isUnasked(report, name))
  if (names.length === 0) return ''
  const glance = names.map((name) => `${symbolOf(report, name)}\u00a0${checkOf(name).title}`)
  const rows = table(['Check', 'Result', 'Details', 'Time'], names, names.length, (name) => checkRow(report, name))
  return folded(joined(glance), rows, shortfalls(report).length > 0)
}

export function projectResults({ projects }: Report, { limit }: View): string {
  if (projects.length < 2) return ''
  const failed = projects.filter(({ checks = {} }) => Object.values(checks).includes('fail'))
  const rows = table(
    ['Project', 'Language', ...TOOL_CHECKS.map((name) => checkOf(name).title)],
    [...new Set([...failed, ...projects])],
    limit,
    ({ path, language, checks }) => [
      code(path),
      text(language, 40),
      ...TOOL_CHECKS.map((name) => badge(checks?.[name] ?? 'skipped')),
    ],
  )
  return folded(
    joined([counted(projects.length, 'project'), failed.length > 0 && `${number(failed.length)} failing`], ', '),
    rows,
  )
}
