// Turns what Claude claims into a finding, if the code bears it out.

import { isInside } from '../model/paths.js'
import type { KeptFinding } from '../model/review-memory.js'
import { describePlace, isNearChange, locate, type Place, touchesChange } from './evidence.js'
import { restingOn } from './memory.js'
import type { Reader } from './reader.js'
import { suggestionFor } from './replacement.js'
import type { Claimed } from './replies.js'
import { exclusionOf } from './scope.js'
import { type Session, wouldBlock } from './session.js'
import { type Consulted, tidyPath } from './tools.js'

async function placeOfQuote(reader: Reader, path: string, quote: string, line: number): Promise<Place | undefined> {
  const tidy = tidyPath(path)
  const renamed = reader.change.files.find((file) => file.oldPath === tidy)?.path
  for (const candidate of [path, tidy, renamed ?? tidy, tidy.replaceAll('\\', '/').replace(/^[ab]?\//, '')]) {
    const diff = await reader.diff(candidate)
    if (diff) return locate(diff, quote, line)
  }
  return undefined
}

export interface Admitted {
  finding: KeptFinding
  /** The changed line that the finding is owed to, or the finding's own place when that is near one. */
  source: Place
}

/** Undefined when the quote is not in the file, or the finding is not about the change. */
export async function admit(session: Session, claim: Claimed, consulted: Consulted): Promise<Admitted | undefined> {
  const { reader, check } = session
  const place = await placeOfQuote(reader, claim.path, claim.evidence, claim.line)
  if (!place) return undefined
  const { path, file } = place.diff
  if (!isInside(path, reader.change.folder) || (file && exclusionOf(file))) return undefined

  const cause = claim.cause && (await placeOfQuote(reader, claim.cause.path, claim.cause.evidence, 0))
  const changed = [place, cause].find((one) => one && touchesChange(one))
  const source = changed ?? (file && (await isNearChange(reader, place)) ? place : undefined)
  if (!source) return undefined

  const { cwe, message, advice } = claim
  const severity = check === 'code_review' && claim.severity === 'critical' ? 'high' : claim.severity
  const suggestion = await suggestionFor(reader.change.head, place, claim.replacement)
  const cited = [path, source.diff.path, ...(cause ? [cause.diff.path] : []), ...claim.related_paths.map(tidyPath)]
  // What the reviewer read for a whole batch is a wide net, worth casting only for a blocker.
  const read = wouldBlock(session, { severity }) ? [...consulted.read, ...consulted.matched] : []
  const finding: KeptFinding = {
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
