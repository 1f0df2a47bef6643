import type { RunInputs } from '../../checks/run.js'
import { textOnDisk } from '../../projects/tree.js'
import { isToolCheck } from '../../types/check-names.js'
import type { Finding, RawFinding } from '../../types/finding.js'
import { withApprovals, withBlocking } from './blocking.js'
import { onShownLines } from './head-lines.js'
import { identified, type TextOf } from './identity.js'
import { waived } from './waivers.js'

/** From what the checks found to what the report says. `fixed`: the files that `fix: apply` rewrote. */
export async function finalizeFindings(
  run: RunInputs,
  raw: readonly RawFinding[],
  fixed: ReadonlySet<string> = new Set(),
): Promise<Finding[]> {
  const { change, settings, range } = run
  const current = async (path: string): Promise<string | undefined> =>
    fixed.has(path) ? textOnDisk(change.root, path) : change.head.text(path)
  const found: TextOf = async ({ check, path = '' }) => (isToolCheck(check) ? current(path) : change.head.text(path))
  const shown = range ? (change.reported ?? change.head).text : current

  // An id comes from the text that was checked, so it goes first: a merge queue entry then gives the same one.
  const pullRequest = await run.pullRequest
  const withIds = await identified(raw, found, pullRequest.queued ?? change.commit)
  const placed = await onShownLines(withIds, found, shown, (path) => change.reported !== undefined || fixed.has(path))
  const judged = await withApprovals(
    withBlocking(placed, settings),
    run.host.pull ? settings.require_approval : [],
    pullRequest,
  )
  return waived(judged, settings, pullRequest)
}
