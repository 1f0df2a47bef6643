// One of Claude's two reviews, from the change to findings and a receipt for every file.
import { setMaxListeners } from 'node:events'
import type { Change, Snapshot } from '../model/change.js'
import type { ReviewCheck } from '../model/check-names.js'
import type { Draft } from '../model/finding.js'
import { messageOf } from '../model/input-error.js'
import type { FileReceipt } from '../model/report.js'
import { type KeptFinding, ReviewMemory } from '../model/review-memory.js'
import type { Settings } from '../model/settings.js'
import type { ScanResult } from '../scanner/result.js'
import type { Cache } from '../system/cache.js'
import { digest } from '../system/hash.js'
import { reviewParts } from './batches.js'
import type { Earmark } from './budget.js'
import type { Claude } from './client.js'
import { type Pull, showOverview } from './context.js'
import { distinctFlaws } from './duplicates.js'
import { abortedBy, asSentence, type Failure } from './failure.js'
import { guidelineFinder, showGuidelines } from './guidelines.js'
import { openStore, toMemory } from './memory.js'
import { createReader, type Reader } from './reader.js'
import { exclusionOf } from './scope.js'
import { RANKS, type Session, wouldBlock } from './session.js'
import { until } from './waiting.js'
import { type Part, planWork, receiptOf, resultOf } from './work.js'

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
  memory?: ReviewMemory
  signal: AbortSignal
}

export interface ClaudeReview {
  findings: Draft[]
  files: FileReceipt[]
  /** Why something that should have been reviewed or verified was not. */
  incomplete?: string
  dropped: number
  /** This check's entries alone. */
  memory: ReviewMemory
}

/** Both reviews of a run read and mask each file once between them. */
const readers = new WeakMap<ScanResult, Reader>()

function readerFor({ change, settings }: ReviewInput, scanned: ScanResult): Reader {
  const known = readers.get(scanned)
  const reader = known?.change === change ? known : createReader(change, settings, scanned.secrets)
  readers.set(scanned, reader)
  return reader
}

function toDraft(check: ReviewCheck, finding: KeptFinding): Draft {
  const { quote, verdict, blocks, rests, stale, ...shown } = finding
  const unsure = stale
    ? 'Found in an earlier run. It stands until Claude has reviewed the code again.'
    : blocks && verdict !== 'confirmed' && 'It could not be verified, so it stands.'
  return {
    ...shown,
    check,
    blocking: blocks ?? false,
    origin: 'new',
    source: 'claude',
    anchor: quote,
    ...(unsure && { detail: unsure }),
  }
}

function whyIncomplete(files: readonly FileReceipt[], unverified: readonly Failure[]): string | undefined {
  const causes = (all: readonly { reason?: string }[]): string => {
    const distinct = [...new Set(all.map(({ reason }) => asSentence(reason ?? '')))]
    return distinct.filter((reason, index) => index < 3 || reason.includes('max_cost_usd')).join(' ')
  }
  const failed = files.filter((file) => file.status === 'failed')
  const due = files.filter((file) => file.status !== 'excluded').length
  const sentences = [
    failed.length > 0 &&
      `Claude did not review ${failed.length} of ${due} file${due === 1 ? '' : 's'}. ${causes(failed)}`,
    unverified.length > 0 && `Claude could not verify ${unverified.length} of its findings. ${causes(unverified)}`,
  ]
  return sentences.filter(Boolean).join(' ') || undefined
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
  const remembered = [...(input.memory ?? []), ...(cache.get(lastRun, ReviewMemory) ?? [])]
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
  const blocks = (finding: KeptFinding): boolean => finding.verdict !== 'rejected' && wouldBlock(session, finding)
  const finished = (some: readonly Part[]): void => {
    for (const result of some.map((part) => resultOf(part, blocks)))
      if (!result.partial || result.findings.length > 0) store.keep(result)
  }

  const overview = await showOverview(reader, input.pull)
  const { dropped, unverified } = await reviewParts({ session, overview, parts, earmark, finished })
  finished(parts.filter((part) => part.status === 'reused' && part.findings.length > 0))

  const results = parts.map((part) => resultOf(part, blocks))
  const memory = toMemory(check, results)
  cache.set(lastRun, memory)
  const found = results.flatMap((result) => result.findings)
  const standing = found.filter((finding) => finding.verdict !== 'rejected')
  const files = work.map(receiptOf)
  return {
    findings: distinctFlaws(standing).map((finding) => toDraft(check, finding)),
    files,
    incomplete: whyIncomplete(files, unverified),
    dropped: dropped + found.length - standing.length,
    memory,
  }
}

/** Nothing was reviewed, and nothing is forgotten. */
function notReviewed({ change, check, memory = [] }: ReviewInput, reason: string): ClaudeReview {
  const files = change.files.map((file): FileReceipt => {
    const excluded = exclusionOf(file)
    return {
      path: file.path,
      status: excluded === undefined ? 'failed' : 'excluded',
      reason: excluded ?? asSentence(reason),
    }
  })
  const kept = memory.filter((entry) => entry.check === check)
  const blockers = kept
    .flatMap((entry) => entry.results.flatMap((result) => result.findings))
    .filter((one) => one.blocks)
  const findings = blockers.map(({ suggestion, ...finding }) => toDraft(check, { ...finding, stale: true }))
  return { findings, files, incomplete: whyIncomplete(files, []), dropped: 0, memory: kept }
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
