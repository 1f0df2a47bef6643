// Which findings get a review thread, and what it says.
import { howToFix, kindOf, otherPlaces } from '../../render/markdown/findings.js'
import { code, fenceFor, text } from '../../render/markdown/inert.js'
import { blocks, joined } from '../../render/markdown/layout.js'
import { isLikelyBug } from '../../render/reviewer-list.js'
import { digest } from '../../system/hash.js'
import type { Finding } from '../../types/finding.js'
import { type ThreadMarker, writeThreadMarker } from './marker.js'
import type { PullDiff } from './pull-diff.js'

/** More would bury the conversation. The comment and the patch hold the rest. */
const MAX_THREADS = 15
/** Each file costs a call of git. */
const MAX_FILES = 100
const MAX_REPLACEMENT_BYTES = 20_000

export interface Thread {
  marker: ThreadMarker
  path: string
  start: number
  end: number
  body: string
}

interface Suggestion {
  start: number
  end: number
  /** The same for the same replacement, wherever its lines have moved. */
  hash: string
  block: string
}

/** One comment outside the diff makes GitHub refuse the whole review, and a suggestion must lie within one hunk. */
async function suggestionOf({ id, path, suggestion }: Finding, diff: PullDiff): Promise<Suggestion | undefined> {
  if (!path || !suggestion) return undefined
  const { start_line: start, end_line: end, unchecked } = suggestion
  const replacement = suggestion.lines.map((line) => `${line.replace(/\r$/, '')}\n`).join('')
  const fence = fenceFor(replacement, 3)
  if (start > end || Buffer.byteLength(replacement) > MAX_REPLACEMENT_BYTES || fence.length > 20) return undefined
  const shown = await diff(path, start, end)
  // A suggestion cannot change a line's ending, or add the last one.
  if (!shown || shown.map((line) => `${line}\n`).join('') === replacement) return undefined
  const caution = unchecked && 'This replacement was not checked: vetgate cannot parse this language.'
  const block = blocks(`${fence}suggestion\n${replacement}${fence}`, caution)
  return { start, end, hash: digest(path, id, replacement).slice(0, 12), block }
}

/** The first paragraph is what stays when the thread is closed. */
export function threadBody(finding: Finding, marker: ThreadMarker, suggestion?: string): string {
  const { id, blocking, message, advice } = finding
  const summary = `**${kindOf(finding)}:** ${text(message, 1000)}`
  if (marker.kind === 'suggestion') return `${writeThreadMarker(marker)}\n${blocks(summary, suggestion)}`
  const footer = joined([
    blocking ? '**Blocks the merge**' : 'Does not block',
    `id ${code(id)}`,
    `a maintainer can reply ${code('/vetgate waive <reason>')}`,
  ])
  const fix = (blocking || advice) && `**Fix:** ${text(howToFix(finding))}`
  return `${writeThreadMarker(marker)}\n${blocks(summary, joined([otherPlaces(finding), fix], '<br>'), suggestion, `<sub>${footer}</sub>`)}`
}

/** Reviewers' findings first. */
export async function wantedThreads(findings: readonly Finding[], name: string, diff: PullDiff): Promise<Thread[]> {
  const open = findings.filter(({ waiver, origin, blocking }) => !waiver && (origin === 'new' || blocking))
  // A low finding of Claude's stays folded, even with a replacement.
  const fixable = open.filter((one) => one.suggestion && !isLikelyBug(one) && one.source !== 'claude')
  const threads: Thread[] = []
  const files = new Set<string>()
  for (const finding of [...open.filter(isLikelyBug), ...fixable]) {
    const { id, check, path, line, source } = finding
    if (!path) continue
    if (threads.length === MAX_THREADS || files.add(path).size > MAX_FILES) break
    const offered = await suggestionOf(finding, diff)
    // Two suggestions that overlap cannot both be applied.
    const overlaps = threads.some(
      (other) =>
        offered &&
        other.marker.suggestion &&
        other.path === path &&
        other.start <= offered.end &&
        offered.start <= other.end,
    )
    const suggestion = overlaps ? undefined : offered
    const kind = isLikelyBug(finding) ? 'finding' : 'suggestion'
    const range =
      suggestion ?? (kind === 'finding' && line && (await diff(path, line, line)) && { start: line, end: line })
    if (!range) continue
    const marker: ThreadMarker = {
      v: 1,
      name,
      id,
      check,
      kind,
      suggestion: suggestion?.hash,
      ...(source === 'claude' && { claude: true }),
    }
    threads.push({
      marker,
      path,
      start: range.start,
      end: range.end,
      body: threadBody(finding, marker, suggestion?.block),
    })
  }
  return threads
}
