// What earlier runs found. Only a change to its code clears a blocker: not another model, prompt or key, nor an edit to
// the comment.
import type { Change, ChangedFile } from '../../types/change.js'
import type { Settings } from '../../types/settings.js'
import type { StoredFinding, StoredReviews } from '../../types/stored-reviews.js'
import { createReader, type Reader } from './context/reader.js'
import { distinctFlaws, sameFlaw } from './findings/duplicates.js'
import { locateQuote, locationOf } from './findings/locate-quote.js'
import { isCurrent, type ReviewStore } from './store.js'

/** The findings whose quoted code is still there, moved to its new line. */
async function relocated(reader: Reader, findings: readonly StoredFinding[]): Promise<StoredFinding[]> {
  const moved = findings.map(async ({ suggestion, other_places, line, end_line, ...finding }) => {
    const diff = await reader.diff(finding.path)
    const match = diff && locateQuote(diff, finding.quote, line ?? 1)
    return match ? [{ ...finding, ...locationOf(match), stale: true as const }] : []
  })
  return (await Promise.all(moved)).flat()
}

export interface EarlierFindings {
  /** Blockers whose files are all as they were. */
  standing: StoredFinding[]
  /** Findings from before the code last changed. They stand until it has been reviewed again. */
  earlier: StoredFinding[]
  /** Those blockers among `earlier` that were stored without a hash of this file, which may not have changed at all. */
  undated: StoredFinding[]
}

export async function earlierFindings(
  reader: Reader,
  store: ReviewStore,
  { path, status }: ChangedFile,
): Promise<EarlierFindings> {
  const known = store.findingsOf(path)
  const current = await Promise.all(known.map((finding) => finding.blocks && isCurrent(reader.change.head, finding)))
  const unchanged = known.filter((_, index) => current[index])
  const standing = distinctFlaws(unchanged.filter((finding) => finding.rests?.[path]))
  const others = (findings: readonly StoredFinding[]): StoredFinding[] =>
    distinctFlaws(findings).filter((finding) => !standing.some((blocker) => sameFlaw(blocker, finding)))
  const moved = status === 'added' || status === 'renamed' ? await store.findingsOfRemovedFiles() : []
  return {
    standing: standing.map(({ stale, ...blocker }) => blocker),
    earlier: await relocated(reader, others([...known, ...moved.map((finding) => ({ ...finding, path }))])),
    undated: await relocated(reader, others(unchanged)),
  }
}

/** For a run that cannot ask Claude: its blockers from earlier runs, where the code that they quote is still there. */
export async function earlierBlockers(
  change: Change,
  settings: Settings,
  stored: StoredReviews,
): Promise<StoredFinding[]> {
  const added = change.files.filter(({ status }) => status === 'added' || status === 'renamed')
  const changed = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]))
  const candidates = stored
    .flatMap(({ results }) => results)
    .flatMap(({ path, findings }) => findings.flatMap((finding) => (finding.blocks ? { owner: path, finding } : [])))
    .map(async ({ owner, finding }) => {
      if ((await change.head.size(finding.path)) !== undefined) return changed.has(owner) ? [finding] : []
      // Its file is gone, and its code may have moved. A blocker about deleted code is still in the file's diff.
      return [finding, ...added.map(({ path }) => ({ ...finding, path }))]
    })
  const found = await relocated(createReader(change, settings, []), (await Promise.all(candidates)).flat())
  return distinctFlaws(found)
}
