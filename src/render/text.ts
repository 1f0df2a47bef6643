import { counted } from '../types/counts.js'
import type { Report } from '../types/report.js'
import { gapListings, notesOf, shortfalls, usageFacts } from './facts.js'
import { reviewerList } from './reviewer-list.js'
import { checkLines, projectLines } from './text/checks.js'
import { findingSections } from './text/findings.js'
import { listingSections } from './text/listings.js'
import { capped, duration, hang, mark, PLAIN, page, type Screen, section } from './text/screen.js'

const SHOWN_NAMES = 30
/** Past this many lines the verdict has scrolled out of sight, so it is said again. */
const SCREENFUL = 24

function verdictLines(report: Report, screen: Screen): string[] {
  const { bold, green, red } = screen.colors
  const blockers = report.findings.filter(({ blocking }) => blocking).length
  const { total } = reviewerList(report)
  const why = [
    blockers > 0 && counted(blockers, 'finding blocks', 'findings block'),
    report.critical_security_issue && 'critical security issue',
    ...shortfalls(report),
    report.status === 'pass' && 'nothing blocks',
    total > 0 && `${counted(total, 'point')} for the reviewer`,
    counted(report.changed_files.length, 'file'),
    report.shard && `shard ${report.shard}`,
    duration(report.execution_time_ms),
  ]
  const word = bold(report.status === 'pass' ? green('PASS') : red('FAIL'))
  return hang(`${mark(report.status, screen)} ${word}  `, why.filter(Boolean).join(' · '), screen)
}

const PATCH_ADVICE = 'The format and lint tools can mend some of this: run again with --fix to rewrite the files.'

function errorLines(errors: readonly string[], screen: Screen): string[] {
  const lead = `${mark('fail', screen)} `
  return errors.flatMap((error) => error.split('\n').flatMap((line, index) => hang(index ? '  ' : lead, line, screen)))
}

/** The report for a person at a terminal, or for a log. */
export function renderText(report: Report, screen: Screen = PLAIN): string {
  const { usage } = report
  const notes = notesOf(report).flatMap((note) => hang(`  ${mark('warn', screen)} `, note, screen))
  const names = (title: string, all: readonly string[]): string[] =>
    section(
      title,
      capped(all, SHOWN_NAMES, screen, (name) => hang('  ', name, screen)),
      screen,
    )
  const fixed = names('Fixed in place', [...new Set(report.fixed.map(({ path }) => screen.pathOf(path)))])
  if (report.errors) return page([errorLines(report.errors, screen), notes, fixed])

  const verdict = verdictLines(report, screen)
  const blocks = [
    [...verdict, ...notes],
    checkLines(report, screen),
    section('Projects', projectLines(report, screen), screen),
    ...findingSections(report.findings, screen),
    ...listingSections(report, screen, screen.verbose ? gapListings(report) : []),
    fixed,
    report.patch ? hang(`${screen.colors.green('→')} `, PATCH_ADVICE, screen) : [],
    usage && usage.calls > 0 ? hang('', usageFacts(usage), screen, screen.colors.dim) : [],
  ]
  return page([...blocks, blocks.flat().length > SCREENFUL ? verdict : []])
}
