import { parse } from 'smol-toml'
import { isInside, nameOf, upwardFrom, within } from '../../types/paths.js'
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
  test?: unknown
  features?: Record<string, unknown>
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

export function workspaceOf(path: string, tree: Tree): string {
  const named = manifestOf(path, tree).package?.workspace
  if (typeof named === 'string' && tree.has(within(within(path, named), 'Cargo.toml'))) return within(path, named)
  const found = upwardFrom(path).find((folder) => {
    const { workspace } = manifestOf(folder, tree)
    return workspace && (!listed(folder, workspace.exclude, path) || listed(folder, workspace.members, path))
  })
  return found ?? path
}

/** Of every kind and for every platform, by name. */
export const dependenciesOf = (manifest: Manifest): [string, Dependencies[string]][] =>
  [manifest as DependencyTables, ...Object.values(manifest.target ?? {})]
    .flatMap((tables) => Object.entries(tables))
    .flatMap(([table, entries]) =>
      /^((dev|build)[-_])?dependencies$/.test(table) ? Object.entries(entries ?? {}) : [],
    )

function pathDependencies(path: string, workspace: string, tree: Tree): string[] {
  const root = manifestOf(workspace, tree)
  const declared = dependenciesOf(manifestOf(path, tree))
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

export const hasLibrary = (folder: string, tree: Tree): boolean =>
  manifestOf(folder, tree).lib !== undefined || tree.has(within(folder, 'src/lib.rs'))

export const packageName = (folder: string, tree: Tree): string =>
  String(manifestOf(folder, tree).package?.name ?? nameOf(folder))
