// What a project has on disk beside its files: its dependencies and its build's outputs.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stringsIn } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { perPlanning } from '../remember.js'
import { hasScript, manifestIn } from './manifest.js'

const modulesAbove = perPlanning((tree: Tree, absolute: string): readonly string[] => {
  const own = join(absolute, 'node_modules')
  const parent = dirname(absolute)
  return [...(existsSync(own) ? [own] : []), ...(parent === absolute ? [] : modulesAbove(tree, parent))]
})
/** The absolute `node_modules` folders that Node searches from this folder, nearest first. */
export const modulesOf = perPlanning((tree: Tree, folder: string): readonly string[] =>
  modulesAbove(tree, join(tree.root, folder)),
)

const exists = perPlanning((_, absolute: string): boolean => existsSync(absolute))

export const hasPackage = (tree: Tree, folder: string, name: string): boolean =>
  modulesOf(tree, folder).some((modules) => exists(tree, join(modules, name)))

export const usesPlugAndPlay = perPlanning((tree: Tree, workspace: string): boolean =>
  ['.pnp.cjs', '.pnp.js'].some((name) => existsSync(join(tree.root, workspace, name))),
)

export function isUnbuilt({ path, workspace }: Project, { tree }: LanguageContext): boolean {
  if (![path, workspace].some((folder) => hasScript(tree, folder, 'build'))) return false
  const { main, module, types, typings, exports, bin } = manifestIn(tree, path).fields
  const isThere = (output: string): boolean => {
    const fixedPart = output.includes('*') ? output.replace(/[^/]*\*.*/, '') : output
    return ['', '.js', '.d.ts'].some((suffix) => existsSync(join(tree.root, path, fixedPart + suffix)))
  }
  return !stringsIn([main, module, types, typings, exports, bin]).every(isThere)
}
