import { childrenAt, tryParseXml, type XmlElement } from '../../system/xml.js'
import { folderOf, within } from '../../types/paths.js'
import type { Project, Tree } from '../language.js'
import { perTree } from '../remember.js'

const pomIn = perTree((tree, folder) => tryParseXml(tree.text(within(folder, 'pom.xml'))))

export const valueAt = (element: XmlElement | undefined, ...names: string[]): string | undefined =>
  childrenAt(element, ...names)[0]?.text

/** A module or a parent is named by its folder or by its POM. */
const toFolder = (from: string, path: string): string => {
  const named = within(from, path.replaceAll('\\', '/'))
  return named.endsWith('.xml') ? folderOf(named) : named
}

/** The folder, then those of its parent POMs as far as the repository holds them. */
function lineage(folder: string, tree: Tree): string[] {
  const folders = [folder]
  for (let at = folder; ; ) {
    const [parent] = childrenAt(pomIn(tree, at), 'parent')
    const next = toFolder(at, valueAt(parent, 'relativePath') ?? '..')
    if (!parent || folders.includes(next)) return folders
    if (valueAt(pomIn(tree, next), 'artifactId') !== valueAt(parent, 'artifactId')) return folders
    folders.push(next)
    at = next
  }
}

/** A module's POM and those that it inherits from, nearest first. */
export const pomsOf = (folder: string, tree: Tree): XmlElement[] =>
  lineage(folder, tree).flatMap((at) => pomIn(tree, at) ?? [])

/** A module that only a profile lists cannot be selected from above, so it counts as a build of its own. */
const modulesOf = (folder: string, tree: Tree): string[] => {
  const pom = pomIn(tree, folder)
  const byDefault = childrenAt(pom, 'profiles', 'profile').filter(
    (profile) => valueAt(profile, 'activation', 'activeByDefault') === 'true' || valueAt(profile, 'activation', 'jdk'),
  )
  return [pom, ...byDefault]
    .flatMap((holder) => [
      ...childrenAt(holder, 'modules', 'module'),
      ...childrenAt(holder, 'subprojects', 'subproject'),
    ])
    .map(({ text }) => toFolder(folder, text))
}

function artifactsNeeded(folder: string, tree: Tree): string[] {
  const poms = pomsOf(folder, tree)
  const holders = poms.flatMap((pom) => [pom, ...childrenAt(pom, 'profiles', 'profile')])
  const plugins = holders.flatMap((holder) => childrenAt(holder, 'build', 'plugins', 'plugin'))
  const needed = [
    ...poms.flatMap((pom) => childrenAt(pom, 'parent')),
    ...plugins,
    ...plugins.flatMap((plugin) => childrenAt(plugin, 'configuration', 'annotationProcessorPaths', 'path')),
    ...[...holders, ...plugins].flatMap((holder) => childrenAt(holder, 'dependencies', 'dependency')),
    ...holders
      .flatMap((holder) => childrenAt(holder, 'dependencyManagement', 'dependencies', 'dependency'))
      .filter((dependency) => valueAt(dependency, 'scope') === 'import'),
  ]
  return needed.map((element) => interpolated(valueAt(element, 'artifactId'), poms))
}

export const interpolated = (text: string | undefined, poms: readonly XmlElement[]): string =>
  (text ?? '').replace(/\$\{([^}]+)\}/g, (whole, name: string) => {
    const path = name.startsWith('project.') ? name.split('.').slice(1) : ['properties', name]
    return poms.map((pom) => valueAt(pom, ...path)).find((value) => value !== undefined) ?? whole
  })

/** A POM that only gathers modules is no project: it is a file that they share. */
export function mavenProjects(folders: readonly string[], tree: Tree): Project[] {
  const aggregators = new Map(folders.flatMap((folder) => modulesOf(folder, tree).map((module) => [module, folder])))
  const workspaceOf = (folder: string): string => {
    const seen = new Set([folder])
    for (const at of seen) seen.add(aggregators.get(at) ?? at)
    return [...seen].at(-1) ?? folder
  }
  const modules = folders.filter((folder) => !modulesOf(folder, tree).some((module) => folders.includes(module)))
  const keyOf = (folder: string, artifact: string): string => `${workspaceOf(folder)} ${artifact}`
  const byArtifact = new Map<string, string[]>()
  for (const folder of modules) {
    const key = keyOf(folder, interpolated(valueAt(pomIn(tree, folder), 'artifactId'), pomsOf(folder, tree)))
    byArtifact.set(key, [...(byArtifact.get(key) ?? []), folder])
  }
  return modules.map((path) => {
    const needs = artifactsNeeded(path, tree).flatMap((artifact) => byArtifact.get(keyOf(path, artifact)) ?? [])
    const parents = lineage(path, tree).filter((folder) => modules.includes(folder))
    const dependsOn = [...new Set([...needs, ...parents])].filter((folder) => folder !== path)
    return { path, workspace: workspaceOf(path), dependsOn }
  })
}
