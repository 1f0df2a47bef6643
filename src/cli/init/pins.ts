// A repository that pins its actions to commits may also enforce that, as zizmor does.
import { actionOf } from '../../discover/workflows/actions.js'
import type { CiJob } from '../../discover/workflows/job.js'
import { distinct } from '../../types/lists.js'

const USES = /(?<=^ +(?:- )?uses: )[\w./-]+@\S+$/gm
const isPinned = (uses: string): boolean => /@[0-9a-f]{40}$/.test(uses)

/** The workflow with the old jobs' commits of GitHub's own actions, and the actions that are left to pin. */
export function withOldPins(text: string, jobs: readonly CiJob[]): { workflow: string; unpinned: string[] } {
  const old = jobs.flatMap(({ legs }) => legs.flatMap(({ steps }) => steps.flatMap(({ uses }) => uses ?? [])))
  // An older version of another action may lack an input that the new workflow gives it.
  const pins = old.filter((uses) => isPinned(uses) && uses.startsWith('actions/'))
  const workflow = text.replace(USES, (uses) =>
    isPinned(uses) ? uses : (pins.find((pin) => actionOf(pin) === actionOf(uses)) ?? uses),
  )
  const unpinned = pins.length > 0 ? (workflow.match(USES) ?? []).filter((uses) => !isPinned(uses)) : []
  return { workflow, unpinned: distinct(unpinned) }
}
