import { CHECKS, type CheckName } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { counted, number } from '../../types/counts.js'
import { type Finding, placeOf } from '../../types/finding.js'
import type { ReviewerList } from '../reviewer-list.js'
import { code, codeBlock, encodePath, text } from './inert.js'
import { blocks, bullets, folded, joined, table } from './layout.js'
import type { View } from './view.js'

export const howToFix = (finding: Finding): string => finding.advice ?? checkOf(finding.check).usualFix

export const waiveLine = ({ id }: Finding): string => `/vetgate waive ${id} <reason>`

function place(at: Pick<Finding, 'path' | 'line'>, { repositoryUrl, commit }: Partial<View>): string {
  const label = code(placeOf(at))
  if (!label || !at.path || !repositoryUrl || !commit) return label
  return `[${label}](${repositoryUrl}/blob/${encodePath(`${commit}/${at.path}`)}${at.line ? `#L${at.line}` : ''})`
}

/** A tool's finding blocks or not; only a reviewer's severity tells the reader something. */
export const kindOf = ({ check, severity }: Finding): string =>
  !checkOf(check).graded ? checkOf(check).title : `${checkOf(check).title}, ${severity}`

const SHOWN_PLACES = 10

export const otherPlaces = ({ other_places = [] }: Finding, view: Partial<View> = {}): string =>
  other_places.length > 0
    ? `Also at ${other_places
        .slice(0, SHOWN_PLACES)
        .map((other) => place(other, view))
        .join(', ')}.`
    : ''

const newMark = (finding: Finding, view: View): string => (view.since?.added.has(finding.id) ? '🆕 ' : '')

function inFull(finding: Finding, index: number, view: View): string {
  const { trace = [], detail, suggestion } = finding
  const heading = joined([
    `**${newMark(finding, view)}${kindOf(finding)}**`,
    place(finding, view) || (finding.project && code(finding.project)),
    code(finding.rule, 80),
    finding.cwe !== undefined && `CWE-${finding.cwe}`,
  ])
  const lines = [
    heading,
    text(finding.message, 1000),
    otherPlaces(finding, view),
    `**Fix:** ${text(howToFix(finding))}`,
    `**Or waive:** ${code(waiveLine(finding))}`,
  ]
  const evidence = blocks(
    trace.length > 0 && bullets(trace, 10, (step) => `${place(step, view)} ${text(step.note, 200)}`),
    detail && codeBlock(detail, 3000),
    suggestion &&
      suggestion.lines.length > 0 &&
      blocks(
        `Replace with${suggestion.unchecked ? ' (not checked, as vetgate cannot parse this language)' : ''}:`,
        codeBlock(suggestion.lines.join('\n'), 1000),
      ),
  )
  const title = trace.length > 0 ? 'How the input gets there' : detail ? 'Details' : 'Replacement'
  const marker = `${index + 1}. `
  const body = blocks(joined(lines, '<br>'), evidence && folded(title, evidence))
  return marker + body.replaceAll('\n', `\n${' '.repeat(marker.length)}`)
}

function findingsTable(
  findings: readonly Finding[],
  view: View,
  last?: [string, (finding: Finding) => string],
): string {
  return table(['Check', 'Where', 'Finding', ...(last ? [last[0]] : [])], findings, view.limit, (finding) => [
    newMark(finding, view) + kindOf(finding),
    place(finding, view),
    joined([text(finding.message, 400), otherPlaces(finding, view), code(finding.rule, 80)], ' '),
    ...(last ? [last[1](finding)] : []),
  ])
}

export function blockers(findings: readonly Finding[], view: View): string[] {
  const all = findings.filter((finding) => finding.blocking)
  if (all.length === 0) return []
  // The rest are rows of a table: a flood from one check must not hide another's only failure.
  const most = (check: CheckName): number => Math.min(Math.max(1, view.limit), checkOf(check).graded ? 8 : 3)
  const chosen = new Set(CHECKS.flatMap((name) => all.filter(({ check }) => check === name).slice(0, most(name))))
  const rest = all.filter((finding) => !chosen.has(finding))
  const fixOrWaive = (finding: Finding): string =>
    joined([finding.advice && text(finding.advice, 200), code(waiveLine(finding))], '<br>')
  return [
    '### What blocks',
    ...all.filter((finding) => chosen.has(finding)).map((finding, index) => inFull(finding, index, view)),
    rest.length > 0
      ? folded(counted(rest.length, 'more blocker'), findingsTable(rest, view, ['Fix or waive', fixOrWaive]))
      : '',
    '<sub>A waiver is a comment on the pull request, by an admin or by someone with write access other than its author. It counts from the next run.</sub>',
  ]
}

export function forReviewer({ items, total }: ReviewerList, view: View): string[] {
  if (total === 0) return []
  const lines = items.map(({ label, finding }) => {
    const lead = joined([`**${newMark(finding, view)}${label}**`, place(finding, view)], ' in ')
    return joined(
      [`${lead}:`, text(finding.message, view.limit < 5 ? 200 : 600), view.limit >= 5 && otherPlaces(finding, view)],
      ' ',
    )
  })
  const rest = total > items.length ? [`${number(total - items.length)} more, among the advisory findings below.`] : []
  return ['### For the reviewer', [...lines, ...rest].map((line) => `- ${line}`).join('\n')]
}

export function otherFindings(findings: readonly Finding[], view: View): string[] {
  const others = findings.filter((finding) => !finding.blocking)
  const waived = others.filter((finding) => finding.waiver)
  const advisory = others.filter((finding) => !finding.waiver && finding.origin === 'new')
  const existing = others.filter((finding) => !finding.waiver && finding.origin === 'existing')
  const waiver = ({ waiver }: Finding): string => (waiver ? `${code(waiver.by, 80)}: ${text(waiver.reason, 300)}` : '')
  const advice = (finding: Finding): string => text(finding.advice ?? '', 300)
  return [
    waived.length > 0 &&
      folded(counted(waived.length, 'waived finding'), findingsTable(waived, view, ['Waived by', waiver]), true),
    advisory.length > 0 &&
      folded(
        `${counted(advisory.length, 'advisory finding')}, not blocking`,
        findingsTable(advisory, view, advisory.some(advice) ? ['Fix', advice] : undefined),
      ),
    existing.length > 0 &&
      folded(`${counted(existing.length, 'existing finding')}, already on the base`, findingsTable(existing, view)),
  ].filter((section) => section !== false)
}
