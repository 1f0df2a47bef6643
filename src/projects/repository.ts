import { memoize, once } from '../system/once.js'
import { programOnPath } from '../system/programs.js'
import { type ProjectId, projectKey } from '../types/task.js'
import { type KnownProject, loneProject } from './find-projects.js'
import { type Graph, graphOf } from './graph.js'
import type { Environment, Language, LanguageContext, ProjectContext, Tree } from './language.js'

/** One side of the change, as projects. */
export interface Repository {
  tree: Tree
  graph: Graph
  project(id: ProjectId): KnownProject | undefined
  contextOf(project: KnownProject): ProjectContext
  /** Those of the projects nearest this folder. Where there is none, the folder stands in for one. */
  contextsIn(folder: string): [ProjectContext, ...ProjectContext[]]
  /** What is installed now for a task of this project that runs in `folder`. */
  environmentOf(project: KnownProject | undefined, folder: string): Environment
}

const PATH_ONLY: Environment = {
  env: {},
  find(program) {
    const found = programOnPath(program)
    return found ? [found] : undefined
  },
}

export const idOf = ({ path, language }: KnownProject): ProjectId => ({
  path,
  ...(language && { language: language.name }),
})

export function repositoryOf(tree: Tree, projects: readonly KnownProject[], environments: string): Repository {
  const byKey = once(() => new Map(projects.map((project) => [projectKey(idOf(project)), project])))
  const languageContext = memoize(
    (language: Language | undefined): LanguageContext => ({
      tree,
      environments,
      projects: projects.filter((project) => project.language === language),
    }),
  )
  const environmentOf: Repository['environmentOf'] = (project, folder) =>
    project?.language?.environment?.(project, languageContext(project.language), folder) ?? PATH_ONLY
  const graph = graphOf(projects)
  const contextOf = memoize(
    (project: KnownProject): ProjectContext => ({
      ...languageContext(project.language),
      project,
      dependsOn: (name) => project.language?.dependsOn?.(project, name, tree) ?? false,
      environment: once(() => environmentOf(project, project.path)),
      installFor: (calls) =>
        graph
          .nearest(project.path)
          .map((one) => one.language?.installFor?.(calls, one, languageContext(one.language)))
          .find(Boolean),
    }),
  )
  return {
    tree,
    graph,
    project: (id) => byKey().get(projectKey(id)),
    environmentOf,
    contextOf,
    contextsIn(folder) {
      const [first = loneProject(folder), ...others] = graph.nearest(folder)
      return [contextOf(first), ...others.map(contextOf)]
    },
  }
}
