// The lockfiles of uv, Poetry and PDM: each is TOML with a table for every package.
import { parse } from 'smol-toml'
import { listOf, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { packageName } from '../../projects/python/declarations.js'
import { nameOf } from '../../types/paths.js'
import { joinedRoots, type Node, packagesByName, rootsOf } from '../graph.js'
import { checksumsIn, fromAddress, fromRegistry, PATH, type Reader, requireVersion, type Source } from '../package.js'
import { declaredBeside } from './beside.js'
import { FOR_DEVELOPMENT, PYPI, readPyproject } from './requirements.js'

type Table = Record<string, unknown>

const tablesIn = (list: unknown): Table[] => listOf(list).map(tableOf)

/** `archives` have a `hash`, and a `file` or a `url`. */
const nodeOf = (entry: Table, source: Source | undefined, archives: unknown, needs: readonly string[]): Node => ({
  name: packageName(String(entry.name)),
  version: String(entry.version ?? ''),
  source,
  checksums: tablesIn(archives).flatMap(({ hash, file, url }) => checksumsIn(hash, nameOf(String(file ?? url)))),
  needs: needs.map(packageName),
  at: [`\nname = "${entry.name}"\nversion = "${entry.version}"`],
})

/** Lockfiles say `git`, `url` or `registry` with an address, and anything else for a path. */
function sourceIn({ git, url, registry }: Table, otherwise?: Source): Source | undefined {
  if (git) return fromAddress('git', String(git))
  if (url) return fromAddress('url', String(url))
  return registry ? fromRegistry(String(registry), PYPI) : otherwise
}

export const readUv: Reader = ({ text }) => {
  const lock = parse(text)
  requireVersion(lock.version, /^1$/)
  const names = (...lists: unknown[]): string[] => tablesIn(lists.flat()).flatMap(({ name }) => stringsIn(name))
  const extras = (entry: Table): [string, unknown][] => Object.entries(tableOf(entry['optional-dependencies']))
  const isMember = ({ source }: Table): boolean => !!(valueAt(source, 'editable') ?? valueAt(source, 'virtual'))
  const entries = tablesIn(lock.package)
  const nodes = entries
    .filter((entry) => !isMember(entry))
    .map((entry) => {
      const needs = names(entry.dependencies, ...extras(entry).map(([, list]) => list))
      return nodeOf(entry, sourceIn(tableOf(entry.source), PATH), [entry.sdist, entry.wheels].flat(), needs)
    })
  const roots = entries.filter(isMember).map((entry) => {
    const extrasFor = (dev: boolean): unknown[] =>
      extras(entry).flatMap(([extra, list]) => (FOR_DEVELOPMENT.test(extra) === dev ? list : []))
    return {
      production: names(entry.dependencies, extrasFor(false)),
      development: names(...Object.values(tableOf(entry['dev-dependencies'])), extrasFor(true)),
    }
  })
  return packagesByName(nodes, joinedRoots(roots))
}

export const readPoetry: Reader = async (file) => {
  const lock = parse(file.text)
  requireVersion(valueAt(lock, 'metadata', 'lock-version'), /^[12]\.\d+$/)
  const nodes = tablesIn(lock.package).map((entry) => {
    const { type, url } = tableOf(entry.source)
    const source = type ? sourceIn({ [type === 'legacy' ? 'registry' : String(type)]: url }, PATH) : undefined
    const archives = entry.files ?? valueAt(lock, 'metadata', 'files', String(entry.name))
    return nodeOf(entry, source, archives, Object.keys(tableOf(entry.dependencies)))
  })
  return packagesByName(nodes, rootsOf(await declaredBeside(file, 'pyproject.toml', readPyproject)))
}

export const readPdm: Reader = async (file) => {
  const lock = parse(file.text)
  requireVersion(valueAt(lock, 'metadata', 'lock_version'), /^4\.[\d.]+$/)
  const nodes = tablesIn(lock.package).map((entry) =>
    nodeOf(entry, sourceIn(entry, entry.path ? PATH : undefined), entry.files, stringsIn(entry.dependencies)),
  )
  return packagesByName(nodes, rootsOf(await declaredBeside(file, 'pyproject.toml', readPyproject)))
}
