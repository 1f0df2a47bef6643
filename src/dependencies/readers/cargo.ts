import { parse } from 'smol-toml'
import { listOf, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { type Node, packagesOf, rootsOf } from '../graph.js'
import {
  type DependencyFile,
  fromAddress,
  PATH,
  type Package,
  type Reader,
  requireVersion,
  type Source,
} from '../package.js'
import { declaredIn, namedBelow } from './beside.js'

const CRATES_IO =
  /^(registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io\/?)$/

export function readCargoToml({ text }: DependencyFile): Package[] {
  const manifest = parse(text)
  const holders = [manifest, manifest.workspace, ...Object.values(tableOf(manifest.target))]
  return ['dependencies', 'build-dependencies', 'dev-dependencies'].flatMap((table) =>
    holders.flatMap((holder) =>
      Object.entries(tableOf(valueAt(holder, table))).map(([key, value]): Package => {
        const { package: name = key, version = value, git, path, registry } = tableOf(value)
        const range = typeof version === 'string' ? version : ''
        const other: Source | undefined = registry ? { type: 'registry', location: String(registry) } : undefined
        return {
          name: String(name),
          version: range.replace(/^=\s*/, ''),
          isRange: !/^=\s*\d+\.\d+\.\d+[^,]*$/.test(range),
          direct: true,
          // A workspace's own table only offers versions to its members.
          dev: table === 'dev-dependencies' || holder === manifest.workspace,
          source: path ? PATH : git ? fromAddress('git', String(git)) : other,
          at: ['dependencies', key],
        }
      }),
    ),
  )
}

function sourceOf(source: string): Source | undefined {
  if (CRATES_IO.test(source)) return undefined
  const { location } = fromAddress('git', source.replace(/^\w+\+/, ''))
  return { type: source.startsWith('git+') ? 'git' : 'registry', location }
}

export const readCargo: Reader = async (file) => {
  const lock = parse(file.text)
  // The first two formats state no version.
  requireVersion(lock.version ?? (lock.package ? 2 : undefined), /^[234]$/)
  const entries = listOf(lock.package).map(tableOf)
  const versions = new Map(entries.map(({ name, version }) => [name, version]))
  /** A dependency names its version only where there are several. */
  const needsOf = ({ dependencies }: Record<string, unknown>): string[] =>
    stringsIn(dependencies).map((needed) => {
      const [name, version = versions.get(name)] = needed.split(' ')
      return `${name} ${version}`
    })
  const nodes = new Map<string, Node>()
  for (const entry of entries) {
    const [name, version, source] = [String(entry.name), String(entry.version), entry.source]
    if (typeof source !== 'string') continue
    const checksum = entry.checksum ?? valueAt(lock, 'metadata', `checksum ${name} ${version} (${source})`)
    const checksums = stringsIn(checksum).map((value) => ['sha256', value] as const)
    const at = [`\nname = "${name}"\nversion = "${version}"`]
    const key = `${name} ${version}`
    nodes.set(nodes.has(key) ? `${key} ${source}` : key, {
      name,
      version,
      source: sourceOf(source),
      checksums,
      needs: needsOf(entry),
      at,
    })
  }
  const declared = rootsOf(await declaredIn(file, await namedBelow(file, 'Cargo.toml'), readCargoToml))
  const devOnly = new Set(declared.development.filter((name) => !declared.production.includes(name)))
  const direct = entries.filter(({ source }) => !source).flatMap(needsOf)
  const production = direct.filter((key) => !devOnly.has(key.split(' ')[0] ?? ''))
  return packagesOf(nodes, { production, development: direct })
}
