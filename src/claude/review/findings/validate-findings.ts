// Keeps a reported finding only if its quote is in the code and it concerns the change.
import type { Change } from '../../../types/change.js'
import { severityRank } from '../../../types/finding.js'
import { distinct } from '../../../types/lists.js'
import { isInside } from '../../../types/paths.js'
import type { StoredFinding } from '../../../types/stored-reviews.js'
import { exclusionOf } from '../../reviewable-files.js'
import { relatedFiles } from '../batches.js'
import type { BatchEntry, Chunk } from '../chunks.js'
import type { Reader } from '../context/reader.js'
import { type ConsultedFiles, normalizePath } from '../context/tools.js'
import { type ReviewRun, wouldBlock } from '../run.js'
import { hashDependencies } from '../store.js'
import { sameFlaw, scannerHas } from './duplicates.js'
import { isNearChange, locateQuote, locationOf, type QuoteMatch, touchesChange } from './locate-quote.js'
import { suggestionFor } from './replacement.js'
import type { ReportedFinding } from './replies.js'

/** The files that Claude may mean, likeliest first. A mistake in the path must not lose a true finding. */
function candidatePaths({ files }: Change, path: string): Set<string> {
  const normalized = normalizePath(path)
  const bare = normalized.replaceAll('\\', '/').replace(/^[ab]?\/|:\d[\d:-]*$/g, '')
  const renamed = files.filter((file) => file.oldPath === normalized)
  const bySuffix = files.filter((file) => file.path.endsWith(`/${bare}`))
  return new Set([
    path,
    normalized,
    bare,
    ...[...renamed, ...(bySuffix.length === 1 ? bySuffix : [])].map((file) => file.path),
  ])
}

async function findQuote(reader: Reader, path: string, quote: string, line: number): Promise<QuoteMatch | undefined> {
  for (const candidate of candidatePaths(reader.change, path)) {
    const diff = await reader.diff(candidate)
    const match = diff && locateQuote(diff, quote, line)
    if (match) return match
  }
  return undefined
}

const MAX_OTHER_PLACES = 10

/** Those whose quotes are in the code. */
async function otherPlacesOf(
  reader: Reader,
  { other_places }: ReportedFinding,
  own: QuoteMatch,
): Promise<{ path: string; line: number }[]> {
  const matches = await Promise.all(
    other_places.slice(0, MAX_OTHER_PLACES).map(({ path, evidence }) => findQuote(reader, path, evidence, 0)),
  )
  const others = matches.flatMap((match) => (match && match.row !== own.row ? locationOf(match) : []))
  return distinct(others.map(({ path, line = 1 }) => ({ path, line })))
}

/** The conversation that findings come from, and all the chunks of its review. */
interface ReplyContext {
  batch: readonly BatchEntry[]
  consulted: ConsultedFiles
  chunks: readonly Chunk[]
}

/** The files that were shown beside this one, and that import it or that it imports. */
const relativesOf = (path: string, batch: readonly BatchEntry[]): string[] =>
  [...relatedFiles(batch)].flatMap(([item, others]) =>
    item.diff.path === path ? [...others].map(({ diff }) => diff.path) : [],
  )

interface ValidFinding {
  finding: StoredFinding
  /** The changed line that causes the finding, or the finding's own place when that is near one. */
  changedLine: QuoteMatch
}

/** Undefined when the quote is not in the file, or the finding is not about the change. */
async function validateFinding(
  run: ReviewRun,
  reported: ReportedFinding,
  { batch, consulted }: ReplyContext,
): Promise<ValidFinding | undefined> {
  const { reader, check } = run
  const match = await findQuote(reader, reported.path, reported.evidence, reported.line)
  if (!match) return undefined
  const { path, file } = match.diff
  if (!isInside(path, reader.change.folder) || (file && exclusionOf(file))) return undefined

  const cause = reported.cause && (await findQuote(reader, reported.cause.path, reported.cause.evidence, 0))
  const changed = [match, cause].find((one) => one && touchesChange(one))
  const changedLine = changed ?? (file && (await isNearChange(reader, match)) ? match : undefined)
  if (!changedLine) return undefined

  const { cwe } = reported
  // These words go on to the verifier and the cache, before the report is masked.
  const [message, advice] = await Promise.all([reader.mask(reported.message), reader.mask(reported.advice)])
  const severity = check === 'code_review' && reported.severity === 'critical' ? 'high' : reported.severity
  const suggestion = await suggestionFor(reader.change.head, match, reported.replacement).catch(() => undefined)
  const otherPlaces = await otherPlacesOf(reader, reported, match)
  const cited = [
    path,
    changedLine.diff.path,
    ...(cause ? [cause.diff.path] : []),
    ...reported.related_paths.map(normalizePath),
    ...otherPlaces.map((other) => other.path),
  ]
  // A blocker also depends on all that the reviewer read, since a fix may be made in any of those files.
  const read = wouldBlock(run, { severity })
    ? [...relativesOf(path, batch), ...consulted.read, ...consulted.matched]
    : []
  const finding: StoredFinding = {
    ...locationOf(match),
    rule: reported.category,
    severity,
    message,
    ...(cwe && check === 'security_review' && { cwe }),
    ...(advice && { advice }),
    // A replacement at one of several places would be half a fix.
    ...(otherPlaces.length > 0 ? { other_places: otherPlaces } : suggestion && { suggestion }),
    rests: await hashDependencies(reader.change.head, [...cited, ...read]),
  }
  return { finding, changedLine }
}

/** Adds each valid, new finding to the chunk that causes it. Returns how many were invalid. */
export async function addValidFindings(
  run: ReviewRun,
  allReported: readonly ReportedFinding[],
  reply: ReplyContext,
): Promise<number> {
  const { batch, chunks } = reply
  let dropped = 0
  for (const reported of allReported.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity))) {
    const valid = await validateFinding(run, reported, reply)
    if (!valid) {
      dropped++
      continue
    }
    const { finding, changedLine } = valid
    const covers = (other: StoredFinding): boolean =>
      sameFlaw(other, finding) && severityRank(other.severity) >= severityRank(finding.severity)
    if (scannerHas(run, finding) || chunks.some((chunk) => chunk.findings.some(covers))) continue
    // The rule is part of the id, and a waiver or a thread must still hold when Claude names the same flaw differently.
    const isAgain = (old: StoredFinding): boolean =>
      sameFlaw(old, finding) || (!old.cwe && !finding.cwe && old.path === finding.path && old.quote === finding.quote)
    const { rule } = batch.flatMap(({ chunk }) => chunk.earlier).find(isAgain) ?? finding
    const owner = batch.find(({ diff }) => diff === changedLine.diff) ?? batch[0]
    owner?.chunk.findings.push({ ...finding, rule })
  }
  return dropped
}
