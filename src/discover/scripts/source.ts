// The checks that the scripts of package.json declare.

import type { KnownProject } from '../../projects/find-projects.js'
import { manifestIn } from '../../projects/javascript/manifest.js'
import type { LanguageContext } from '../../projects/language.js'
import { configuredIn } from '../../tools/javascript/support/choose.js'
import { reaches } from '../../tools/javascript/support/path-arguments.js'
import { TOOLS } from '../../tools/javascript/table.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { isInside, upwardFrom } from '../../types/paths.js'
import type { Source } from '../source.js'
import { buildTasks } from './build.js'
import { inheritedTasks, ownTasks, rootScriptOf } from './fan-out.js'
import type { Package } from './script-roles.js'
import { managerTask } from './script-tasks.js'

/** A formatter or linter script above the package covers it, unless the package has a config of its own. */
function inheritedStyle(at: Package, check: 'formatter' | 'linter', context: LanguageContext): readonly TaskDraft[] {
  const { tree, folder, workspace } = at
  const tools = TOOLS.filter(({ kind }) => kind === check)
  const folders = upwardFrom(folder)
  const configured = folders.find((above) => configuredIn(tools, tree, above).length > 0)
  for (const above of folders.slice(1)) {
    const { inherited, commands } = rootScriptOf(above, check, context)
    const hasNearerConfig = configured !== undefined && configured !== above && isInside(configured, above)
    const namesIt = commands.some(({ known: [first] }) =>
      reaches(above, first?.tool.pathsIn?.(first.args) ?? [], folder),
    )
    const takesFiles = commands.every(({ known }) => known[0]?.tool.files)
    if (inherited.length > 0 && (above === workspace ? !hasNearerConfig || namesIt : !hasNearerConfig && takesFiles))
      return inherited
  }
  return []
}

function tasksFor(at: Package, check: ToolCheck, context: LanguageContext): readonly TaskDraft[] {
  // The package manager says best what is wrong with a broken manifest.
  if (check === 'build')
    return manifestIn(at.tree, at.folder).broken ? [managerTask(at, 'build', check)] : buildTasks(at, context)
  const own = ownTasks(at, check, context)
  if (own.length > 0) return own
  // A member with no tests of its own gets the root's, which may cover it.
  return check === 'tests' ? inheritedTasks(at, check, context) : inheritedStyle(at, check, context)
}

export const scriptsSource: Source = async (repository) => {
  function forProject(project: KnownProject, check: ToolCheck): readonly TaskDraft[] {
    if (project.language?.ecosystem !== 'javascript') return []
    const context = repository.contextOf(project)
    return tasksFor({ tree: context.tree, folder: project.path, workspace: project.workspace }, check, context)
  }
  return { forProject, replaces: (project, check) => forProject(project, check).length > 0 }
}
