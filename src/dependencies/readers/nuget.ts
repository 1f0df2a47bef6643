import { tableOf } from '../../projects/documents.js'
import { childrenAt, descendants, parseXml } from '../../system/xml.js'
import { type Node, packagesByName } from '../graph.js'
import { type Package, type Reader, requireVersion } from '../package.js'

const TEST_PROJECT = /(^|[./])(\w*tests?|specs?|benchmarks?)[./]/i

interface Entry {
  type: string
  resolved?: string
  contentHash?: string
  dependencies?: unknown
}

export const readNuget: Reader = ({ path, text }) => {
  const lock = tableOf(JSON.parse(text))
  requireVersion(lock.version, /^[123]$/)
  const entries = Object.values(tableOf(lock.dependencies))
    .flatMap((framework) => Object.entries(tableOf(framework) as Record<string, Entry>))
    .filter(([, { type }]) => type !== 'Project')
  const nodes = entries.map(
    ([name, { resolved = '', contentHash, dependencies }]): Node => ({
      name,
      version: resolved,
      checksums: contentHash ? [['sha512', contentHash]] : [],
      needs: Object.keys(tableOf(dependencies)),
      at: [`"${name}": {`],
    }),
  )
  const production = entries.flatMap(([name, { type }]) => (type === 'Direct' ? name : []))
  return packagesByName(nodes, { production, development: [] }).map((one) => ({ ...one, dev: TEST_PROJECT.test(path) }))
}

const REFERENCES = ['PackageReference', 'PackageVersion', 'GlobalPackageReference', 'package']

/** A project file, a central list of versions, or packages.config. NuGet takes the lowest version that is allowed. */
export const readMsbuild: Reader = ({ path, text }) => {
  const project = parseXml(text)
  const properties = new Map(
    descendants(project, 'PropertyGroup').flatMap(({ children }) =>
      children.map(({ name, text }) => [name, text] as const),
    ),
  )
  return REFERENCES.flatMap((kind) => descendants(project, kind)).flatMap((element): Package[] => {
    const value = (...names: string[]): string | undefined =>
      names.map((name) => element.attributes[name] ?? childrenAt(element, name)[0]?.text).find(Boolean)
    const name = value('Include', 'Update', 'id')
    const version = (value('VersionOverride', 'Version', 'version') ?? '')
      .replace(/\$\((\w+)\)/g, (whole, property) => properties.get(property) ?? whole)
      .replace(/^\[([^,]+)\]$/, '$1')
    const isPrivate = /^all$/i.test(value('PrivateAssets') ?? '') || value('developmentDependency') === 'true'
    const isRange = !/^\d[\w.+-]*$/.test(version)
    return name
      ? [{ name, version, isRange, direct: true, dev: isPrivate || TEST_PROJECT.test(path), at: [`"${name}"`] }]
      : []
  })
}
