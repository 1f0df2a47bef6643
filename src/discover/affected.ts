import { governedFolder } from '../projects/config-files.js'
import type { KnownProject } from '../projects/find-projects.js'
import { type Graph, withDependencies } from '../projects/graph.js'
import type { Language, Tree } from '../projects/language.js'
import type { Change, ChangedFile } from '../types/change.js'
import { groupBy } from '../types/lists.js'
import { extensionOf, folderOf, isInside, nameOf, upwardFrom, within } from '../types/paths.js'
import type { Link } from './links.js'
import { wholeConfigFiles } from './tool-configs.js'

export interface Affected {
  project: KnownProject
  reason: string
  /** The changed files that it holds. */
  files: ChangedFile[]
  /** Whether code that it uses changed, outside its own folder. */
  hasChangedInput?: boolean
}

const PROSE = new Set(['.md', '.mdx', '.markdown', '.rst', '.adoc', '.asciidoc'])
const NOTICE = /^(readme|licen[sc]e|copying|notice|authors|contributors|changelog|changes|codeowners)(\.txt|-\w+)?$/i
const ILLUSTRATION = /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio)$/i

export const isDocumentation = (path: string): boolean =>
  PROSE.has(extensionOf(path)) || NOTICE.test(nameOf(path)) || ILLUSTRATION.test(path)

/** For each path, the projects whose `inputs` name it. */
export async function inputMapper(projects: readonly KnownProject[]): Promise<(path: string) => KnownProject[]> {
  const mapped = projects.filter((project) => project.overrides.inputs?.length)
  if (mapped.length === 0) return () => []
  const { matcher } = await import('../system/globs.js')
  const tests = mapped.map((project) => ({ project, matches: matcher(project.overrides.inputs ?? []) }))
  return (path) => tests.filter(({ matches }) => matches(path)).map(({ project }) => project)
}

/** Finds why each project is affected. A widening that many files would repeat is done once. */
async function reasonFinder(graph: Graph, tree: Tree) {
  const mappedTo = await inputMapper(graph.projects)
  const reasons = new Map<KnownProject, string>()
  const widened = new Set<string>()
  const languages = new Map<Language, string[]>()
  for (const language of graph.languages) languages.set(language, await wholeConfigFiles(language.ecosystem))
  const members = groupBy(graph.projects, (project) => project.workspace)
  // A project may depend on a folder that is no project, or that this change has deleted.
  const folders = new Set(graph.projects.map(({ path }) => path))
  const loose = graph.projects.flatMap((project) =>
    project.dependsOn.filter((folder) => !folders.has(folder)).map((folder) => ({ project, folder })),
  )
  const needing = groupBy(loose, ({ folder }) => folder)
  const affect = (projects: readonly KnownProject[], reason: string): void => {
    for (const project of projects) if (!reasons.has(project)) reasons.set(project, reason)
  }
  const widen = (key: string, projects: () => readonly KnownProject[], reason: string): void => {
    if (!widened.has(key)) affect(projects(), reason)
    widened.add(key)
  }

  function reach(path: string, added: boolean): void {
    const [folder, name, owners, mapped] = [folderOf(path), nameOf(path), graph.ownersOf(path), mappedTo(path)]
    affect(owners, `${path} changed`)
    affect(mapped, `${path} is one of its inputs`)
    if (isDocumentation(path)) return
    for (const above of upwardFrom(folder))
      affect(needing.get(above)?.map(({ project }) => project) ?? [], `it depends on ${above}`)
    if (mapped.length > 0) return

    for (const [language, configFiles] of languages) {
      const governed = language.isShared(name) ? folder : governedFolder(path, configFiles)
      const isBelow = (project: KnownProject): boolean =>
        project.language === language && isInside(project.path, governed ?? folder)
      if (governed !== undefined)
        widen(`${language.name} ${governed}`, () => graph.projects.filter(isBelow), `${path} applies to it`)
      // A new manifest takes files away from the project above, whose tests may still cover them.
      if (added && folder !== '.' && language.isMarker(name, path, tree))
        affect(graph.nearest(folderOf(folder)), `${path} is a new project inside it`)
    }
    if (owners.length === 0) widen('all', () => graph.projects, `${path} lies outside every project`)
    for (const { path: root } of owners)
      if (!isInside(path, within(root, 'src')))
        widen(`workspace ${root}`, () => members.get(root) ?? [], `${path} belongs to its workspace`)
  }
  return { reasons, affect, reach }
}

/** For a file or folder, the projects that read it from outside: by an import, or through a symbolic link. */
function readersOf(graph: Graph, links: readonly Link[]): Map<string, KnownProject[]> {
  const reads = [
    ...graph.projects.flatMap((project) => project.reads?.map((target) => ({ project, target })) ?? []),
    ...links.flatMap(({ path, target }) =>
      graph
        .ownersOf(path)
        .flatMap((project) => (graph.ownersOf(`${target}/`).includes(project) ? [] : { project, target })),
    ),
  ]
  return new Map(
    [...groupBy(reads, ({ target }) => target)].map(([target, all]) => [target, all.map(({ project }) => project)]),
  )
}

/** The projects that the change can break, each after those that it depends on. `former` are the base's. */
export async function affectedProjects(
  graph: Graph,
  tree: Tree,
  change: Pick<Change, 'files' | 'outside' | 'folder'>,
  former: readonly KnownProject[],
  links: readonly Link[] = [],
): Promise<Affected[]> {
  const { reasons, affect, reach } = await reasonFinder(graph, tree)
  const held = change.files.flatMap((file) => graph.ownersOf(file.path).map((project) => ({ project, file })))
  for (const { project, file } of held) affect([project], `${file.path} changed`)
  const all = [...change.files, ...change.outside]
  for (const file of all) {
    reach(file.path, file.status === 'added' || file.status === 'renamed')
    if (file.oldPath && file.oldPath !== file.path) reach(file.oldPath, false)
  }
  // A package that is renamed or deleted drops out of the graph of those that still name it.
  for (const { path, language, dependsOn } of former)
    for (const project of graph.nearest(path).filter((one) => one.path === path && one.language === language)) {
      const lost = dependsOn.find((folder) => !project.dependsOn.includes(folder))
      if (lost !== undefined) affect([project], `it depended on ${lost}`)
    }
  if (all.length === 0) affect(graph.projects, 'no file is named, so every project is built and tested')
  const readers = readersOf(graph, links)
  const withChangedInput = new Set<KnownProject>()
  const affectUsers = (users: readonly KnownProject[] = [], reason: string): void => {
    affect(users, reason)
    for (const user of users) withChangedInput.add(user)
  }
  for (const path of readers.size > 0 ? all.flatMap(({ path, oldPath = path }) => [path, oldPath]) : [])
    for (const read of isDocumentation(path) ? [] : upwardFrom(path)) affectUsers(readers.get(read), `it reads ${read}`)
  // A Map's iteration also visits what is added on the way.
  for (const project of reasons.keys()) {
    affectUsers(graph.dependentsOf(project), `it depends on ${project.path}`)
    affectUsers(readers.get(project.path), `it reads ${project.path}`)
  }

  const filesOf = groupBy(held, ({ project }) => project)
  const enclosing = graph.nearest(change.folder)
  const isChecked = (project: KnownProject): boolean =>
    isInside(project.path, change.folder) || filesOf.has(project) || enclosing.includes(project)
  const chosen = graph.projects.filter((project) => reasons.has(project) && isChecked(project))
  return withDependencies(graph, chosen)
    .filter((project) => reasons.has(project) && isChecked(project))
    .map((project) => ({
      project,
      reason: reasons.get(project) ?? '',
      files: filesOf.get(project)?.map(({ file }) => file) ?? [],
      hasChangedInput: withChangedInput.has(project),
    }))
}
