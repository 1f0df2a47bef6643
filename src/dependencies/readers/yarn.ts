import { stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { matcher } from '../../system/globs.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import { joinedRoots, type Node, packagesOf } from '../graph.js'
import { checksumsIn, type DependencyFile, type Reader, requireVersion } from '../package.js'
import { namedBelow } from './beside.js'
import { manifestAt, productionNeeds, rootsIn, sourceOf, splitAt, withRegistries } from './package-json.js'

interface Entry {
  version?: string
  /** Yarn 1. */
  resolved?: string
  integrity?: string
  /** Later versions. */
  resolution?: string
  checksum?: string
  cacheKey?: string
}

type Entries = Record<string, Entry>

async function parseLock(text: string): Promise<Entries> {
  if (/^"?__metadata"?:/m.test(text)) {
    const { load, FAILSAFE_SCHEMA } = await import('js-yaml')
    const lock = load(text, { schema: FAILSAFE_SCHEMA }) as Entries
    requireVersion(lock.__metadata?.version, /^([4-9]|10)$/)
    return lock
  }
  // Node finds no named exports in this CommonJS file, while bundlers find no useful default.
  const module = await import('@yarnpkg/lockfile')
  // The parser loops for ever on a comment or a quoted string that is still open at the end. This line closes either.
  const { type, object } = (module.parse ?? module.default.parse)(`${text}\n# "\n`)
  if (type !== 'success') throw new Error('it has a merge conflict')
  if (Object.values(object).some((entry) => !tableOf(entry).version)) throw new Error('an entry has no version')
  return object
}

function identityOf(descriptor: string, entry: Entry, cacheKey?: string): Omit<Node, 'needs' | 'at'> {
  const { version = '', resolved, integrity, resolution, checksum } = entry
  const [alias, reference] = splitAt(resolution ?? descriptor)
  const [name] = /^npm:.+@/.test(reference) && !resolution ? splitAt(reference.slice(4)) : [alias]
  if (!resolution) {
    const sha1 = /\.tgz#(\w+)$/.exec(resolved ?? '')?.[1]
    const checksums = [...checksumsIn(integrity), ...(sha1 ? [['fragment', sha1] as const] : [])]
    return { name, version, source: sourceOf(resolved ?? reference, name, version), checksums }
  }
  const archive = new URLSearchParams(reference.split('::')[1]).get('__archiveUrl')
  // It is the checksum of Yarn's own archive, which differs with the cache key.
  const [value, kind = cacheKey] = checksum?.split('/').reverse() ?? []
  const checksums = value ? [[`cache ${kind}`, value] as const] : []
  return { name, version, source: sourceOf(archive ?? reference, name, version), checksums }
}

/** The lockfile does not tell what the workspace's members need for development only. */
async function manifestsOf(file: DependencyFile): Promise<unknown[]> {
  const folder = folderOf(file.path)
  const root = await manifestAt(file, within(folder, 'package.json'))
  const globs = stringsIn(valueAt(root, 'workspaces', 'packages') ?? valueAt(root, 'workspaces'))
  if (globs.length === 0) return [root]
  const isMember = matcher(globs.map((glob) => `${glob.replace(/\/$/, '')}/package.json`))
  const members = (await namedBelow(file, 'package.json')).filter((path) => isMember(relativeTo(folder, path)))
  return [root, ...(await Promise.all(members.map((path) => manifestAt(file, path))))]
}

export const readYarn: Reader = async (file) => {
  const { __metadata, ...entries } = await parseLock(file.text)
  const keys = new Map<string, string>()
  const firstKeys = new Map<Entry, string>()
  for (const [key, entry] of Object.entries(entries)) {
    // Yarn 1's parser gives one entry under each of its descriptors.
    if (!firstKeys.has(entry)) firstKeys.set(entry, key)
    for (const descriptor of key.split(', '))
      for (const known of [descriptor, splitAt(descriptor)[0]]) keys.set(known, firstKeys.get(entry) ?? key)
  }
  // `resolutions` and catalogs put another range in place of the one that was asked for.
  const find = (name: string, range: unknown): string | string[] =>
    keys.get(`${name}@${range}`) ?? keys.get(`${name}@npm:${range}`) ?? keys.get(name) ?? []
  const nodes = new Map<string, Node>()
  for (const [entry, key] of firstKeys) {
    if (entry.resolution?.includes('@workspace:')) continue
    const needs = productionNeeds(entry).flatMap(([name, range]) => find(name, range))
    const at = [key.startsWith('@') || __metadata || /[ :]/.test(key) ? `\n"${key}` : `\n${key}`]
    nodes.set(key, { ...identityOf(key, entry, __metadata?.cacheKey), needs, at })
  }
  const roots = joinedRoots((await manifestsOf(file)).map((manifest) => rootsIn(manifest, find)))
  return withRegistries(file, packagesOf(nodes, roots))
}
