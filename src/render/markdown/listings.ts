import type { ListItem, Listing } from '../../types/checks/check.js'
import { code, text } from './inert.js'
import { bullets, folded, joined } from './layout.js'
import type { View } from './view.js'

const MARKS = { pass: '✅', fail: '❌', skipped: '➖', warn: '❔' }
const SHOWN_LINES = 12

function itemText({ mark, subject, lines: [first, ...rest] }: ListItem): string {
  const name = subject && code('path' in subject ? subject.path : subject.name)
  const lead = joined([mark && MARKS[mark], name, first && text(first, 300)], ' ')
  return joined([lead, ...rest.slice(0, SHOWN_LINES).map((line) => text(line, 500))], '<br>')
}

export const listing = ({ title, summary, open, items }: Listing, { limit }: View): string =>
  folded(joined([title, summary], ': '), bullets(items, limit, itemText), open)
