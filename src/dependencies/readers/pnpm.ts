// js-yaml reads a lockfile of megabytes many times faster than the `yaml` package does.
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml'
import { tableOf } from '../../projects/documents.js'
import { joinedRoots, type Node, packagesOf } from '../graph.js'
import { checksumsIn, fromAddress, PATH, type Package, type Reader, requireVersion } from '../package.js'
import { productionNeeds, rootsIn, sourceOf, splitAt, withRegistries } from './package-json.js'

interface Entry {
  name?: string
  version?: string
  requiresBuild?: string
  resolution?: { integrity?: string; tarball?: string; repo?: string; directory?: string }
}

/** The graph, which is half of the file. */
const SNAPSHOTS = /^snapshots:\n[\s\S]*?(?=^\S|$(?![\s\S]))/gm

/** Keys are `/a/1.0.0_peers` in version 5, `/a@1.0.0(peers)` in 6, and `a@1.0.0(peers)` in 9. */
const identityOf = (key: string, format: number): string[] =>
  format < 6 ? (/^\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/.exec(key)?.slice(1) ?? []) : splitAt(key.replace(/^\/|\(.*/g, ''))

function packagesIn(document: unknown): Package[] {
  const lock = tableOf(document)
  requireVersion(lock.lockfileVersion, /^[569](\.\d+)?$/)
  const format = Number(lock.lockfileVersion)
  const packages = tableOf(lock.packages) as Record<string, Entry | undefined>
  const snapshots = format < 9 ? packages : tableOf(lock.snapshots)

  // Version 9 has a snapshot for each set of peers that a package meets. A package with none stands for itself.
  const packageKey = (key: string): string => (format < 9 ? key : key.replace(/\(.*/, ''))
  const keys = new Set(Object.keys(snapshots))
  const withSnapshot = new Set(Array.from(keys, packageKey))
  for (const key of Object.keys(packages)) if (!withSnapshot.has(key)) keys.add(key)

  function find(name: string, reference: unknown): string | string[] {
    const version = String(tableOf(reference).version ?? reference)
    const spellings =
      format < 9 ? [`/${name}@${version}`, `/${name}/${version}`, version] : [`${name}@${version}`, version]
    return spellings.find((key) => keys.has(key)) ?? spellings.map(packageKey).find((key) => keys.has(key)) ?? []
  }
  const nodes = new Map<string, Node>()
  for (const key of keys) {
    const own = packageKey(key)
    const [keyName = key, keyVersion = ''] = identityOf(own, format)
    const { name = keyName, version = keyVersion, resolution, requiresBuild } = packages[own] ?? {}
    const { integrity, tarball, repo, directory } = resolution ?? {}
    nodes.set(key, {
      name,
      version,
      source: directory ? PATH : repo ? fromAddress('git', repo) : sourceOf(tarball, name, version),
      checksums: checksumsIn(integrity),
      installScript: format < 9 ? requiresBuild === 'true' : undefined,
      needs: productionNeeds(snapshots[key]).flatMap(([needed, reference]) => find(needed, reference)),
      at: ['\npackages:', `  ${own.startsWith('@') ? "'" : ''}${own}`],
    })
  }
  const importers = lock.importers ? Object.values(tableOf(lock.importers)) : [lock]
  return packagesOf(nodes, joinedRoots(importers.map((importer) => rootsIn(importer, find))))
}

/** Newer versions lock pnpm itself in a document of its own. */
export const readPnpm: Reader = (file) => {
  const documents = loadAll(file.isBase ? file.text.replace(SNAPSHOTS, '') : file.text, { schema: FAILSAFE_SCHEMA })
  return withRegistries(file, (documents.length > 0 ? documents : [{}]).flatMap(packagesIn))
}
