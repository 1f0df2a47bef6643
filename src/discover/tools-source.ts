// The tools that a project chose by a config file or a dependency.
import { configCandidates, configIn, governedFolder, nearestConfig } from '../projects/config-files.js'
import type { ProjectContext } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import { toolsOf } from '../tools/table.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import { folderOf } from '../types/paths.js'
import { checkOfTool } from './draft.js'
import { languageTools } from './language-tools.js'
import type { Source } from './source.js'

const draftOf = (tool: Tool, place: string, folder: string): TaskDraft => ({
  tool,
  folder,
  args: [],
  declaredBy: { source: 'project', place },
})

function chosenIn(context: ProjectContext, tool: Tool): TaskDraft[] {
  const { tree, project } = context
  if (tool.chosenBy) {
    const choice = tool.chosenBy(context)
    return choice ? [draftOf(tool, choice.place, choice.folder ?? project.path)] : []
  }
  const config = nearestConfig(tree, project.path, tool.configFiles)
  if (config) return [draftOf(tool, config.path, config.folder)]
  const dependency = tool.packages?.find(context.dependsOn)
  return dependency ? [draftOf(tool, `the dependency ${dependency}`, project.path)] : []
}

/** A tool of no language runs in each folder that configures it, on the files that no nearer config governs. */
function generalDrafts(repository: Repository, tool: Tool, candidates: readonly string[]): TaskDraft[] {
  const { tree } = repository
  const atRoot = repository.contextsIn('.').flatMap((context) => chosenIn(context, tool))
  if (tool.chosenBy) return atRoot.slice(0, 1)
  const folders = new Set(candidates.flatMap((path) => governedFolder(path, tool.configFiles) ?? []))
  const nested = [...folders].flatMap((folder) => {
    const config = folder !== '.' && configIn(tree, folder, tool.configFiles)
    return config ? draftOf(tool, config, folder) : []
  })
  return [...atRoot.slice(0, 1), ...nested].map((draft) => ({
    ...draft,
    takes: (path) => (nearestConfig(tree, folderOf(path), tool.configFiles)?.folder ?? '.') === draft.folder,
  }))
}

export const toolsSource: Source = async (repository) => {
  const [general, toolsFor] = await Promise.all([toolsOf('general'), languageTools(repository)])
  const candidates = configCandidates(
    repository.tree,
    general.flatMap(({ configFiles = [] }) => configFiles),
  )
  return {
    forProject: (project, check) =>
      toolsFor(project)
        .filter((tool) => checkOfTool(tool) === check)
        .flatMap((tool) => chosenIn(repository.contextOf(project), tool)),
    tasks: general.flatMap((tool) => generalDrafts(repository, tool, candidates)),
  }
}
