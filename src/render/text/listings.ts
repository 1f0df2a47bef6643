import type { ListItem, Listing } from '../../types/checks/check.js'
import type { Checks } from '../../types/report.js'
import { listingsOf } from '../facts.js'
import { capped, hang, mark, type Screen, section } from './screen.js'

const SHOWN_ITEMS = 40

function itemLines({ mark: standing, subject, lines: [first, ...rest] }: ListItem, screen: Screen): string[] {
  const name = subject && ('path' in subject ? screen.pathOf(subject.path) : subject.name)
  const paint = standing === 'fail' ? undefined : screen.colors.dim
  return [
    ...hang(standing ? `  ${mark(standing, screen)} ` : '  ', [name, first].filter(Boolean).join(' '), screen),
    ...rest.flatMap((line) => hang('    ', line, screen, paint)),
  ]
}

export const listingSections = (
  report: { checks: Partial<Checks> },
  screen: Screen,
  more: readonly Listing[] = [],
): string[][] =>
  [...listingsOf(report), ...more].map(({ title, items }) =>
    section(
      title,
      capped(items, SHOWN_ITEMS, screen, (item) => itemLines(item, screen)),
      screen,
    ),
  )
