// A root script such as `pnpm -r test` would run every member for a change to one. The members run their own instead.
import { manifestIn } from '../../projects/javascript/manifest.js'
import type { LanguageContext } from '../../projects/language.js'
import { perTree } from '../../projects/remember.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import type { Invocation } from './invocations.js'
import { fansOut, type Package, SCRIPT_NAMES, scriptFor } from './script-roles.js'
import { scriptTasks } from './script-tasks.js'

export interface RootScript {
  /** The members' scripts that it calls. */
  fanned: readonly string[]
  /** What it runs for the root's own files, and for a member that has no such script. */
  own: readonly TaskDraft[]
  inherited: readonly TaskDraft[]
  commands: readonly Invocation[]
}

function rootScript(root: Package, check: ToolCheck, { tree, projects }: LanguageContext): RootScript {
  const found = scriptFor(root, check)
  if (!found) return { fanned: [], own: [], inherited: [], commands: [] }
  const members = projects.filter(({ path, workspace }) => workspace === root.folder && path !== root.folder)
  const words = found.commands.filter(fansOut).flatMap(({ line }) => line.split(/[\s=,'"]+/))
  // Nx may keep its targets outside package.json. Then only the root's script can run them.
  const fanned = [...new Set(words)].filter((word) =>
    members.some(({ path }) => manifestIn(tree, path).scripts.has(word)),
  )
  if (fanned.length === 0) {
    const tasks = scriptTasks(root, found, check)
    return { fanned, own: tasks, inherited: tasks, commands: found.commands }
  }
  const rest = found.commands.filter((command) => !fansOut(command))
  const commands = rest.filter(({ known }) => known.length > 0)
  const inherited = commands.length > 0 ? scriptTasks(root, { ...found, commands, whole: false }, check) : []
  // What else it runs may need every member's outputs.
  return {
    fanned,
    own: rest.length > commands.length ? scriptTasks(root, found, check) : inherited,
    inherited,
    commands,
  }
}

const kept = perTree(() => new Map<ToolCheck, RootScript>())

export function rootScriptOf(workspace: string, check: ToolCheck, context: LanguageContext): RootScript {
  const byCheck = kept(context.tree, workspace)
  const script = byCheck.get(check) ?? rootScript({ tree: context.tree, folder: workspace, workspace }, check, context)
  byCheck.set(check, script)
  return script
}

/** The tasks of a package's own script for a check. */
export function ownTasks(at: Package, check: ToolCheck, context: LanguageContext): readonly TaskDraft[] {
  const { own, fanned } = rootScriptOf(at.workspace, check, context)
  if (at.folder === at.workspace) return own
  const names = SCRIPT_NAMES[check]
  // `turbo run build test` calls the build too, which has its own check.
  const called = fanned.filter((name) => !Object.values(SCRIPT_NAMES).flat().includes(name))
  const found = scriptFor(at, check, called.length > 0 ? [...names, ...called] : names)
  return found ? scriptTasks(at, found, check) : []
}

/** What the root's script runs for a member that has none of its own. */
export const inheritedTasks = (
  { folder, workspace }: Package,
  check: ToolCheck,
  context: LanguageContext,
): readonly TaskDraft[] => (folder === workspace ? [] : rootScriptOf(workspace, check, context).inherited)
