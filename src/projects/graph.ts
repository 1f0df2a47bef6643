import { memoize } from '../system/once.js'
import { groupBy } from '../types/lists.js'
import { extensionOf, folderOf, upwardFrom } from '../types/paths.js'
import type { KnownProject } from './find-projects.js'
import type { Language } from './language.js'

export interface Graph {
  projects: readonly KnownProject[]
  /** Those that the projects are written in. */
  languages: readonly Language[]
  /** The projects in the nearest folder at or above this one that has any. */
  nearest(folder: string): readonly KnownProject[]
  /** Those in the nearest project folder, and for a source file also its nearest project of that language. */
  ownersOf(path: string): readonly KnownProject[]
  dependenciesOf(project: KnownProject): readonly KnownProject[]
  dependentsOf(project: KnownProject): readonly KnownProject[]
}

export function graphOf(projects: readonly KnownProject[]): Graph {
  const byFolder = groupBy(projects, (project) => project.path)
  const holders = memoize((folder: string) => upwardFrom(folder).flatMap((above) => byFolder.get(above) ?? []))
  const nearest = (folder: string): KnownProject[] => byFolder.get(holders(folder)[0]?.path ?? '') ?? []

  const dependenciesOf = memoize((project: KnownProject) =>
    project.dependsOn.flatMap((folder) => {
      const there = (byFolder.get(folder) ?? []).filter((other) => other !== project)
      const alike = there.filter((other) => other.language === project.language)
      return alike.length > 0 ? alike : there
    }),
  )
  const edges = projects.flatMap((project) => dependenciesOf(project).map((needed) => ({ project, needed })))
  const dependents = groupBy(edges, (edge) => edge.needed)

  return {
    projects,
    languages: [...new Set(projects.flatMap(({ language }) => language ?? []))],
    nearest,
    ownersOf(path) {
      const extension = extensionOf(path)
      const near = nearest(folderOf(path))
      const native = holders(folderOf(path)).find((project) => project.language?.extensions.includes(extension))
      return native && !near.includes(native) ? [...near, native] : near
    },
    dependenciesOf,
    dependentsOf: (project) => dependents.get(project)?.map((edge) => edge.project) ?? [],
  }
}

/** The projects and everything that they need, each after what it needs. A cycle is cut where it closes. */
export function withDependencies(graph: Graph, projects: Iterable<KnownProject>): KnownProject[] {
  const ordered: KnownProject[] = []
  const seen = new Set<KnownProject>()
  const stack = [...projects].reverse().map((project) => ({ project, opened: false }))
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.opened) ordered.push(top.project)
    if (seen.has(top.project)) continue
    seen.add(top.project)
    stack.push({ project: top.project, opened: true })
    for (const project of graph.dependenciesOf(top.project)) stack.push({ project, opened: false })
  }
  return ordered
}
