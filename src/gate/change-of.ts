import { type LoadedChange, loadChange } from '../change/load.js'
import { isDocumentation } from '../discover/affected.js'
import { cleanFolder } from '../projects/find-projects.js'
import type { Repository } from '../projects/repository.js'
import { isPresent } from '../types/change.js'
import { noteOn } from '../types/name-list.js'
import { extensionOf } from '../types/paths.js'
import type { Settings } from '../types/settings.js'
import { CONFIG_PATHS, MISPLACED_CONFIG } from './config-file.js'
import type { RunConfig } from './settings.js'

export function changeOf({ settings, range, root, folder, inGit }: RunConfig): Promise<LoadedChange> {
  const { base, all, changed_files: listed, exclude } = settings
  return loadChange({ root, folder, inGit, range, base, all, listed, exclude })
}

/** Files that a formatter or linter would get, if a project held them. */
function unownedFiles(change: LoadedChange, settings: Settings, { graph }: Repository): string[] {
  const sources = new Set(graph.languages.flatMap(({ extensions }) => extensions))
  const takesAnyFile = [settings.format_command, settings.lint_command].some((line) => line?.includes('{files}'))
  const isUnowned = (path: string): boolean => {
    const [extension, owners] = [extensionOf(path), graph.ownersOf(path)]
    if (takesAnyFile) return owners.length === 0
    return (
      sources.has(extension) && !owners.some(({ language }) => !language || language.extensions.includes(extension))
    )
  }
  const paths = change.files.filter((file) => isPresent(file) && !file.excluded).map(({ path }) => path)
  return paths.filter((path) => !isDocumentation(path) && isUnowned(path))
}

/** The folders that the config file's `projects` names and the tree lacks. A misspelt one would silently do nothing. */
function absentFolders({ projects }: Settings, { tree }: Repository): string[] {
  const named = Object.entries(projects).flatMap(([folder, { depends_on = [] }]) => [folder, ...depends_on])
  return [...new Set(named)].filter((folder) => tree.below(cleanFolder(folder)).length === 0)
}

/** What nothing could check, so that a pass is not taken to cover it. */
export async function coverageNotes(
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
      repository ? unownedFiles(change, settings, repository) : [],
      (names) => `In no project of their language, so not formatted or linted: ${names}.`,
    ),
    ...noteOn(
      repository ? absentFolders(settings, repository) : [],
      (names) => `The config file's projects name folders that hold no file: ${names}.`,
    ),
  ]
}
