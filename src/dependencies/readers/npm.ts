import { tableOf } from '../../projects/documents.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import { joinedRoots, type Node, packagesOf } from '../graph.js'
import { checksumsIn, type Reader, requireVersion } from '../package.js'
import { manifestAt, namesNeededBy, rootsIn, sourceOf, splitAt, withRegistries } from './package-json.js'

interface Entry {
  name?: string
  version?: string
  resolved?: string
  integrity?: string
  link?: boolean
  dev?: boolean
  hasInstallScript?: boolean
  requires?: unknown
  dependencies?: unknown
  peerDependencies?: unknown
}

const MODULES = 'node_modules/'

/** Version 1 nests its entries, and puts an alias or an address where the version would be. */
const flattened = (nested: unknown, prefix = ''): [string, Entry][] =>
  Object.entries(tableOf(nested) as Record<string, Entry>).flatMap(([key, entry]) => {
    const { version = '', resolved = version, requires } = entry
    const [name, exact] = version.startsWith('npm:') ? splitAt(version.slice(4)) : [key, version]
    const path = `${prefix}${MODULES}${key}`
    const own: Entry = { ...entry, name, version: exact, resolved, dependencies: requires }
    return [[path, own], ...flattened(entry.dependencies, `${path}/`)]
  })

const holderOf = (key: string): string => key.slice(0, Math.max(0, key.lastIndexOf(`/${MODULES}`)))

export const readNpm: Reader = async (file) => {
  const lock = tableOf(JSON.parse(file.text))
  requireVersion(lock.lockfileVersion, /^[123]$/)
  const isNested = lock.lockfileVersion === 1
  if (!isNested && !lock.packages) throw new Error('it has no list of packages')
  const entries = new Map(
    isNested ? flattened(lock.dependencies) : Object.entries(lock.packages as Record<string, Entry>),
  )
  if (isNested) entries.set('', tableOf(await manifestAt(file, within(folderOf(file.path), 'package.json'))))

  const holders = new Set([...entries.keys()].map(holderOf))
  /** As Node finds it: in the nearest node_modules. */
  function finderFor(from: string): (name: string) => string | string[] {
    const folders = upwardFrom(from || '.').filter((folder) => holders.has(folder))
    const prefixes = [...folders.map((folder) => `${folder}/${MODULES}`), MODULES]
    return (name) => prefixes.map((prefix) => prefix + name).find((key) => entries.has(key)) ?? []
  }
  const nodes = new Map<string, Node>()
  const members: [string, Entry][] = []
  for (const [key, entry] of entries) {
    if (!key.includes(MODULES)) members.push([key, entry])
    if (!key.includes(MODULES) || entry.link) continue
    const folder = key.slice(key.lastIndexOf(MODULES) + MODULES.length)
    const { name = folder, version = '' } = entry
    nodes.set(key, {
      name,
      version,
      dev: !!entry.dev,
      source: sourceOf(entry.resolved, name, version),
      checksums: checksumsIn(entry.integrity),
      installScript: isNested ? undefined : !!entry.hasInstallScript,
      needs: file.isBase ? [] : namesNeededBy(entry).flatMap(finderFor(key)),
      at: [isNested ? `"${folder}": {` : `"${key}"`],
    })
  }
  const roots = joinedRoots(members.map(([key, entry]) => rootsIn(entry, finderFor(key))))
  return withRegistries(file, packagesOf(nodes, roots))
}
