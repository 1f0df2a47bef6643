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

/** Keys are `/a/1.0.0_peers` in version 5, `/a@1.0.0(peers)` in 6, and `a@1.0.0(peers)` in 9. */
const identityOf = (key: string, format: number): string[] =>
  format < 6 ? (/^\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/.exec(key)?.slice(1) ?? []) : splitAt(key.replace(/^\/|\(.*/g, ''))

function packagesIn(document: unknown): Package[] {
  const lock = tableOf(document)
  requireVersion(lock.lockfileVersion, /^[569](\.\d+)?$/)
  const format = Number(lock.lockfileVersion)
  const packages = tableOf(lock.packages) as Record<string, Entry | undefined>
  const snapshots = format < 9 ? packages : tableOf(lock.snapshots)

  function find(name: string, reference: unknown): string | string[] {
    const version = String(tableOf(reference).version ?? reference)
    const keys = [`${name}@${version}`, `/${name}@${version}`, `/${name}/${version}`, version]
    return keys.find((key) => Object.hasOwn(snapshots, key)) ?? []
  }
  const keys = Object.keys(snapshots)
  const listed = new Set(keys.map((key) => key.replace(/\(.*/, '')))
  const unlisted = format < 9 ? [] : Object.keys(packages).filter((key) => !listed.has(key))
  const nodes = new Map(
    [...keys, ...unlisted].map((key): [string, Node] => {
      const own = format < 9 ? key : key.replace(/\(.*/, '')
      const [keyName = key, keyVersion = ''] = identityOf(key, format)
      const { name = keyName, version = keyVersion, resolution, requiresBuild } = packages[own] ?? {}
      const { integrity, tarball, repo, directory } = resolution ?? {}
      const node = {
        name,
        version,
        source: directory ? PATH : repo ? fromAddress('git', repo) : sourceOf(tarball, name, version),
        checksums: checksumsIn(integrity),
        installScript: format < 9 ? requiresBuild === 'true' : undefined,
        needs: productionNeeds(snapshots[key]).flatMap(([needed, reference]) => find(needed, reference)),
        at: ['\npackages:', `  ${own.startsWith('@') ? "'" : ''}${own}`],
      }
      return [key, node]
    }),
  )
  const importers = lock.importers ? Object.values(tableOf(lock.importers)) : [lock]
  return packagesOf(nodes, joinedRoots(importers.map((importer) => rootsIn(importer, find))))
}

/** Newer versions lock pnpm itself in a document of its own. */
export const readPnpm: Reader = (file) => {
  const documents = loadAll(file.text, { schema: FAILSAFE_SCHEMA })
  return withRegistries(file, (documents.length > 0 ? documents : [{}]).flatMap(packagesIn))
}
