// Which scripts run for a package: its own, and those of the packages above it.
import type { LanguageContext, Project } from '../../projects/language.js'
import { memoize, once } from '../../system/once.js'
import { configuredIn } from '../../tools/javascript/support/choose.js'
import { reaches } from '../../tools/javascript/support/path-arguments.js'
import { TOOLS } from '../../tools/javascript/table.js'
import type { ToolCheck } from '../../types/check-names.js'
import { isInside, upwardFrom } from '../../types/paths.js'
import type { CiScripts } from './ci-scripts.js'
import { FORMAT_WRITERS, fansOut, SCRIPT_NAMES, type StyleCheck } from './command-roles.js'
import type { Invocation, Package } from './invocations.js'
import { besides, commandsIn, isGuessed, narrowed, ownRuns, runOf, type ScriptRun } from './package-runs.js'
import { rootScriptsOf } from './root-scripts.js'

export interface PlacedRun extends ScriptRun {
  /** The package whose script it is. */
  at: Package
}

export interface ChosenRuns {
  runs: readonly PlacedRun[]
  /** Why a script of the package does not run. */
  leftOut?: string
  /** The root's type check is all that there is, and it may not cover the package. */
  isPartial?: boolean
}

const SCRIPT_OF_A_CHECK = [...Object.values(SCRIPT_NAMES).flat(), ...FORMAT_WRITERS]
const toolOf = ({ known }: Invocation): unknown => known[0]?.tool

export function runChooser(
  context: LanguageContext,
  ci: CiScripts,
): (project: Project, check: ToolCheck) => ChosenRuns {
  const { tree, projects } = context
  const rootsOf = memoize((check: ToolCheck | 'types') =>
    memoize((folder: string) => rootScriptsOf(folder, check, context)),
  )
  const needed = once(() => new Set(projects.flatMap(({ dependsOn }) => dependsOn)))
  const placed = (runs: readonly ScriptRun[], folder: string, workspace: string): PlacedRun[] =>
    runs.map((run) => ({ ...run, at: { tree, folder, workspace } }))
  const isInCi = (runs: readonly ScriptRun[], folder: string): boolean =>
    commandsIn(runs).some(({ via }) => via.some((script) => ci.runs(folder, script)))

  /** A member's own scripts: those that the root calls, else the usual ones, unless the root and CI leave them out. */
  function memberRuns(at: Package, check: ToolCheck | 'types'): readonly ScriptRun[] | 'left out' {
    const root = rootsOf(check)(at.workspace)
    const usual = ownRuns(at, check)
    const own = check === 'types' ? [] : [...SCRIPT_NAMES[check], ...(check === 'formatter' ? FORMAT_WRITERS : [])]
    // `turbo run build test` calls the build too, which has its own check.
    const called = (root.called.get(at.folder) ?? [])
      .filter(({ script }) => own.includes(script) || !SCRIPT_OF_A_CHECK.includes(script))
      .flatMap(({ script }) => runOf(at, script, check === 'types' ? 'build' : check))
    if (called.length > 0)
      return check === 'tests' || check === 'build' ? called : [...usual, ...besides(called, usual)]
    if (usual.length === 0 || isInCi(usual, at.folder) || ci.startsToolsIn(at.folder)) return usual
    if (check === 'build' && needed().has(at.folder)) return usual
    const isOnlyRootInCi =
      check !== 'build' && ci.knows(at.workspace) && root.isUnderstood && isInCi(root.own, at.workspace)
    return isOnlyRootInCi || usual.some(({ script }) => root.callsElsewhere(script)) ? 'left out' : usual
  }

  /** Formatters and linters above the package cover it, unless it has the same tool or a config of its own. */
  function styleAbove({ folder, workspace }: Package, check: StyleCheck, own: readonly ScriptRun[]): PlacedRun[] {
    const tools = TOOLS.filter(({ kind, files }) => kind === check && files)
    const folders = upwardFrom(folder)
    const configured = folders.find((above) => configuredIn(tools, tree, above).length > 0)
    for (const above of folders.slice(1)) {
      const hasNearerConfig = configured !== undefined && configured !== above && isInside(configured, above)
      const covers = (command: Invocation): boolean => {
        const [first] = command.known
        const isRepeated = fansOut(command) || (first && commandsIn(own).map(toolOf).includes(first.tool))
        if (own.length > 0 && (above !== workspace || isRepeated)) return false
        if (above !== workspace) return !hasNearerConfig && first?.tool.files !== undefined
        return !hasNearerConfig || reaches(above, first?.tool.pathsIn?.(first.args) ?? [], folder)
      }
      const runs = rootsOf(check)(above).shared.flatMap((run) => narrowed(run, covers))
      if (runs.length > 0) return placed(runs, above, above)
    }
    return []
  }

  function runsOf(at: Package, check: ToolCheck | 'types'): { own: readonly ScriptRun[]; isLeftOut: boolean } {
    const runs = at.folder === at.workspace ? rootsOf(check)(at.folder).own : memberRuns(at, check)
    return runs === 'left out' ? { own: [], isLeftOut: true } : { own: runs, isLeftOut: false }
  }

  function buildRuns(at: Package): ChosenRuns {
    const { folder, workspace } = at
    const { own, isLeftOut } = runsOf(at, 'build')
    const root = rootsOf('build')(workspace)
    const hasNone = own.length === 0 && !isLeftOut && folder !== workspace
    const builds =
      root.isIndivisible && (hasNone || root.called.has(folder))
        ? placed(root.own, workspace, workspace)
        : [...placed(own, folder, workspace), ...placed(hasNone ? root.shared : [], workspace, workspace)]
    const isUnused = builds.length > 0 && ci.neverBuilds(workspace) && !needed().has(folder)
    const typesOf = (runs: readonly ScriptRun[], from: string): PlacedRun[] =>
      placed(
        runs.filter((run) => !isGuessed(run) || !ci.knows(workspace) || isInCi([run], from)),
        from,
        workspace,
      )
    const runs = [...(isUnused ? [] : builds), ...typesOf(runsOf(at, 'types').own, folder)]
    const rootTypes = folder === workspace ? [] : typesOf(rootsOf('types')(workspace).shared, workspace)
    const leftOut = isUnused
      ? "The repository's workflows never run its build script."
      : isLeftOut
        ? "The workspace's build script leaves this package out."
        : undefined
    return {
      runs: [...runs, ...rootTypes],
      leftOut,
      isPartial: runs.length === 0 && !leftOut && !isInCi(rootTypes, workspace),
    }
  }

  function testRuns(at: Package): ChosenRuns {
    const { folder, workspace } = at
    const { own, isLeftOut } = runsOf(at, 'tests')
    // An end-to-end `test` that CI leaves for `test:unit` may want a browser or a server.
    const used = ci.knows(workspace) && isInCi(own, folder) ? own.filter((run) => isInCi([run], folder)) : own
    const { shared, isLate } = rootsOf('tests')(workspace)
    const isSuite = (command: Invocation): boolean =>
      folder !== workspace && ((own.length === 0 && !isLeftOut) || !fansOut(command))
    const rootRuns = (late: boolean): PlacedRun[] => {
      const runs = shared.flatMap((run) => narrowed(run, (command) => isSuite(command) && isLate(command) === late))
      return placed(runs, workspace, workspace)
    }
    return {
      runs: [...rootRuns(false), ...placed(used, folder, workspace), ...rootRuns(true)],
      leftOut: isLeftOut ? "The workspace's test script leaves this package out." : undefined,
    }
  }

  return ({ path: folder, workspace }, check) => {
    const at = { tree, folder, workspace }
    if (check === 'build') return buildRuns(at)
    if (check === 'tests') return testRuns(at)
    const { own, isLeftOut } = runsOf(at, check)
    const runs = [...placed(own, folder, workspace), ...styleAbove(at, check, own)]
    return { runs, leftOut: isLeftOut ? "The workspace's script leaves this package out." : undefined }
  }
}
