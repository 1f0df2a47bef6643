// Finds a tool's config by its `configFiles`: globs of names, each perhaps with `#` and a table inside the file.
import picomatch from 'picomatch'
import { parse as parseToml } from 'smol-toml'
import { memoize } from '../system/once.js'
import { extensionOf, folderOf, nameOf, upwardFrom, within } from '../types/paths.js'
import { parseWith, valueAt } from './documents.js'
import type { Tree } from './language.js'
import { perTree } from './remember.js'

export interface ConfigFile {
  path: string
  /** The folder that it governs: `.` for `.github/zizmor.yml`. */
  folder: string
}

const patternOf = memoize((configFile: string) => {
  const [glob = '', table] = configFile.split('#')
  return { inner: folderOf(glob), name: picomatch.makeRe(nameOf(glob), { dot: true }), table }
})

const PARSERS: Record<string, (text: string) => unknown> = { '.toml': parseToml, '.json': JSON.parse }
const documentAt = perTree((tree, path) => {
  const parse = PARSERS[extensionOf(path)]
  return parse && parseWith(parse, tree.text(path))
})

/** Whether it is a TOML file, or a JSON manifest, that does not parse. Other JSON files may hold comments. */
export const isBroken = (tree: Tree, path: string): boolean =>
  /(\.toml|\b(package|composer)\.json)$/.test(path) && tree.has(path) && documentAt(tree, path) === undefined

function hasTable(tree: Tree, path: string, table: string): boolean {
  const [text = '', keys] = [tree.text(path), table.split('.')]
  if (!keys.every((key) => text.includes(key))) return false
  const document = documentAt(tree, path)
  if (document !== undefined) return valueAt(document, ...keys) !== undefined
  // An INI file, or a manifest with a syntax error: that error must not read as the removal of a tool.
  return [`[${table}]`, `[${table}.`, `"${table}":`].some((heading) => text.includes(heading))
}

/** One table of a TOML, JSON or INI file as text, to compare two versions of it. */
export function tableIn(path: string, text: string | undefined, table: string): string | undefined {
  const parse = PARSERS[extensionOf(path)]
  const document = parse && parseWith(parse, text)
  if (document !== undefined) return JSON.stringify(valueAt(document, ...table.split('.')))
  const sections = text?.split(/^(?=\[)/m).filter((section) => section.startsWith(`[${table}`))
  return sections?.map((section) => section.trim()).join('\n') || undefined
}

const matchIn = perTree((tree, configFile) => {
  const { inner, name, table } = patternOf(configFile)
  return memoize((folder: string) => {
    const holder = inner === '.' ? folder : within(folder, inner)
    return tree
      .namesIn(holder)
      .flatMap((one) => (name.test(one) ? within(holder, one) : []))
      .find((path) => table === undefined || hasTable(tree, path, table))
  })
})

/** The path of the first of these config files that the folder holds. */
export function configIn(tree: Tree, folder: string, configFiles: readonly string[] = []): string | undefined {
  for (const configFile of configFiles) {
    const path = matchIn(tree, configFile)(folder)
    if (path) return path
  }
  return undefined
}

/** The config in this folder, or the nearest above it. */
export function nearestConfig(tree: Tree, from: string, configFiles?: readonly string[]): ConfigFile | undefined {
  for (const folder of upwardFrom(from)) {
    const path = configIn(tree, folder, configFiles)
    if (path) return { path, folder }
  }
  return undefined
}

/** The folder that a file of this path would govern, if it has the name of one of these config files. */
export function governedFolder(path: string, configFiles: readonly string[] = []): string | undefined {
  const [holder, fileName] = [folderOf(path), nameOf(path)]
  for (const configFile of configFiles) {
    const { inner, name } = patternOf(configFile)
    if (!name.test(fileName)) continue
    if (inner === '.') return holder
    if (`/${holder}`.endsWith(`/${inner}`)) return holder.slice(0, -inner.length - 1) || '.'
  }
  return undefined
}

/** The paths in the tree that have the name of one of these config files. One expression serves for a large tree. */
export function configCandidates(tree: Tree, configFiles: readonly string[]): string[] {
  if (configFiles.length === 0) return []
  const anyName = new RegExp(configFiles.map((one) => patternOf(one).name.source).join('|'))
  return tree.below('.').filter((path) => anyName.test(nameOf(path)))
}
