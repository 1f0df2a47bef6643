// Finds what a project has installed. `npx` would fetch a stranger's package of the same name.
import { existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { programIn, programOnPath } from '../../system/programs.js'
import { parseWith, stringsIn, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perPlanning } from '../remember.js'
import { textOnDisk } from '../tree.js'
import { manifestIn } from './manifest.js'

const modulesAbove = perPlanning((tree: Tree, absolute: string): readonly string[] => {
  const own = join(absolute, 'node_modules')
  const parent = dirname(absolute)
  return [...(existsSync(own) ? [own] : []), ...(parent === absolute ? [] : modulesAbove(tree, parent))]
})
const modulesOf = perPlanning((tree: Tree, folder: string): readonly string[] =>
  modulesAbove(tree, join(tree.root, folder)),
)

const exists = perPlanning((_, absolute: string): boolean => existsSync(absolute))
export const onPath = perPlanning((_, name: string): string | undefined => programOnPath(name))
const binary = perPlanning((_, key: string): string | undefined => {
  const [modules = '', name = ''] = key.split('\0')
  return programIn([join(modules, '.bin')], name)
})

export const hasPackage = (tree: Tree, folder: string, name: string): boolean =>
  modulesOf(tree, folder).some((modules) => exists(tree, join(modules, name)))

export const usesPlugAndPlay = perPlanning((tree: Tree, workspace: string): boolean =>
  ['.pnp.cjs', '.pnp.js'].some((name) => existsSync(join(tree.root, workspace, name))),
)

/** PATH as a package manager gives it to a script. */
export const scriptPath = (tree: Tree, folder: string): string =>
  [...modulesOf(tree, folder).map((modules) => join(modules, '.bin')), process.env.PATH].join(delimiter)

const PACKAGES: Readonly<Record<string, string>> = { tsc: 'typescript', biome: '@biomejs/biome' }

/** How to start a package's program in a folder: from the project's install, else from PATH. */
export function programFor(tree: Tree, folder: string, workspace: string, name: string): string[] | undefined {
  if (usesPlugAndPlay(tree, workspace) && onPath(tree, 'yarn')) {
    const declaredIn = (at: string): boolean => manifestIn(tree, at).dependencies.has(PACKAGES[name] ?? name)
    if (name === 'node') return ['yarn', 'node']
    if (declaredIn(folder)) return ['yarn', 'run', '--binaries-only', name]
    if (declaredIn(workspace)) return ['yarn', 'run', '--top-level', '--binaries-only', name]
  }
  const own = modulesOf(tree, folder).map((modules) => binary(tree, `${modules}\0${name}`))
  const program = own.find(Boolean) ?? onPath(tree, name)
  return program ? [program] : name === 'node' ? [process.execPath] : undefined
}

/** From the package's manifest, which saves starting the program to ask. */
export function installedVersion(tree: Tree, folder: string, name: string): string | undefined {
  const modules = modulesOf(tree, folder).find((one) => binary(tree, `${one}\0${name}`))
  const manifest = modules && parseWith(JSON.parse, textOnDisk(modules, `${PACKAGES[name] ?? name}/package.json`))
  return stringsIn(valueAt(manifest, 'version'))[0]
}
