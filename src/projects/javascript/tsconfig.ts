import { parse } from 'jsonc-parser'
import { folderOf, within } from '../../types/paths.js'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { isRelative, resolveImport } from './imports.js'

export interface Tsconfig {
  /** Paths of the configs that it refers to. */
  references: readonly string[]
  /** It says which files it covers. One that does not, beside other packages, is only there to be extended. */
  namesFiles: boolean
  /** It has references and no files, so that checking it alone checks nothing. */
  isSolution: boolean
  /** Paths of the configs of the repository that it extends. */
  bases: readonly string[]
  baseUrl?: string
  paths?: Readonly<Record<string, unknown>>
}

export const tsconfigAt = perTree((tree: Tree, path: string): Tsconfig => {
  const text = tree.text(path)
  // Most are plain JSON, which is read many times faster.
  const config = tableOf(parseWith(JSON.parse, text) ?? parseWith(parse, text))
  const { references, files, include } = config
  const { baseUrl, paths } = tableOf(config.compilerOptions)
  const targets = listOf(references).flatMap((reference) => stringsIn(valueAt(reference, 'path')))
  const namesFiles = files !== undefined || include !== undefined
  return {
    references: targets.map((target) =>
      within(folderOf(path), target.endsWith('.json') ? target : `${target}/tsconfig.json`),
    ),
    namesFiles,
    bases: stringsIn(config.extends).flatMap((name) => (isRelative(name) && resolveImport(tree, path, name)) || []),
    baseUrl: typeof baseUrl === 'string' ? within(folderOf(path), baseUrl) : undefined,
    paths: paths === undefined ? undefined : tableOf(paths),
    isSolution: targets.length > 0 && namesFiles && listOf(files).length + listOf(include).length === 0,
  }
})

/** The `paths` that hold for a config, each as a pattern and its targets from the root. */
const aliasesOf = perTree((tree: Tree, path: string) => {
  const chain = new Set([path])
  for (const config of chain) for (const base of tsconfigAt(tree, config).bases.toReversed()) chain.add(base)
  const holder = [...chain].find((config) => tsconfigAt(tree, config).paths) ?? path
  const from = [...chain].map((config) => tsconfigAt(tree, config).baseUrl).find(Boolean) ?? folderOf(holder)
  return Object.entries(tsconfigAt(tree, holder).paths ?? {}).map(([pattern, targets]) => ({
    parts: pattern.split('*'),
    targets: stringsIn(targets).map((target) => within(from, target)),
  }))
})

/** Where a config's `paths` send an import. */
export const mappedPaths = (tree: Tree, config: string, name: string): string[] =>
  aliasesOf(tree, config).flatMap(({ parts: [start = '', end], targets }) => {
    if (end === undefined) return name === start ? targets : []
    if (!name.startsWith(start) || !name.endsWith(end)) return []
    return targets.map((target) => target.replace('*', () => name.slice(start.length, name.length - end.length)))
  })
