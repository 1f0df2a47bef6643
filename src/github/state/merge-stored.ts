// Merges a run's results with those that another run stored in the comment meanwhile.
import { isDeepStrictEqual } from 'node:util'
import { REVIEW_CHECKS } from '../../types/check-names.js'
import type { StoredState } from '../../types/report.js'
import type { StoredResearch } from '../../types/research.js'

type StoryAttempts = StoredResearch['stories'][number]

export interface StoredVersions {
  /** In the comment now. */
  stored?: StoredState
  /** In the comment when the run began; absent when it could not be read. */
  atStart?: StoredState
  own?: StoredState
}

/** A run replaces a review's results only if it began with them. Otherwise both sets are kept, with their blockers. */
function reviewsOf({ stored, atStart, own }: StoredVersions): StoredState['reviews'] {
  const kept = REVIEW_CHECKS.flatMap((check) => {
    const [now = [], then, mine] = [stored, atStart, own].map((one) => one?.reviews?.filter((r) => r.check === check))
    return mine?.length && isDeepStrictEqual(now, then) ? [] : now
  })
  const all = [...(own?.reviews ?? []), ...kept]
  return all.length > 0 ? all : undefined
}

/** Whether this run's attempts continue the stored ones. The job that counted may not be the one that publishes. */
function follows(own: StoryAttempts, stored: StoryAttempts): boolean {
  if (own.unblocked !== stored.unblocked) return (own.unblocked ?? 0) > (stored.unblocked ?? 0)
  const before = own.history.slice(0, -1)
  // A long history loses its oldest attempt with each new one.
  const continued = before.length > 0 ? [stored.history, stored.history.slice(1)] : [stored.history]
  return isDeepStrictEqual(own.history, stored.history) || continued.some((one) => isDeepStrictEqual(one, before))
}

function researchOf({ stored, own }: StoredVersions): StoredState['research'] {
  if (!own?.research || !stored?.research) return own?.research ?? stored?.research
  const { stories } = own.research
  const left = new Set(stored.research.stories)
  const paths = new Set(stories.map(({ path }) => path))
  const counts = stories.map((count) => {
    const earlier =
      [...left].find(({ path }) => path === count.path) ??
      [...left].find(({ id, path }) => id === count.id && !paths.has(path))
    if (earlier) left.delete(earlier)
    return !earlier || follows(count, earlier) ? count : earlier
  })
  return { ...own.research, stories: [...counts, ...left] }
}

export const mergeStoredState = (versions: StoredVersions): StoredState => ({
  reviews: reviewsOf(versions),
  research: researchOf(versions),
  failures: versions.own?.failures ?? versions.stored?.failures,
})
