import { parse } from 'smol-toml'
import { folderOf, isInside, upwardFrom, within } from '../../types/paths.js'
import { parseWith } from '../documents.js'
import type { Project, Tree } from '../language.js'
import { perTree } from '../remember.js'

type Dependencies = Record<string, string | { path?: unknown; workspace?: unknown; package?: unknown }>
type DependencyTables = Record<string, Dependencies | undefined>

/** Only as far as cargo accepts it: a manifest is read with care for values of the wrong type. */
export interface Manifest {
  package?: { name?: unknown; edition?: unknown; workspace?: unknown }
  workspace?: { exclude?: unknown; members?: unknown; 'default-members'?: unknown } & {
    package?: { edition?: unknown }
    dependencies?: Dependencies
  }
  lib?: unknown
  target?: Record<string, DependencyTables>
  patch?: DependencyTables
}

export const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml']

export const textsAbove = (folder: string, names: readonly string[], tree: Tree): string[] =>
  upwardFrom(folder).flatMap((above) => names.flatMap((name) => tree.text(within(above, name)) ?? []))

const manifestIn = perTree(
  (tree, folder) => (parseWith(parse, tree.text(within(folder, 'Cargo.toml'))) ?? {}) as Manifest,
)

/** Empty when it is absent or broken. */
export const manifestOf = (folder: string, tree: Tree): Manifest => manifestIn(tree, folder)

const listed = (folder: string, paths: unknown, path: string): boolean =>
  Array.isArray(paths) && paths.some((entry) => isInside(path, within(folder, String(entry))))

function workspaceOf(path: string, tree: Tree): string {
  const named = manifestOf(path, tree).package?.workspace
  if (typeof named === 'string' && tree.has(within(within(path, named), 'Cargo.toml'))) return within(path, named)
  const found = upwardFrom(path).find((folder) => {
    const { workspace } = manifestOf(folder, tree)
    return workspace && (!listed(folder, workspace.exclude, path) || listed(folder, workspace.members, path))
  })
  return found ?? path
}

function pathDependencies(path: string, workspace: string, tree: Tree): string[] {
  const manifest = manifestOf(path, tree)
  const root = manifestOf(workspace, tree)
  const declared = [manifest as DependencyTables, ...Object.values(manifest.target ?? {})]
    .flatMap((tables) => Object.entries(tables))
    .flatMap(([table, entries]) =>
      /^((dev|build)[-_])?dependencies$/.test(table) ? Object.entries(entries ?? {}) : [],
    )
  const folderIn = (from: string, spec: Dependencies[string] | undefined): string[] =>
    typeof spec === 'object' && typeof spec.path === 'string' ? [within(from, spec.path)] : []
  // A patch also replaces what other dependencies need, which no manifest here shows.
  const patched = Object.values(root.patch ?? {})
    .flatMap((patches) => Object.entries(patches ?? {}))
    .flatMap(([name, spec]) => folderIn(workspace, spec).map((folder) => ({ name, folder })))
    .filter(({ name, folder }) => workspaceOf(folder, tree) !== workspace || declared.some(([key]) => key === name))
  return [
    ...declared.flatMap(([name, spec]) =>
      typeof spec === 'object' && spec.workspace
        ? folderIn(workspace, root.workspace?.dependencies?.[name])
        : folderIn(path, spec),
    ),
    ...patched.map(({ folder }) => folder),
  ]
}

/** A virtual workspace's root has no code of its own, so it is no project: its files are shared by the members. */
export function cargoProjects(folders: readonly string[], tree: Tree): Project[] {
  const packages = new Set(
    folders.filter((folder) => manifestOf(folder, tree).package || !manifestOf(folder, tree).workspace),
  )
  return [...packages].map((path) => {
    const workspace = workspaceOf(path, tree)
    const needs = new Set(pathDependencies(path, workspace, tree))
    return { path, workspace, dependsOn: [...needs].filter((folder) => folder !== path && packages.has(folder)) }
  })
}

export function editionOf({ path, workspace }: Project, tree: Tree): string {
  const own = manifestOf(path, tree).package?.edition
  const edition = typeof own === 'object' ? manifestOf(workspace, tree).workspace?.package?.edition : own
  return typeof edition === 'string' ? edition : '2015'
}

const MAX_LOCAL_PACKAGES = 400

/**
 * Every package under the workspace's folder. Undefined where cargo gives some artifacts no hash in their names, so
 * that two builds would overwrite each other's: dynamic libraries, and programs on Windows.
 */
export function localPackages(workspace: string, tree: Tree): string[] | undefined {
  const manifests = tree.below(workspace).filter((path) => /(^|\/)Cargo\.toml$/.test(path))
  if (process.platform === 'win32' || manifests.length > MAX_LOCAL_PACKAGES) return undefined
  if (manifests.some((path) => /dylib["']/.test(tree.text(path) ?? ''))) return undefined
  const names = manifests.map((path) => manifestOf(folderOf(path), tree).package?.name)
  return [...new Set(names)].filter((name): name is string => typeof name === 'string' && /^[\w-]+$/.test(name))
}
