// Which tools a package chose without a script: by a config in its folder or above, else by a dependency.
import { configIn, nearestConfig } from '../../../projects/config-files.js'
import { fileIn, manifestIn } from '../../../projects/javascript/manifest.js'
import type { ProjectContext, Tree } from '../../../projects/language.js'
import { folderOf, upwardFrom } from '../../../types/paths.js'
import type { TaskDraft } from '../../tool.js'
import type { JavaScriptTool } from './javascript-tool.js'
import { limitTo } from './path-arguments.js'

type Tools = readonly JavaScriptTool[]

interface Chosen {
  tool: JavaScriptTool
  /** The file that chose it. */
  place: string
}

const isDependency = ({ packages = [] }: JavaScriptTool, tree: Tree, folder: string): boolean =>
  packages.some((name) => manifestIn(tree, folder).dependencies.has(name))

/** Two formatters would never agree, so only the first counts. */
const compatible = (chosen: Chosen[]): Chosen[] => (chosen[0]?.tool.kind === 'formatter' ? chosen.slice(0, 1) : chosen)

/** Those of these tools, all of one kind, that have a config in this very folder. */
export function configuredIn(tools: Tools, tree: Tree, folder: string): Chosen[] {
  const found = tools.flatMap((tool) => {
    const place = configIn(tree, folder, tool.chosenWith)
    const enabled = place ? tool.isEnabledBy?.(tree, place) : false
    return place && enabled !== false ? [{ tool, place, enabled }] : []
  })
  return compatible(found.sort((a, b) => Number(b.enabled ?? false) - Number(a.enabled ?? false)))
}

function dependedOnIn(tools: Tools, tree: Tree, folder: string): Chosen[] {
  const isSwitchedOff = (tool: JavaScriptTool): boolean => !!nearestConfig(tree, folder, tool.chosenWith)
  const found = tools.filter((tool) => !tool.needsConfig && isDependency(tool, tree, folder) && !isSwitchedOff(tool))
  return compatible(found.map((tool) => ({ tool, place: fileIn(folder, 'package.json') })))
}

function firstChosen(folders: readonly string[], chosenIn: (folder: string) => Chosen[]): Chosen[] | undefined {
  const folder = folders.find((one) => chosenIn(one).length > 0)
  return folder === undefined ? undefined : chosenIn(folder)
}

/** Completes a formatter's or linter's row. Whether it is chosen depends on its rivals, the tools of its kind. */
export const withChoice = (tool: JavaScriptTool, rivals: Tools): JavaScriptTool => ({
  ...tool,
  chosenBy({ tree, project: { path, workspace } }) {
    const chosen =
      firstChosen(upwardFrom(path), (folder) => configuredIn(rivals, tree, folder)) ??
      firstChosen([path, workspace], (folder) => dependedOnIn(rivals, tree, folder))
    const place = chosen?.find((one) => one.tool === tool)?.place
    // A package may have installed the tool for itself, though the config is above it.
    return place ? { place, folder: isDependency(tool, tree, path) ? path : folderOf(place) } : undefined
  },
  configure(draft: TaskDraft, context: ProjectContext) {
    const own = [tool.configure?.(draft, context)].flat()[0]
    const isNamed = limitTo(draft.folder, tool.pathsIn?.(draft.args) ?? [])
    const folderFor = (file: string): string =>
      nearestConfig(context.tree, folderOf(file), tool.runsBeside)?.folder ?? draft.folder
    return {
      ...own,
      takes: (file) => isNamed(file) && (own?.takes?.(file) ?? true),
      ...(draft.declaredBy.source === 'project' && tool.runsBeside && { folderFor }),
    }
  },
})

const TEST_FILE = /((^|[._/])(test|spec)|(^|\/)(__tests__|test)\/.*)\.[cm]?[jt]sx?$/

function unscriptedRunner(runners: Tools, tree: Tree, folder: string): JavaScriptTool | undefined {
  if (manifestIn(tree, folder).scripts.has('test')) return undefined
  const runner =
    configuredIn(runners, tree, folder)[0]?.tool ?? runners.find((tool) => isDependency(tool, tree, folder))
  return runner && tree.below(folder).some((path) => TEST_FILE.test(path)) ? runner : undefined
}

/**
 * Completes a test runner's row. With no test script, one that a config or a dependency names runs as a default, so
 * that removing the script still counts as removing the check. A member with none gets the root's, which may cover it.
 */
export function withDefault(tool: JavaScriptTool, rivals: Tools): JavaScriptTool {
  const folderOfRunner = ({ tree, project }: ProjectContext): string =>
    unscriptedRunner(rivals, tree, project.path) ? project.path : project.workspace
  return {
    ...tool,
    chosenBy: () => undefined,
    isDefault: (context) => unscriptedRunner(rivals, context.tree, folderOfRunner(context)) === tool,
    configure: (draft, context) => ({
      ...[tool.configure?.(draft, context)].flat()[0],
      // A draft from a script has its program already.
      ...(draft.declaredBy.source === 'default' && !draft.program && { folder: folderOfRunner(context) }),
    }),
    artifacts: ['.nyc_output', 'coverage'],
  }
}
