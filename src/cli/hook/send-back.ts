// What an agent is told when the gate fails.
import { clip } from '../../render/clip.js'
import { checkOf } from '../../types/checks/table.js'
import { counted } from '../../types/counts.js'
import { placeOf, type RawFinding } from '../../types/finding.js'
import { groupBy } from '../../types/lists.js'

/** Codex cuts a reason at about 2,500 tokens, and Claude Code at 10,000 characters. */
const MAX_LENGTH = 7500
const CLOSING =
  'Correct the cause. Do not skip, delete or loosen a test or a check to get past it. Paths are from the root of the repository. `vetgate` repeats this run.'

function itemOf(finding: RawFinding, room: number): string {
  const { check, rule, message, advice = checkOf(check).usualFix, detail, suggestion } = finding
  const replacement =
    suggestion && `Replace lines ${suggestion.start_line}-${suggestion.end_line} with:\n${suggestion.lines.join('\n')}`
  const quoted = replacement && replacement.length <= room ? replacement : detail && clip(detail, room)
  const lines = [
    `${placeOf(finding) || checkOf(check).title} (${rule}): ${clip(message, 400)}`,
    `Fix: ${clip(advice, 300)}`,
    room > 0 && quoted,
  ]
  return `- ${lines.filter(Boolean).join('\n').replaceAll('\n', '\n  ')}`
}

export const summaryOf = (blockers: readonly RawFinding[]): string =>
  `${counted(blockers.length, 'finding blocks', 'findings block')} (${[...new Set(blockers.map(({ check }) => checkOf(check).title.toLowerCase()))].join(', ')}).`

export function sendBackText(blockers: readonly RawFinding[]): string {
  // The checks take turns, so that a flood from one does not hide another's only failure.
  const ranked = [...groupBy(blockers, ({ check }) => check).values()]
    .flatMap((group) => group.map((finding, rank) => ({ finding, rank })))
    .sort((a, b) => a.rank - b.rank)
  const opening = `vetgate fails on this change: ${summaryOf(blockers)}`
  const items: string[] = []
  let room = MAX_LENGTH - opening.length - CLOSING.length
  for (const { finding, rank } of ranked) {
    const item = itemOf(finding, rank < 2 ? 600 : 0)
    room -= item.length + 1
    if (room < 0) break
    items.push(item)
  }
  const rest = blockers.length - items.length
  return [opening, ...items, ...(rest > 0 ? [`… and ${rest} more.`] : []), CLOSING].join('\n')
}
