// A root script such as `pnpm -r test` would run every member for a change to one. The members run their own instead.
import type { ToolCheck } from '../../types/check-names.js'
import type { Context, Step } from '../language.js'
import { perPlanning } from '../remember.js'
import { manifestIn } from './manifest.js'
import { fansOut, type Package, SCRIPT_NAMES, shareOf } from './script-roles.js'
import { scriptSteps } from './script-steps.js'
import type { Invocation } from './scripts.js'

export interface RootScript {
  /** The members' scripts that it calls. */
  fanned: readonly string[]
  /** What it runs for the root's own files, and for a member that has no such script. */
  own: readonly Step[]
  inherited: readonly Step[]
  commands: readonly Invocation[]
}

function rootScript(root: Package, check: ToolCheck, { tree, projects }: Context): RootScript {
  const share = shareOf(root, check)
  if (!share) return { fanned: [], own: [], inherited: [], commands: [] }
  const members = projects.filter(({ path, workspace }) => workspace === root.folder && path !== root.folder)
  const words = share.commands.filter(fansOut).flatMap(({ line }) => line.split(/[\s=,'"]+/))
  // Nx may keep its targets outside package.json. Then only the root's script can run them.
  const fanned = [...new Set(words)].filter((word) =>
    members.some(({ path }) => manifestIn(tree, path).scripts.has(word)),
  )
  if (fanned.length === 0) {
    const steps = scriptSteps(root, share, check)
    return { fanned, own: steps, inherited: steps, commands: share.commands }
  }
  const rest = share.commands.filter((command) => !fansOut(command))
  const commands = rest.filter(({ tool }) => tool)
  const inherited = commands.length > 0 ? scriptSteps(root, { ...share, commands, whole: false }, check) : []
  // What else it runs may need every member's outputs.
  return {
    fanned,
    own: rest.length > commands.length ? scriptSteps(root, share, check) : inherited,
    inherited,
    commands,
  }
}

const kept = perPlanning(() => new Map<ToolCheck, RootScript>())

export function rootScriptOf(workspace: string, check: ToolCheck, context: Context): RootScript {
  const byCheck = kept(context.tree, workspace)
  const script = byCheck.get(check) ?? rootScript({ tree: context.tree, folder: workspace, workspace }, check, context)
  byCheck.set(check, script)
  return script
}

/** The steps of a package's own script for a check. */
export function ownSteps(at: Package, check: ToolCheck, context: Context): readonly Step[] {
  const { own, fanned } = rootScriptOf(at.workspace, check, context)
  if (at.folder === at.workspace) return own
  const names = SCRIPT_NAMES[check]
  // `turbo run build test` calls the build too, which has its own check.
  const called = fanned.filter((name) => !Object.values(SCRIPT_NAMES).flat().includes(name))
  const share = shareOf(at, check, called.length > 0 ? [...names, ...called] : names)
  return share ? scriptSteps(at, share, check) : []
}

export function firstWithSteps(...candidates: (() => readonly Step[])[]): readonly Step[] | undefined {
  for (const candidate of candidates) {
    const steps = candidate()
    if (steps.length > 0) return steps
  }
  return undefined
}
