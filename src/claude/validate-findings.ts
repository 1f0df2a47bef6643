// Turns what Claude claims into a finding, if the code bears it out.
import type { Change } from '../types/change.js'
import { severityRank } from '../types/finding.js'
import { isInside } from '../types/paths.js'
import type { StoredFinding } from '../types/stored-reviews.js'
import { sameFlaw, scannerHas } from './duplicates.js'
import { describePlace, isNearChange, locate, type Place, touchesChange } from './evidence.js'
import { restingOn } from './memory.js'
import type { Reader } from './reader.js'
import { suggestionFor } from './replacement.js'
import type { Claimed } from './replies.js'
import { exclusionOf } from './scope.js'
import { type Session, wouldBlock } from './session.js'
import { relativesAmong } from './splitting.js'
import { type Consulted, tidyPath } from './tools.js'
import type { Item, Part } from './work.js'

/** Likeliest first. A slip in the path must not lose a finding whose quote is true. */
function filesMeant({ files }: Change, path: string): Set<string> {
  const tidy = tidyPath(path)
  const bare = tidy.replaceAll('\\', '/').replace(/^[ab]?\/|:\d[\d:-]*$/g, '')
  const renamed = files.filter((file) => file.oldPath === tidy)
  const endingSo = files.filter((file) => file.path.endsWith(`/${bare}`))
  return new Set([
    path,
    tidy,
    bare,
    ...[...renamed, ...(endingSo.length === 1 ? endingSo : [])].map((file) => file.path),
  ])
}

async function placeOfQuote(reader: Reader, path: string, quote: string, line: number): Promise<Place | undefined> {
  for (const candidate of filesMeant(reader.change, path)) {
    const diff = await reader.diff(candidate)
    const place = diff && locate(diff, quote, line)
    if (place) return place
  }
  return undefined
}

/** The conversation that claims come from, and all the parts of its review. */
interface Origin {
  batch: readonly Item[]
  consulted: Consulted
  parts: readonly Part[]
}

/** The files that were shown beside this one, and that import it or that it imports. */
const relativesOf = (path: string, batch: readonly Item[]): string[] =>
  [...relativesAmong(batch)].flatMap(([item, others]) =>
    item.diff.path === path ? [...others].map(({ diff }) => diff.path) : [],
  )

interface Admitted {
  finding: StoredFinding
  /** The changed line that the finding is owed to, or the finding's own place when that is near one. */
  source: Place
}

/** Undefined when the quote is not in the file, or the finding is not about the change. */
async function admit(session: Session, claim: Claimed, { batch, consulted }: Origin): Promise<Admitted | undefined> {
  const { reader, check } = session
  const place = await placeOfQuote(reader, claim.path, claim.evidence, claim.line)
  if (!place) return undefined
  const { path, file } = place.diff
  if (!isInside(path, reader.change.folder) || (file && exclusionOf(file))) return undefined

  const cause = claim.cause && (await placeOfQuote(reader, claim.cause.path, claim.cause.evidence, 0))
  const changed = [place, cause].find((one) => one && touchesChange(one))
  const source = changed ?? (file && (await isNearChange(reader, place)) ? place : undefined)
  if (!source) return undefined

  const { cwe } = claim
  // These words go on to the verifier and the cache, before the report is masked.
  const [message, advice] = await Promise.all([reader.mask(claim.message), reader.mask(claim.advice)])
  const severity = check === 'code_review' && claim.severity === 'critical' ? 'high' : claim.severity
  const suggestion = await suggestionFor(reader.change.head, place, claim.replacement).catch(() => undefined)
  const cited = [path, source.diff.path, ...(cause ? [cause.diff.path] : []), ...claim.related_paths.map(tidyPath)]
  // What the reviewer read for a whole batch is a wide net, worth casting only for a blocker.
  const read = wouldBlock(session, { severity })
    ? [...relativesOf(path, batch), ...consulted.read, ...consulted.matched]
    : []
  const finding: StoredFinding = {
    ...describePlace(place),
    rule: claim.category,
    severity,
    message,
    ...(cwe && check === 'security_review' && { cwe }),
    ...(advice && { advice }),
    ...(suggestion && { suggestion }),
    rests: await restingOn(reader.change.head, [...cited, ...read]),
  }
  return { finding, source }
}

/** Adds each claim that holds, and is not known yet, to the part that it is owed to. Returns how many did not hold. */
export async function admitClaims(session: Session, claims: readonly Claimed[], origin: Origin): Promise<number> {
  const { batch, parts } = origin
  let dropped = 0
  for (const claim of claims.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity))) {
    const admitted = await admit(session, claim, origin)
    if (!admitted) {
      dropped++
      continue
    }
    const { finding, source } = admitted
    const covers = (other: StoredFinding): boolean =>
      sameFlaw(other, finding) && severityRank(other.severity) >= severityRank(finding.severity)
    if (scannerHas(session, finding) || parts.some((part) => part.findings.some(covers))) continue
    // The rule is part of the id, and a waiver must outlast a second opinion on what to call the flaw.
    const { rule } = batch.flatMap(({ part }) => part.earlier).find((old) => sameFlaw(old, finding)) ?? finding
    const owner = batch.find(({ diff }) => diff === source.diff) ?? batch[0]
    owner?.part.findings.push({ ...finding, rule })
  }
  return dropped
}
