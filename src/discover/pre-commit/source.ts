// Gives each tool that a hook of .pre-commit-config.yaml names the files and the arguments of that hook.
import type { KnownProject } from '../../projects/find-projects.js'
import type { Tree } from '../../projects/language.js'
import { type Hook, hooksIn, PRE_COMMIT, prepareHooks } from '../../projects/pre-commit/hooks.js'
import { matcher } from '../../system/globs.js'
import { toolsOf } from '../../tools/table.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import { groupBy } from '../../types/lists.js'
import { nameOf, upwardFrom, within } from '../../types/paths.js'
import { checkOfTool } from '../draft.js'
import type { Source } from '../source.js'

/** Hooks with the same arguments share a draft. */
function draftsOf(tool: Tool, hooks: readonly Hook[], folder: string): TaskDraft[] {
  return [...groupBy(hooks, ({ args }) => JSON.stringify(args)).values()].map((alike) => {
    const { id, args, folder: home } = alike[0] as Hook
    return {
      tool,
      // Paths among its arguments start at the config.
      folder: args.length > 0 ? home : folder,
      args: [...args],
      declaredBy: { source: 'hook', place: `the ${id} hook in ${within(home, PRE_COMMIT)}` },
      takes: (path) => alike.some((hook) => hook.takes(path)),
    }
  })
}

const hooksOf = (tool: Tool, tree: Tree, folder: string): Hook[] =>
  hooksIn(tree, folder).filter(({ id }) => tool.hookIds?.includes(id))

/** From the nearest config whose hooks give the tool a file of this project. */
function projectDrafts(tool: Tool, tree: Tree, { path: project }: KnownProject): TaskDraft[] {
  const reads = matcher(tool.files ?? ['*'])
  const covers = (hook: Hook): boolean => tree.below(project).some((path) => reads(path) && hook.takes(path))
  const nearest = upwardFrom(project)
    .map((folder) => hooksOf(tool, tree, folder).filter(covers))
    .find((hooks) => hooks.length > 0)
  return draftsOf(tool, nearest ?? [], project)
}

export const preCommitSource: Source = async ({ tree, graph }) => {
  if (!tree.below('.').some((path) => nameOf(path) === PRE_COMMIT)) return {}
  await prepareHooks(tree)
  const ecosystems = new Set(graph.projects.flatMap(({ language }) => language?.ecosystem ?? []))
  const tools = (await Promise.all([...ecosystems].map(toolsOf))).flat().filter(({ hookIds }) => hookIds)
  return {
    forProject: (project, check) =>
      tools
        .filter((tool) => tool.ecosystem === project.language?.ecosystem && checkOfTool(tool) === check)
        .flatMap((tool) => projectDrafts(tool, tree, project)),
    tasks: (await toolsOf('general')).flatMap((tool) => draftsOf(tool, hooksOf(tool, tree, '.'), '.')),
  }
}
