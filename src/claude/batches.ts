// Sends the open parts to Claude, and has each would-be blocker verified.
import pLimit from 'p-limit'
import type { StoredFinding } from '../types/stored-reviews.js'
import type { Earmark } from './budget.js'
import { openingFor } from './context.js'
import { tokensOf } from './excerpts.js'
import { abortedBy, type Failure, failure } from './failure.js'
import { converse, LEAST_REPLY_TOKENS } from './loop.js'
import { worstCost } from './prices.js'
import { readReview } from './replies.js'
import { RANKS, type Session, wouldBlock } from './session.js'
import { batchesOf, halvesOf } from './splitting.js'
import { admitClaims } from './validate-findings.js'
import { verify } from './verifier.js'
import type { Item, Part } from './work.js'

const BATCHES_AT_ONCE = 4
const VERIFIERS_AT_ONCE = 4
/** About what the prompts, the tools' results and a verification add to the code. */
const OVERHEAD_TOKENS = 8000

export interface Job {
  session: Session
  overview: string
  parts: readonly Part[]
  /** Kept at what the remaining batches are likely to cost. */
  earmark: Earmark
  /** Called as soon as there is nothing more to learn about these parts. */
  finished(parts: readonly Part[]): void
}

export interface Tally {
  /** Findings that quoted absent code, or were not about the change. */
  dropped: number
  unverified: Failure[]
}

const costWith = (model: string, batch: readonly Item[], extraTokens: number): number =>
  worstCost(
    model,
    batch.reduce((sum, item) => sum + tokensOf(item), extraTokens),
    LEAST_REPLY_TOKENS,
  )

/** Of two turns: one to read, and one to answer. */
const likelyCost = (model: string, batch: readonly Item[]): number => 2 * costWith(model, batch, OVERHEAD_TOKENS)

/** Smaller requests may succeed where this one failed. A refusal is often about one file alone. */
function smallerTries(batch: readonly Item[], { kind }: Failure, started: boolean): Item[][] {
  if (kind === 'refusal') return halvesOf(batch, false)
  if (kind === 'too_long') return halvesOf(batch, true)
  return kind === 'budget' && !started ? halvesOf(batch, false) : []
}

/** Updates the parts in place. */
export async function reviewParts({ session, overview, parts, earmark, finished }: Job): Promise<Tally> {
  const { claude, check, model, signal, scanned } = session
  const tally: Tally = { dropped: 0, unverified: [] }
  const verifiers = pLimit(VERIFIERS_AT_ONCE)
  const asked = new Set<StoredFinding>()

  async function verifyAll(some: readonly Part[]): Promise<void> {
    const due = some
      .flatMap((part) => part.findings.map((finding) => ({ finding, owner: part.excerpt.diff })))
      .filter(({ finding }) => wouldBlock(session, finding) && !finding.verdict && !asked.has(finding))
    for (const { finding } of due) asked.add(finding)
    const failures = await verifiers.map(due, ({ finding, owner }) => verify(session, finding, owner))
    tally.unverified.push(...failures.filter((failed) => failed !== undefined))
  }

  async function ask(batch: readonly Item[], onStart: () => void): Promise<Failure | undefined> {
    if (signal.aborted) return abortedBy(signal)
    // The client would say the same, but only after the work of building the request.
    if (claude.budget.left() < costWith(model, batch, 0)) return claude.overBudget
    const earlier = [...new Set(batch.flatMap(({ part }) => part.earlier))]
    const ending = await converse(session, { ...(await openingFor(session, overview, batch, earlier)), onStart })
    const { claims, whole } = readReview(ending.text)
    tally.dropped += await admitClaims(session, claims, { batch, parts, consulted: ending.consulted })
    return (
      ending.failure ?? (whole ? undefined : failure('bad_reply', "Claude's reply was not the JSON that was asked for"))
    )
  }

  async function review(batch: readonly Item[], again = false): Promise<void> {
    const own = [...new Set(batch.map((item) => item.part))]
    // Once a conversation has been paid for, newer ones must leave it enough to finish.
    const toFinish = claude.budget.earmark(RANKS[check].begun)
    let started = false
    const onStart = (): void => {
      started = true
      toFinish(likelyCost(model, batch))
    }
    let failed: Failure | undefined
    try {
      failed = await ask(batch, onStart)
      await verifyAll(own)
    } finally {
      toFinish(0)
    }
    if (!failed) return

    const smaller = smallerTries(batch, failed, started)
    for (const half of smaller) await review(half)
    if (smaller.length > 0) return
    if (!again && (failed.kind === 'bad_reply' || (failed.kind === 'too_long' && started))) return review(batch, true)
    for (const part of own) part.failure ??= failed
  }

  await verifyAll(parts)
  const open = parts.filter((part) => part.status === 'open').map((part) => ({ ...part.excerpt, part }))
  const flagged = new Set(scanned.flatMap((finding) => finding.path ?? []))
  const waiting = new Map(batchesOf(open, flagged).map((batch) => [batch, likelyCost(model, batch)]))
  const updateEarmark = (): void => earmark([...waiting.values()].reduce((sum, cost) => sum + cost, 0))
  updateEarmark()

  await pLimit(BATCHES_AT_ONCE).map([...waiting.keys()], async (batch) => {
    await review(batch)
    for (const { part } of batch) if (!part.failure) part.status = 'reviewed'
    finished(batch.map((item) => item.part))
    waiting.delete(batch)
    updateEarmark()
  })
  return tally
}
