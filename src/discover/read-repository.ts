import { join } from 'node:path'
import { discoverProjects, loneProject, touchesFolder } from '../projects/find-projects.js'
import type { Tree } from '../projects/language.js'
import { type Repository, repositoryOf } from '../projects/repository.js'
import { defaultCacheFolder } from '../system/cache-folder.js'
import { COMMAND_SETTINGS, TOOL_CHECKS } from '../types/check-names.js'
import type { Settings } from '../types/settings.js'

/** One side of a change. A `*_command` needs no marker: with no project, the checked folder serves. */
export async function readRepository(tree: Tree, settings: Settings, folder: string): Promise<Repository> {
  const projects = await discoverProjects(tree, settings, folder)
  const hasCommand = TOOL_CHECKS.some((check) => settings[COMMAND_SETTINGS[check]])
  if (hasCommand && !projects.some((project) => touchesFolder(project, folder))) projects.push(loneProject(folder))
  // Environments are kept apart from `cache_dir`, which users copy between machines.
  return repositoryOf(tree, projects, join(defaultCacheFolder(), 'environments'))
}
