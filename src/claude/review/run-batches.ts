// Sends the unreviewed chunks to Claude in batches, and has each finding that would block verified.
import pLimit from 'p-limit'
import { sum } from '../../types/lists.js'
import type { StoredFinding } from '../../types/stored-reviews.js'
import type { Earmark } from '../budget.js'
import { abortedBy, type Failure, failure } from '../failure.js'
import { type Price, worstCost } from '../prices.js'
import { batchesOf, halvesOf } from './batches.js'
import { type BatchEntry, type Chunk, keepUndatedBlockers } from './chunks.js'
import { tokensOf } from './context/excerpts.js'
import { reviewPrompt } from './context/review-prompt.js'
import { LEAST_REPLY_TOKENS, runConversation } from './conversation.js'
import { readReview } from './findings/replies.js'
import { addValidFindings } from './findings/validate-findings.js'
import { BUDGET_PRIORITY, type ReviewRun, wouldBlock } from './run.js'
import { verify } from './verifier.js'

const BATCHES_AT_ONCE = 4
const VERIFIERS_AT_ONCE = 4
/** About what the prompts, the tools' results and a verification add to the code. */
const OVERHEAD_TOKENS = 8000

export interface BatchRun {
  run: ReviewRun
  overview: string
  chunks: readonly Chunk[]
  /** Budget set aside for the batches that are still to come. */
  earmark: Earmark
  /** Called as soon as these chunks are reviewed and verified, so that a cancelled run keeps their results. */
  onChunksDone(chunks: readonly Chunk[]): void
}

export interface BatchRunResult {
  /** Findings that quoted absent code, or were not about the change. */
  dropped: number
  unverified: Failure[]
}

const costWith = (price: Price, batch: readonly BatchEntry[], extraTokens: number): number =>
  worstCost(price, extraTokens + sum(batch.map(tokensOf)), LEAST_REPLY_TOKENS)

/** The cost of two turns: one to call tools, and one to answer. */
const likelyCost = (price: Price, batch: readonly BatchEntry[]): number => 2 * costWith(price, batch, OVERHEAD_TOKENS)

/** Smaller requests may succeed where this one failed. A refusal is often about one file alone. */
function smallerBatches(batch: readonly BatchEntry[], { kind }: Failure, started: boolean): BatchEntry[][] {
  if (kind === 'refusal') return halvesOf(batch, false)
  if (kind === 'too_long') return halvesOf(batch, true)
  return kind === 'budget' && !started ? halvesOf(batch, false) : []
}

/** Updates the chunks in place. */
export async function reviewChunks({
  run,
  overview,
  chunks,
  earmark,
  onChunksDone,
}: BatchRun): Promise<BatchRunResult> {
  const { claude, check, model, signal, scannerFindings } = run
  const batchResult: BatchRunResult = { dropped: 0, unverified: [] }
  const price = claude.priceOf(model)
  const verifiers = pLimit(VERIFIERS_AT_ONCE)
  const asked = new Set<StoredFinding>()

  async function verifyAll(some: readonly Chunk[]): Promise<void> {
    const due = some
      .flatMap((chunk) => chunk.findings.map((finding) => ({ finding, owner: chunk.excerpt.diff })))
      .filter(({ finding }) => wouldBlock(run, finding) && !finding.verdict && !asked.has(finding))
    for (const { finding } of due) asked.add(finding)
    const failures = await verifiers.map(due, ({ finding, owner }) => verify(run, finding, owner))
    batchResult.unverified.push(...failures.filter((failed) => failed !== undefined))
  }

  async function ask(batch: readonly BatchEntry[], onStart: () => void): Promise<Failure | undefined> {
    if (signal.aborted) return abortedBy(signal)
    // The client would say the same, but only after the work of building the request.
    if (claude.budget.left() < costWith(price, batch, 0)) return claude.overBudget
    const earlier = [...new Set(batch.flatMap(({ chunk }) => chunk.earlier))]
    const result = await runConversation(run, { ...(await reviewPrompt(run, overview, batch, earlier)), onStart })
    const { reported, whole } = readReview(result.text)
    batchResult.dropped += await addValidFindings(run, reported, { batch, chunks, consulted: result.consulted })
    return (
      result.failure ?? (whole ? undefined : failure('bad_reply', "Claude's reply was not the JSON that was asked for"))
    )
  }

  async function review(batch: readonly BatchEntry[], again = false): Promise<void> {
    const chunksOfBatch = [...new Set(batch.map((item) => item.chunk))]
    // Once a conversation has been paid for, newer ones must leave it enough to finish.
    const toFinish = claude.budget.earmark(BUDGET_PRIORITY[check].begun)
    let started = false
    const onStart = (): void => {
      started = true
      toFinish(likelyCost(price, batch))
    }
    let failed: Failure | undefined
    try {
      failed = await ask(batch, onStart)
      if (!failed) keepUndatedBlockers(chunksOfBatch)
      await verifyAll(chunksOfBatch)
    } finally {
      toFinish(0)
    }
    if (!failed) return

    const smaller = smallerBatches(batch, failed, started)
    for (const half of smaller) await review(half)
    if (smaller.length > 0) return
    if (!again && (failed.kind === 'bad_reply' || (failed.kind === 'too_long' && started))) return review(batch, true)
    for (const chunk of chunksOfBatch) chunk.failure ??= failed
  }

  await verifyAll(chunks)
  const open = chunks.filter((chunk) => chunk.status === 'open').map((chunk) => ({ ...chunk.excerpt, chunk }))
  const flagged = new Set(scannerFindings.flatMap((finding) => finding.path ?? []))
  const waiting = new Map(batchesOf(open, flagged).map((batch) => [batch, likelyCost(price, batch)]))
  const updateEarmark = (): void => earmark(sum([...waiting.values()]))
  updateEarmark()

  await pLimit(BATCHES_AT_ONCE).map([...waiting.keys()], async (batch) => {
    await review(batch)
    for (const { chunk } of batch) if (!chunk.failure) chunk.status = 'reviewed'
    onChunksDone(batch.map((item) => item.chunk))
    waiting.delete(batch)
    updateEarmark()
  })
  return batchResult
}
