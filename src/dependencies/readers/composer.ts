import { listOf, tableOf } from '../../projects/documents.js'
import { type Node, packagesByName, rootsOf } from '../graph.js'
import {
  type DependencyFile,
  fromAddress,
  fromRegistry,
  PATH,
  type Package,
  type Reader,
  type Source,
} from '../package.js'
import { declaredBeside } from './beside.js'

interface Entry {
  name: string
  version: string
  type?: string
  source?: { url: string; reference?: string }
  dist?: { type: string; url: string; shasum?: string }
  require?: unknown
  'notification-url'?: string
}

export function readComposerJson({ text }: DependencyFile): Package[] {
  const manifest = tableOf(JSON.parse(text))
  return ['require', 'require-dev'].flatMap((key) =>
    Object.entries(tableOf(manifest[key]))
      // A name with no vendor is PHP itself, or one of its extensions.
      .filter(([name]) => name.includes('/'))
      .map(([name, range]) => ({
        name: name.toLowerCase(),
        version: String(range).replace(/^v/, ''),
        isRange: !/^v?\d+(\.\d+){2,}$/.test(String(range)),
        direct: true,
        dev: key === 'require-dev',
        at: [`"${name}"`],
      })),
  )
}

/** A registry asks to be told of downloads, which is the only trace of it in the lockfile. */
function sourceOf({ source, dist, 'notification-url': registry }: Entry): Source | undefined {
  if (registry) return fromRegistry(registry, /^(repo\.)?packagist\.org$/)
  if (dist?.type === 'path') return PATH
  return source ? fromAddress('git', source.url) : dist && fromAddress('url', dist.url)
}

function nodeOf(entry: Entry, dev: boolean): Node {
  const { name, version, type, source, dist } = entry
  // Most archives have no checksum. A release's commit stands in for it, while a branch's may move.
  const commit = /^dev-|-dev$/.test(version) ? undefined : source?.reference
  const checksums = Object.entries({ sha1: dist?.shasum, commit }).flatMap(([kind, value]) =>
    value ? [[kind, value] as const] : [],
  )
  return {
    name: name.toLowerCase(),
    version: version.replace(/^v/, ''),
    dev,
    source: sourceOf(entry),
    checksums,
    installScript: type === 'composer-plugin',
    needs: Object.keys(tableOf(entry.require)),
    at: [`"name": "${name}"`],
  }
}

export const readComposer: Reader = async (file) => {
  const lock = tableOf(JSON.parse(file.text))
  if (!Array.isArray(lock.packages)) throw new Error('it has no list of packages')
  const nodes = ['packages', 'packages-dev'].flatMap((key) =>
    listOf(lock[key]).map((entry) => nodeOf(entry as Entry, key === 'packages-dev')),
  )
  return packagesByName(nodes, rootsOf(await declaredBeside(file, 'composer.json', readComposerJson)))
}
