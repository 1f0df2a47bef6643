import type { Change } from '../../types/change.js'
import type { RawFinding } from '../../types/finding.js'
import type { Settings } from '../../types/settings.js'
import type { StoredReviews } from '../../types/stored-reviews.js'
import { relocated } from './chunks.js'
import { createReader } from './context/reader.js'
import { distinctFlaws } from './findings/duplicates.js'
import { toRawFinding } from './result.js'

/** For a run that cannot ask Claude: its blockers from earlier runs, where the code that they quote is still there. */
export async function earlierBlockers(
  change: Change,
  settings: Settings,
  stored: StoredReviews,
): Promise<RawFinding[]> {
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
  return distinctFlaws(found).map((finding) => toRawFinding('security_review', finding))
}
