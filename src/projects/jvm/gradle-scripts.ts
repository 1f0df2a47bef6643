// Gradle's scripts are programs, so this reads the usual ways of writing them, and errs toward running more.

import { memoize } from '../../system/once.js'
import { folderOf, isInside, nameOf, upwardFrom, within } from '../../types/paths.js'
import type { Project, Tree } from '../language.js'
import { perTree } from '../remember.js'
import { isJvmSource } from './sources.js'

const withoutComments = (script: string): string =>
  script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g, (_, text) => text ?? '')

export const scriptIn = (folder: string, kind: 'build' | 'settings', tree: Tree): string =>
  withoutComments(tree.text(within(folder, `${kind}.gradle`)) ?? tree.text(within(folder, `${kind}.gradle.kts`)) ?? '')

const groupsOf = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, group = '']) => group)
const asProjectPath = (name: string): string => (name.startsWith(':') ? name : `:${name}`)

/** The folder of each project that the settings name, by its path, such as `:apps:web`. */
export const includedProjects = perTree((tree, workspace): Map<string, string> => {
  const settings = scriptIn(workspace, 'settings', tree)
  const lists = groupsOf(settings, /\binclude\b\s*\(?((?:\s*["'][^"'\n]+["']\s*,?)+)/g)
  const names = lists.flatMap((list) => groupsOf(list, /["']([^"'\n]+)["']/g)).filter((name) => !name.includes('$'))
  const folders = new Map(
    names.map((name) => [asProjectPath(name), within(workspace, `./${name.replaceAll(':', '/')}`)]),
  )
  const moved = /project\(\s*["']([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?\/)?([^"'$]+)["']/g
  for (const [, name = '', folder = ''] of settings.matchAll(moved))
    folders.set(asProjectPath(name), within(workspace, folder))
  return folders.set(':', workspace)
})

const includedBuilds = (workspace: string, tree: Tree): string[] =>
  groupsOf(scriptIn(workspace, 'settings', tree), /\bincludeBuild\s*\(?\s*["']([^"']+)["']/g).map((folder) =>
    within(workspace, folder),
  )

/** What may configure a project besides its own script: blocks in those above it, applied scripts, convention plugins. */
export function sharedScripts({ path, workspace }: Pick<Project, 'path' | 'workspace'>, tree: Tree): string {
  const above = upwardFrom(path)
    .filter((folder) => folder !== path && isInside(folder, workspace))
    .map((folder) => scriptIn(folder, 'build', tree))
    .filter((script) => /\b(subprojects|allprojects|configure)\b|^\s*project\([^)]*\)\s*\{/m.test(script))
  const plugins = [...['buildSrc', 'gradle'].map((name) => within(workspace, name)), ...includedBuilds(workspace, tree)]
    .filter((folder) => !isInside(workspace, folder))
    .flatMap((folder) => tree.below(folder))
    .filter((file) => /\.gradle(\.kts)?$/.test(file) && !/^(build|settings)\./.test(nameOf(file)))
  return [...above, ...plugins.map((file) => withoutComments(tree.text(file) ?? ''))].join('\n')
}

/** `projects.apps.webShop` stands for `:apps:web-shop`. */
const accessorOf = (projectPath: string): string => projectPath.replaceAll(':', '.').replace(/[-_]/g, '').toLowerCase()

function referenced(script: string, included: ReadonlyMap<string, string>): string[] {
  const paths = groupsOf(
    script,
    /\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["'](?![^)]*\)\s*\{\s*\n(?!\s*exclude))/g,
  ).map(asProjectPath)
  const accessors = groupsOf(script, /\bprojects((?:\.\w+)+)/g).map(accessorOf)
  const byAccessor = [...included].filter(([name]) => accessors.includes(accessorOf(name))).map(([, folder]) => folder)
  // Where the settings compute their includes, the folder is the best guess.
  const byPath = paths.map(
    (name) => included.get(name) ?? within(included.get(':') ?? '.', `./${name.replaceAll(':', '/')}`),
  )
  return [...byPath, ...byAccessor]
}

/** Left out: buildSrc, which every build compiles, and a folder that only gathers projects. Both are shared files. */
export function gradleProjects(folders: readonly string[], tree: Tree): Project[] {
  const marked = new Set(folders)
  const hasSettings = (folder: string): boolean =>
    tree.namesIn(folder).some((name) => /^settings\.gradle(\.kts)?$/.test(name))
  const ownerOf = memoize((folder: string) => upwardFrom(folder).find((above) => marked.has(above)))
  const gatherers = new Set(folders.filter((folder) => folder !== '.').map((folder) => ownerOf(folderOf(folder))))
  const hasCode = (folder: string): boolean =>
    tree
      .below(folder)
      .some((path) => isJvmSource(path) && ownerOf(folderOf(path)) === folder && !/(^|\/)buildSrc\//.test(path))

  const kept = folders
    .filter((folder) => !folder.split('/').includes('buildSrc') && (!gatherers.has(folder) || hasCode(folder)))
    .map((path) => ({ path, workspace: upwardFrom(path).find(hasSettings) ?? path }))
  const paths = new Set(kept.map(({ path }) => path))
  return kept.map(({ path, workspace }) => {
    const script = `${scriptIn(path, 'build', tree)}\n${sharedScripts({ path, workspace }, tree)}`
    const builds = includedBuilds(workspace, tree)
    const needs = [
      ...referenced(script, includedProjects(tree, workspace)).flatMap((folder) => ownerOf(folder) ?? []),
      ...(builds.length > 0 ? kept.filter((other) => builds.includes(other.workspace)).map((other) => other.path) : []),
    ]
    return { path, workspace, dependsOn: [...new Set(needs)].filter((folder) => folder !== path && paths.has(folder)) }
  })
}
