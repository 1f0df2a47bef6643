import { type LoadedChange, loadChange } from '../change/load.js'
import type { Plan } from '../checks/plan.js'
import { isDocumentation } from '../languages/affected.js'
import { isPresent } from '../model/change.js'
import { nameList } from '../model/name-list.js'
import { extensionOf } from '../model/paths.js'
import type { Resolved } from './settings.js'

export function changeOf({ settings, range, root, folder, inGit }: Resolved): Promise<LoadedChange> {
  const { base, all, changed_files: listed, exclude } = settings
  return loadChange({ root, folder, inGit, range, base, all, listed, exclude })
}

/** Changed files that nothing could check, so that a pass is not taken to cover them. */
export async function coverageNotes(
  change: LoadedChange,
  { settings }: Resolved,
  plan: Plan | undefined,
): Promise<string[]> {
  const deleted = settings.changed_files ? change.files.filter(({ status }) => status === 'deleted') : []
  const unknown = await Promise.all(
    deleted.map(async ({ path }) => ((await change.base?.size(path)) === undefined ? [path] : [])),
  )
  const sources = new Set(plan?.graph.projects.flatMap(({ language }) => language?.extensions ?? []))
  const unowned = change.files
    .filter(
      (file) => isPresent(file) && !file.excluded && !isDocumentation(file.path) && sources.has(extensionOf(file.path)),
    )
    .filter(
      ({ path }) =>
        !plan?.graph
          .ownersOf(path)
          .some(({ language }) => !language || language.extensions.includes(extensionOf(path))),
    )
    .map(({ path }) => path)
  return [
    ...(unknown.flat().length > 0
      ? [`Named in changed_files but absent, so taken as deleted: ${nameList(unknown.flat())}.`]
      : []),
    ...(unowned.length > 0
      ? [`In no project of their language, so not formatted or linted: ${nameList(unowned)}.`]
      : []),
  ]
}
