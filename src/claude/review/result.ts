// What a review hands to the gate.
import type { Change } from '../../types/change.js'
import type { ReviewCheck } from '../../types/check-names.js'
import type { RawFinding } from '../../types/finding.js'
import type { FileReceipt } from '../../types/report.js'
import type { StoredFileReview, StoredFinding, StoredReviews } from '../../types/stored-reviews.js'
import { asSentence, type Failure } from '../failure.js'
import { exclusionOf } from '../reviewable-files.js'
import { distinctFlaws, joinedAcrossFiles } from './findings/duplicates.js'
import type { BatchRunResult } from './run-batches.js'
import { toStoredReviews } from './store.js'

export interface ClaudeReview {
  findings: RawFinding[]
  /** The scanner's findings that were merged into one of `findings`. */
  absorbed?: RawFinding[]
  files: FileReceipt[]
  /** Why something that should have been reviewed or verified was not. */
  incomplete?: string
  dropped: number
  /** This check's entries alone. */
  memory: StoredReviews
}

export function toRawFinding(check: ReviewCheck, finding: StoredFinding): RawFinding {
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
    ...(unsure && { detail: unsure, unverified: true }),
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

export function assembleReview(
  check: ReviewCheck,
  results: readonly StoredFileReview[],
  files: FileReceipt[],
  { dropped, unverified }: BatchRunResult,
  secret: string,
): ClaudeReview {
  const found = results.flatMap((result) => result.findings)
  const standing = found.filter((finding) => finding.verdict !== 'rejected')
  return {
    findings: joinedAcrossFiles(distinctFlaws(standing).map((finding) => toRawFinding(check, finding))),
    files,
    incomplete: whyIncomplete(files, unverified),
    dropped: dropped + found.length - standing.length,
    memory: toStoredReviews(check, results, secret),
  }
}

/** The result when Claude could not review. Blockers from earlier runs still block. */
export function notReviewed(
  { change, check, memory = [] }: { change: Change; check: ReviewCheck; memory?: StoredReviews },
  reason: string,
): ClaudeReview {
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
  const findings = blockers.map(({ suggestion, ...finding }) => toRawFinding(check, { ...finding, stale: true }))
  return { findings, files, incomplete: whyIncomplete(files, []), dropped: 0, memory: kept }
}
