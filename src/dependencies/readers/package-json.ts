// package.json, and what the lockfiles of its four package managers have in common.
import { parseWith, tableOf } from '../../projects/documents.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Roots } from '../graph.js'
import { type DependencyFile, fromAddress, fromRegistry, PATH, type Package, type Source } from '../package.js'

const PUBLIC = /^registry\.(npmjs\.(org|com)|yarnpkg\.com)$/
const GIT = /^(git[+:@]|github:|gitlab:|bitbucket:|https:\/\/codeload\.|[\w.-]+\/[\w.-]+(#|$))|\.git(#|$)/
const EXACT = /^\d+\.\d+\.\d+([-+][\w.+-]*)?$/

/** `@a/b@1.0.0` as its name and the rest. */
export function splitAt(descriptor: string): [name: string, rest: string] {
  const at = descriptor.indexOf('@', 1)
  return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)]
}

/** Where a package comes from, by the address of its archive or by what stands in place of its version. */
export function sourceOf(address: string | undefined, name: string, version: string): Source | undefined {
  if (!address) return undefined
  if (/^((file|link|portal|workspace|patch|exec):|\.{0,2}\/)/.test(address)) return PATH
  if (GIT.test(address)) return fromAddress('git', address)
  if (!/^https?:/.test(address)) return undefined
  // An address on the public registry that holds another package's archive is no ordinary entry.
  const archive = address.replace(/%2f/gi, '/').replaceAll('%40', '@')
  const isOwn = archive.includes(`/${name}/`) && archive.includes(version)
  return isOwn && /\/(-|download)\//.test(archive) ? fromRegistry(address, PUBLIC) : fromAddress('url', address)
}

const entriesOf = (holder: unknown, ...keys: string[]): [string, unknown][] =>
  keys.flatMap((key) => Object.entries(tableOf(tableOf(holder)[key])))

export const productionNeeds = (holder: unknown): [string, unknown][] =>
  entriesOf(holder, 'dependencies', 'optionalDependencies')

/** For the package managers that install peers. */
export const namesNeededBy = (holder: unknown): string[] =>
  ['dependencies', 'optionalDependencies', 'peerDependencies'].flatMap((key) =>
    Object.keys(tableOf(tableOf(holder)[key])),
  )

/** `find` gives the key of the node that a name and a range lead to. */
export const rootsIn = (manifest: unknown, find: (name: string, range: unknown) => string | string[]): Roots => ({
  production: productionNeeds(manifest).flatMap(([name, range]) => find(name, range)),
  development: entriesOf(manifest, 'devDependencies').flatMap(([name, range]) => find(name, range)),
})

export const manifestAt = async ({ files }: DependencyFile, path: string): Promise<unknown> =>
  parseWith(JSON.parse, await files.text(path))

export const scopeOf = (name: string): string => /^@([^/]+)/.exec(name)?.[1] ?? ''

/** What `.npmrc` and `.yarnrc.yml` files say, by scope, with '' for all other packages. The first mention holds. */
export function registriesIn(text: string): Map<string, Source | undefined> {
  const named = [
    ...text.matchAll(/^(?:@([\w.-]+):)?registry\s*=\s*"?([^\s"]+)/gm),
    ...text.matchAll(/^(?: {2}"?([\w.-]+)"?:\r?\n(?: {4}.*\r?\n)*? {4})?npmRegistryServer:\s*["']?([^\s"']+)/gm),
  ]
  return new Map(named.reverse().map(([, scope = '', address = '']) => [scope, fromRegistry(address, PUBLIC)]))
}

/** Most lockfiles leave the registry to `.npmrc` or `.yarnrc.yml`. Gives each package the one that these name. */
export async function withRegistries({ path, files }: DependencyFile, packages: Package[]): Promise<Package[]> {
  const paths = upwardFrom(folderOf(path)).flatMap((at) => [within(at, '.npmrc'), within(at, '.yarnrc.yml')])
  const registries = registriesIn((await Promise.all(paths.map((one) => files.text(one)))).join('\n'))
  if (registries.size === 0) return packages
  return packages.map((one) => {
    const scope = scopeOf(one.name)
    return { ...one, source: one.source ?? registries.get(registries.has(scope) ? scope : '') }
  })
}

export function readPackageJson(file: DependencyFile): Promise<Package[]> {
  const manifest: unknown = JSON.parse(file.text)
  const declared = (entries: [string, unknown][], dev: boolean): Package[] =>
    entries.map(([key, range]) => {
      const [name, version] = /^npm:/.test(String(range)) ? splitAt(String(range).slice(4)) : [key, String(range)]
      const source = sourceOf(version, name, version)
      const isRange = !EXACT.test(version)
      return {
        name,
        version: source ? '' : version,
        isRange,
        direct: true,
        dev,
        source,
        at: ['ependencies"', `"${key}"`],
      }
    })
  return withRegistries(file, [
    ...declared(productionNeeds(manifest), false),
    ...declared(entriesOf(manifest, 'devDependencies'), true),
  ])
}
