// One of Claude's two reviews, from the change to findings and a receipt for every file.
import { setMaxListeners } from 'node:events'
import type { ScanResult } from '../../scanner/result.js'
import type { Cache } from '../../system/cache.js'
import { digest } from '../../system/hash.js'
import type { Change, Snapshot } from '../../types/change.js'
import type { ReviewCheck } from '../../types/check-names.js'
import { type RawFinding, REMOVED_PROTECTION } from '../../types/finding.js'
import { messageOf } from '../../types/input-error.js'
import type { Settings } from '../../types/settings.js'
import { type StoredFinding, StoredReviews } from '../../types/stored-reviews.js'
import type { Earmark } from '../budget.js'
import type { Claude } from '../client.js'
import { abortedBy } from '../failure.js'
import { until } from '../waiting.js'
import { type Chunk, planFileReviews, receiptOf, storedResultOf } from './chunks.js'
import { guidelineFinder, showGuidelines } from './context/guidelines.js'
import { createReader, type Reader } from './context/reader.js'
import { type PullRequestText, showOverview } from './context/review-prompt.js'
import { mergeScannerFindings } from './findings/duplicates.js'
import { assembleReview, type ClaudeReview, notReviewed } from './result.js'
import { BUDGET_PRIORITY, type ReviewRun, wouldBlock } from './run.js'
import { reviewChunks } from './run-batches.js'
import { openReviewStore } from './store.js'

export interface ReviewInput {
  claude: Claude
  check: ReviewCheck
  change: Change
  settings: Settings
  scan: Promise<ScanResult>
  /** Where the guidelines come from. */
  policy: Snapshot
  pull?: PullRequestText
  /** What the gate has found that bears on a review, such as new dependencies and deleted tests. */
  facts?: Promise<readonly RawFinding[]>
  cache: Cache
  memory?: StoredReviews
  signal: AbortSignal
}

/** Both reviews of a run read and mask each file once between them. */
const readers = new WeakMap<ScanResult, Reader>()

function readerFor({ change, settings }: ReviewInput, scanned: ScanResult): Reader {
  const known = readers.get(scanned)
  const reader = known?.change === change ? known : createReader(change, settings, scanned.secrets)
  readers.set(scanned, reader)
  return reader
}

async function review(
  input: ReviewInput,
  scanned: ScanResult,
  signal: AbortSignal,
  earmark: Earmark,
): Promise<ClaudeReview> {
  const { claude, check, change, settings, cache } = input
  const model = (check === 'security_review' && settings.security_model) || settings.model
  const reader = readerFor(input, scanned)
  // With no pull request to hold it, the branch's last result says which blockers to look at again.
  const lastRun = digest('last review', check, change.root, change.folder, change.branch, settings.shard)
  const stored = [...(input.memory ?? []), ...(cache.get(lastRun, StoredReviews) ?? [])]
  const secret = settings.anthropic_api_key ?? settings.anthropic_auth_token ?? ''
  const store = openReviewStore(
    change.head,
    cache,
    stored.filter((entry) => entry.check === check),
    secret,
  )

  const files = await planFileReviews({ reader, check, model }, store, guidelineFinder(input.policy))
  const chunks = files.flatMap((file) => file.chunks)
  const guidelines = await showGuidelines(
    reader,
    files.flatMap((file) => file.guidelines),
  )
  const run: ReviewRun = {
    claude,
    check,
    model,
    settings,
    reader,
    guidelines,
    signal,
    scannerFindings: scanned.findings,
  }
  const blocks = (finding: StoredFinding): boolean => finding.verdict !== 'rejected' && wouldBlock(run, finding)
  const onChunksDone = (some: readonly Chunk[]): void => {
    for (const result of some.map((chunk) => storedResultOf(chunk, blocks)))
      if (!result.partial || result.findings.length > 0) store.save(result)
  }

  const removed = scanned.findings.filter(({ rule }) => rule === REMOVED_PROTECTION)
  const overview = await showOverview(reader, input.pull, [...removed, ...((await input.facts) ?? [])])
  const batchResult = await reviewChunks({ run, overview, chunks, earmark, onChunksDone })
  onChunksDone(chunks.filter((chunk) => chunk.status === 'reused' && chunk.findings.length > 0))

  const assembled = assembleReview(
    check,
    chunks.map((chunk) => storedResultOf(chunk, blocks)),
    files.map(receiptOf),
    batchResult,
    secret,
  )
  cache.set(lastRun, assembled.memory)
  return { ...assembled, ...mergeScannerFindings(run, assembled.findings) }
}

/** It never throws: whatever goes wrong makes the review incomplete. */
export async function reviewWithClaude(input: ReviewInput): Promise<ClaudeReview> {
  const { claude, check, settings } = input
  // Set before the first await: code review spends nothing until security knows what it needs.
  const earmark = claude.budget.earmark(BUDGET_PRIORITY[check].fresh)
  earmark(Number.POSITIVE_INFINITY)
  const ended = new AbortController()
  const signal = AbortSignal.any([input.signal, ended.signal])
  setMaxListeners(0, signal)
  let timer: NodeJS.Timeout | undefined
  try {
    const scanned = await until(input.scan, signal)
    if (!scanned) return notReviewed(input, abortedBy(signal).reason)
    const seconds = settings.timeout_seconds
    timer = setTimeout(() => ended.abort(`the review took too long (timeout_seconds: ${seconds})`), seconds * 1000)
    return await review(input, scanned, signal, earmark)
  } catch (error) {
    return notReviewed(input, messageOf(error))
  } finally {
    clearTimeout(timer)
    ended.abort()
    earmark(0)
  }
}
