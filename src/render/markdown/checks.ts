import { CHECK_TITLES, CHECKS, type CheckName, TOOL_CHECKS } from '../../types/check-names.js'
import type { Report, ReviewResult } from '../../types/report.js'
import { counted, number, type Standing, standingOf, testFacts } from '../facts.js'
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
export const badge = (standing: Standing, symbol = SYMBOLS[standing]): string => `${symbol}\u00a0${standing}`

function resultOf(report: Report, name: CheckName): string {
  const standing = standingOf(report, name)
  const fails = standing === 'incomplete' && report.checks[name]?.status === 'fail' && name !== 'code_review'
  return badge(standing, fails ? SYMBOLS.fail : undefined)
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

const reviewers = (review: ReviewResult): string =>
  joined(
    review.reviewers.map((one) => (one === 'claude' ? 'Claude' : 'built-in rules')),
    ' and ',
  )

/** The first words, which name the tool. The log has the rest. */
const briefly = (command: string): string =>
  command.length <= 32 ? command : `${/^.{1,28}(?=\s)|^.{1,28}/.exec(command)?.[0] ?? ''} …`

function checkRow(report: Report, name: CheckName): string[] {
  const check = report.checks[name]
  if (!check) return []
  const details = joined([
    tally(report, name),
    check.reason && text(check.reason, 300),
    'flaky' in check && testFacts(check).join(', '),
    'reviewers' in check && reviewers(check),
    'command' in check && code(briefly(check.command)),
    'retry_count' in check && check.retry_count > 0 && counted(check.retry_count, 'retry', 'retries'),
    'stories' in check && check.stories.length > 0 && counted(check.stories.length, 'story', 'stories'),
    'claims' in check && check.claims.length > 0 && counted(check.claims.length, 'claim'),
    'cached' in check && check.cached && 'cached',
  ])
  const time = 'execution_time_ms' in check && check.status !== 'skipped' ? duration(check.execution_time_ms) : ''
  return [CHECK_TITLES[name], resultOf(report, name), details, time.replaceAll(' ', '\u00a0')]
}

export const checksTable = (report: Report): string =>
  table(
    ['Check', 'Result', 'Details', 'Time'],
    CHECKS.filter((name) => report.checks[name]),
    CHECKS.length,
    (name) => checkRow(report, name),
  )

export function projectResults({ projects }: Report, { limit }: View): string {
  if (projects.length < 2) return ''
  const failed = projects.filter(({ checks = {} }) => Object.values(checks).includes('fail'))
  const rows = table(
    ['Project', 'Language', ...TOOL_CHECKS.map((name) => CHECK_TITLES[name])],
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
