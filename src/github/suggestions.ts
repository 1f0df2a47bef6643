// Replacements as one-click suggestions, in one review.
import * as z from 'zod'
import { fenceFor, text } from '../render/markdown/inert.js'
import { digest } from '../system/hash.js'
import { checkOf } from '../types/checks/table.js'
import { counted } from '../types/counts.js'
import type { Finding } from '../types/finding.js'
import type { Api } from './api.js'
import { Comment, MARKER_START, marker, ownComments } from './comments.js'
import type { InDiff } from './pull-diff.js'
import type { PullRequestRun } from './report-comment.js'

/** More would bury the conversation. The patch holds them all. */
const MAX_SUGGESTIONS = 30
const MAX_FILES = 100
const MAX_REPLACEMENT_BYTES = 20_000
const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}'

interface Suggestion {
  path: string
  start: number
  end: number
  /** The same for the same replacement, wherever its lines have moved. */
  mark: string
  body: string
}

function suggestionOf({ id, path, suggestion, check, message, waiver, origin, blocking }: Finding): Suggestion[] {
  if (!path || !suggestion || waiver || (origin === 'existing' && !blocking)) return []
  const replacement = suggestion.lines.map((line) => `${line.replace(/\r$/, '')}\n`).join('')
  const fence = fenceFor(replacement, 3)
  if (Buffer.byteLength(replacement) > MAX_REPLACEMENT_BYTES || fence.length > 20) return []
  const mark = marker('suggestion', digest(path, id, replacement).slice(0, 12))
  const body = `${mark}\n**${checkOf(check).title}:** ${text(message)}\n\n${fence}suggestion\n${replacement}${fence}`
  return suggestion.start_line > suggestion.end_line
    ? []
    : [{ path, start: suggestion.start_line, end: suggestion.end_line, mark, body }]
}

/** One comment outside the diff makes GitHub refuse the whole review, and two that overlap cannot both be applied. */
async function applicable(findings: readonly Finding[], inDiff: InDiff): Promise<Suggestion[]> {
  const chosen: Suggestion[] = []
  const files = new Set<string>()
  for (const one of findings.flatMap(suggestionOf)) {
    if (chosen.length === MAX_SUGGESTIONS || files.add(one.path).size > MAX_FILES) break
    const overlaps = chosen.some(({ path, start, end }) => path === one.path && start <= one.end && one.start <= end)
    if (!overlaps && (await inDiff(one.path, one.start, one.end))) chosen.push(one)
  }
  return chosen
}

export async function publishSuggestions(
  api: Api,
  findings: readonly Finding[],
  run: PullRequestRun,
  inDiff: InDiff,
): Promise<void> {
  const all = await applicable(findings, inDiff)
  if (all.length === 0) return
  const unposted = async (): Promise<Suggestion[]> => {
    const comments = await api.list(`GET ${PULL}/comments`, { pull_number: run.pull }, Comment)
    const posted = await ownComments(api, comments, MARKER_START)
    return all.filter(({ mark }) => !posted.some(({ body }) => body.startsWith(mark)))
  }
  const fresh = await unposted()
  if (fresh.length === 0) return
  const review = {
    pull_number: run.pull,
    commit_id: run.head,
    // A review with no event stays pending, where nobody sees it.
    event: 'COMMENT',
    body: `${marker('review', run.name)}\n${text(run.name, 100)} has ${counted(fresh.length, 'fix', 'fixes')} to suggest.`,
    comments: fresh.map(({ path, start, end, body }) => ({
      path,
      line: end,
      side: 'RIGHT',
      ...(start < end && { start_line: start, start_side: 'RIGHT' }),
      body,
    })),
  }
  await api.add(
    `POST ${PULL}/reviews`,
    review,
    z.unknown(),
    async () => (await unposted()).length < fresh.length || undefined,
  )
}
