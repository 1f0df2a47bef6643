import { counted, number } from '../types/counts.js'
import type { Report } from '../types/report.js'
import { gapListings, listingsOf, notesOf, shortfalls, usageFacts } from './facts.js'
import { checksTable, projectResults } from './markdown/checks.js'
import { blockers, forReviewer, otherFindings } from './markdown/findings.js'
import { code, codeBlock, text } from './markdown/inert.js'
import { alert, blocks, bullets, folded, joined } from './markdown/layout.js'
import { listing } from './markdown/listings.js'
import type { MarkdownOptions, View } from './markdown/view.js'
import { reviewerList } from './reviewer-list.js'
import { duration } from './text/screen.js'

/** GitHub takes 65,535 characters in a comment or a check run's summary, and is reported to count bytes. */
export const MAX_COMMENT_BYTES = 65_000

/** Lists get shorter until the whole fits. Their totals are always shown. */
const LIST_LIMITS = [1000, 300, 100, 50, 20, 10, 5, 2, 0]

/** The verdict in a few plain words, all vetgate's own. */
export function verdictLine(report: Report): string {
  if (report.errors?.length) return 'could not run'
  const blocking = report.findings.filter((finding) => finding.blocking).length
  if (blocking > 0) return `failed, ${counted(blocking, 'finding blocks', 'findings block')} this change`
  const ran = Object.values(report.checks).some((check) => check && check.status !== 'skipped')
  const gaps = shortfalls(report).join('; ')
  if (report.status === 'fail') return joined(['failed', gaps], ', ')
  const { total } = reviewerList(report)
  const passed = joined(['passed', total > 0 && `${counted(total, 'point')} for the reviewer`], ', with ')
  return joined([passed, gaps || (!ran && 'no check ran')], ', but ')
}

function sinceLastPush({ since, limit }: View): string[] {
  if (!since || since.added.size + since.fixed.length === 0) return []
  const described = since.fixed.filter((label) => label !== undefined)
  return [
    `**Since the last push** (${code(since.commit.slice(0, 7))}): ${number(since.added.size)} new, ${number(since.fixed.length)} fixed`,
    described
      .slice(0, Math.min(limit, 5))
      .map((label) => `- Fixed: ${text(label, 200)}`)
      .join('\n'),
  ]
}

function rewritten({ fixed }: Report, { runUrl, limit }: View): string {
  const paths = [...new Set(fixed.map(({ path }) => path))]
  if (paths.length === 0) return ''
  const where = runUrl ? ' on the runner only. The branch is unchanged until a later step commits the fixes' : ''
  return alert(
    runUrl ? 'WARNING' : 'NOTE',
    blocks(`Fixed ${counted(paths.length, 'file')}${where}.`, bullets(paths, limit, code)),
  )
}

function offeredPatch({ patch }: Report, { runUrl, limit }: View): string {
  if (!patch) return ''
  const how = `Run ${code('vetgate --fix')} to apply them${runUrl ? `, or ${code('git apply')} the file that the output ${code('patch_path')} names` : ''}.`
  return folded('Format and lint fixes are ready', blocks(how, limit > 0 && codeBlock(patch, limit * 100, 'diff')))
}

function footer(report: Report, { runUrl }: View): string {
  const facts = joined([
    report.commit && `Commit ${code(report.commit.slice(0, 7))}`,
    report.shard && `shard ${text(report.shard, 10)}`,
    !report.errors && counted(report.changed_files.length, 'changed file'),
    !report.errors && duration(report.execution_time_ms),
    report.usage && report.usage.calls > 0 && usageFacts(report.usage),
    runUrl && `[Log](${runUrl})`,
  ])
  return facts && `<sub>${facts}</sub>`
}

function sections(report: Report, view: View): string[] {
  const remarks = (kind: Parameters<typeof alert>[0], lines: readonly string[] = []): string => {
    const say = (line: string): string => text(line, view.limit < 5 ? 400 : 2000)
    if (lines.length === 0) return ''
    return alert(kind, lines.length === 1 ? lines.map(say).join('') : bullets(lines, Math.max(view.limit, 10), say))
  }
  const list = reviewerList(report)
  const listed = new Set(list.items.map(({ finding }) => finding))
  const caveats = [remarks('NOTE', notesOf(report)), remarks('WARNING', view.warnings), rewritten(report, view)]
  const findings = [...blockers(report.findings, view), ...forReviewer(list, view)]
  return [
    `## ${report.status === 'pass' ? '✅' : '❌'} ${text(view.name ?? 'vetgate', 100)}: ${verdictLine(report)}`,
    remarks('CAUTION', report.errors),
    // A pass must not be taken for more than it is, so its caveats come first.
    ...(report.status === 'pass' ? [...caveats, ...findings] : [...findings, ...caveats]),
    ...sinceLastPush(view),
    checksTable(report),
    ...listingsOf(report).flatMap((one) => (one.open ? listing(one, view) : [])),
    offeredPatch(report, view),
    ...otherFindings(
      report.findings.filter((finding) => !listed.has(finding)),
      view,
    ),
    ...[...listingsOf(report), ...gapListings(report)].flatMap((one) => (one.open ? [] : listing(one, view))),
    projectResults(report, view),
    footer(report, view),
  ].filter(Boolean)
}

/** The report as GitHub-flavoured markdown, by default small enough for a comment. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const fits = (parts: string[]): boolean =>
    Buffer.byteLength(blocks(...parts)) < (options.maxBytes ?? MAX_COMMENT_BYTES)
  let parts: string[] = []
  for (const limit of LIST_LIMITS) {
    parts = sections(report, { ...options, commit: report.commit, limit })
    if (fits(parts)) break
  }
  // Whole sections go, since a cut inside one could turn its code back into markup.
  while (parts.length > 1 && !fits(parts)) parts.pop()
  return `${blocks(...parts)}\n`
}
