// One of Claude's two reviews, from the change to findings and a receipt for every file.
import { setMaxListeners } from 'node:events'
import type { ScanResult } from '../scanner/result.js'
import type { Cache } from '../system/cache.js'
import { digest } from '../system/hash.js'
import type { Change, Snapshot } from '../types/change.js'
import type { ReviewCheck } from '../types/check-names.js'
import { messageOf } from '../types/input-error.js'
import type { Settings } from '../types/settings.js'
import { type StoredFinding, StoredReviews } from '../types/stored-reviews.js'
import { reviewParts } from './batches.js'
import type { Earmark } from './budget.js'
import type { Claude } from './client.js'
import { type Pull, showOverview } from './context.js'
import { absorbing } from './duplicates.js'
import { abortedBy } from './failure.js'
import { guidelineFinder, showGuidelines } from './guidelines.js'
import { openStore } from './memory.js'
import { type ClaudeReview, notReviewed, outcomeOf } from './outcome.js'
import { createReader, type Reader } from './reader.js'
import { RANKS, type Session, wouldBlock } from './session.js'
import { until } from './waiting.js'
import { type Part, planWork, receiptOf, resultOf } from './work.js'

export type { ClaudeReview }

export interface ReviewInput {
  claude: Claude
  check: ReviewCheck
  change: Change
  settings: Settings
  scan: Promise<ScanResult>
  /** Where the guidelines come from. */
  policy: Snapshot
  pull?: Pull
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
  const remembered = [...(input.memory ?? []), ...(cache.get(lastRun, StoredReviews) ?? [])]
  const store = openStore(
    change.head,
    cache,
    remembered.filter((entry) => entry.check === check),
  )

  const work = await planWork({ reader, check, model }, store, guidelineFinder(input.policy))
  const parts = work.flatMap((file) => file.parts)
  const guidelines = await showGuidelines(
    reader,
    work.flatMap((file) => file.guidelines),
  )
  const session: Session = { claude, check, model, settings, reader, guidelines, signal, scanned: scanned.findings }
  const blocks = (finding: StoredFinding): boolean => finding.verdict !== 'rejected' && wouldBlock(session, finding)
  const finished = (some: readonly Part[]): void => {
    for (const result of some.map((part) => resultOf(part, blocks)))
      if (!result.partial || result.findings.length > 0) store.keep(result)
  }

  const overview = await showOverview(reader, input.pull)
  const tally = await reviewParts({ session, overview, parts, earmark, finished })
  finished(parts.filter((part) => part.status === 'reused' && part.findings.length > 0))

  const outcome = outcomeOf(
    check,
    parts.map((part) => resultOf(part, blocks)),
    work.map(receiptOf),
    tally,
  )
  cache.set(lastRun, outcome.memory)
  return { ...outcome, ...absorbing(session, outcome.findings) }
}

/** It never throws: whatever goes wrong makes the review incomplete. */
export async function reviewWithClaude(input: ReviewInput): Promise<ClaudeReview> {
  const { claude, check, settings } = input
  // Set before the first await: code review spends nothing until security knows what it needs.
  const earmark = claude.budget.earmark(RANKS[check].fresh)
  earmark(Number.POSITIVE_INFINITY)
  const ending = new AbortController()
  const end = (): void => ending.abort(input.signal.reason)
  setMaxListeners(0, ending.signal)
  input.signal.addEventListener('abort', end)
  if (input.signal.aborted) end()
  let timer: NodeJS.Timeout | undefined
  try {
    const scanned = await until(input.scan, ending.signal)
    if (!scanned) return notReviewed(input, abortedBy(ending.signal).reason)
    const seconds = settings.timeout_seconds
    timer = setTimeout(() => ending.abort(`the review took too long (timeout_seconds: ${seconds})`), seconds * 1000)
    return await review(input, scanned, ending.signal, earmark)
  } catch (error) {
    return notReviewed(input, messageOf(error))
  } finally {
    clearTimeout(timer)
    input.signal.removeEventListener('abort', end)
    ending.abort()
    earmark(0)
  }
}
