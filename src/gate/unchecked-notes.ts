import type { LoadedChange } from '../change/load.js'
import { cleanFolder } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import { noteOn } from '../types/name-list.js'
import type { Settings } from '../types/settings.js'
import { CONFIG_PATHS, MISPLACED_CONFIG } from './config-file.js'
import type { RunConfig } from './settings.js'

/** The folders that the config file's `projects` names and the tree lacks. A misspelt one would silently do nothing. */
function absentFolders({ projects }: Settings, { tree }: Repository): string[] {
  const named = Object.entries(projects).flatMap(([folder, { depends_on = [] }]) => [folder, ...depends_on])
  return [...new Set(named)].filter((folder) => tree.below(cleanFolder(folder)).length === 0)
}

/** What nothing could check, so that a pass is not taken to cover it. */
export async function uncheckedNotes(
  change: LoadedChange,
  { settings }: RunConfig,
  repository: Repository | undefined,
): Promise<string[]> {
  const deleted = settings.changed_files ? change.files.filter(({ status }) => status === 'deleted') : []
  const unknown = await Promise.all(
    deleted.map(async ({ path }) => ((await change.base?.size(path)) === undefined ? [path] : [])),
  )
  const { entries, status } = change.checkout
  const misnamed = status?.untracked.filter((path) => path.includes('\ufffd') && !entries.has(path)) ?? []
  const unread = [...entries.keys()].filter((path) => MISPLACED_CONFIG.test(path) && !CONFIG_PATHS.includes(path))
  return [
    ...noteOn(unread, (names) => `Not read: ${names}. Settings come from ${CONFIG_PATHS[0]}, spelt exactly so.`),
    ...noteOn(unknown.flat(), (names) => `Named in changed_files but absent, so taken as deleted: ${names}.`),
    ...noteOn(misnamed, (names) => `Not checked, because the name is not UTF-8: ${names}.`),
    ...noteOn(
      repository ? absentFolders(settings, repository) : [],
      (names) => `The config file's projects name folders that hold no file: ${names}.`,
    ),
  ]
}
