import { hunkAt, hunksBetween, oldLineOf } from '../../change/lines.js'
import { memoize } from '../../system/once.js'
import type { Hunk } from '../../types/change.js'
import { isToolCheck } from '../../types/check-names.js'
import type { Finding } from '../../types/finding.js'
import type { TextOf } from './identity.js'

/** A line that the shown text lacks, such as one that only the base added, goes to the nearest that it has. */
function nearestLine(hunks: readonly Hunk[], line: number): number {
  const hunk = hunkAt(hunks, line)
  if (!hunk) return oldLineOf(hunks, line) ?? line
  return Math.max(1, hunk.oldStart + Math.min(line - hunk.newStart, hunk.oldLines - 1))
}

function movedSuggestion(hunks: readonly Hunk[], suggestion: Finding['suggestion']): Finding['suggestion'] {
  if (!suggestion) return undefined
  const { start_line: start, end_line: end } = suggestion
  const crossed = hunks.some(({ newStart, newLines }) =>
    newLines > 0 ? newStart <= end && newStart + newLines > start : newStart > start && newStart <= end,
  )
  const start_line = oldLineOf(hunks, start)
  return crossed || !start_line ? undefined : { ...suggestion, start_line, end_line: start_line + end - start }
}

/**
 * Moves each finding from the text that it was found in to the text that the reader has: the pull request's head commit
 * rather than its merge, or a file as `fix: apply` left it. `shown` is asked only for paths where the two may differ.
 */
export function onShownLines(
  findings: readonly Finding[],
  found: TextOf,
  shown: (path: string) => Promise<string | undefined>,
  mayDiffer: (path: string) => boolean,
): Promise<Finding[]> {
  const hunksFor = (check: Finding['check']) =>
    memoize(async (path: string): Promise<Hunk[] | undefined> => {
      if (!mayDiffer(path)) return []
      const [from, to] = await Promise.all([found({ check, path }), shown(path)])
      return from === undefined || from === to ? [] : to === undefined ? undefined : hunksBetween(to, from)
    })
  const [afterTools, asReviewed] = [hunksFor('linter'), hunksFor('security_review')]

  return Promise.all(
    findings.map(async (finding): Promise<Finding> => {
      const { path, line, end_line, trace, other_places } = finding
      if (path === undefined || line === undefined) return finding
      const hunksOf = isToolCheck(finding.check) ? afterTools : asReviewed
      const hunks = await hunksOf(path)
      if (!hunks) return { ...finding, line: undefined, end_line: undefined, column: undefined, suggestion: undefined }
      const moved = async <T extends { path: string; line: number }>(place: T): Promise<T> => ({
        ...place,
        line: nearestLine((await hunksOf(place.path)) ?? [], place.line),
      })
      return {
        ...finding,
        line: nearestLine(hunks, line),
        end_line: end_line && nearestLine(hunks, end_line),
        suggestion: movedSuggestion(hunks, finding.suggestion),
        trace: trace && (await Promise.all(trace.map(moved))),
        other_places: other_places && (await Promise.all(other_places.map(moved))),
      }
    }),
  )
}
