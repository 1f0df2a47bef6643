// The one list that every reader gives.
import type { Snapshot } from '../types/change.js'

/** Where a package comes from, if not from its language's public registry. */
export interface Source {
  /** `registry` is a private one, or a mirror. */
  type: 'registry' | 'git' | 'url' | 'path'
  /** A registry's host, or an address without its commit or credentials. */
  location: string
}

export interface Package {
  /** As its registry compares names. */
  name: string
  version: string
  /** `version` is the range that a manifest allows, or is empty. */
  isRange?: boolean
  direct: boolean
  /** Only development needs it. */
  dev: boolean
  source?: Source
  /** Each as `[kind, value]`. Only those of one kind can be compared. */
  checksums?: readonly (readonly [string, string])[]
  /** Undefined where the format does not say. */
  installScript?: boolean
  /** The direct dependency that brings an indirect one in. */
  via?: string
  /** Texts that lead to its line, each the next one after the one before. */
  at: readonly string[]
}

export interface DependencyFile {
  path: string
  text: string
  /** Of the base only versions, sources, checksums and `direct` matter, so a reader may skip the graph. */
  isBase?: boolean
  /** The side of the change that it is on. */
  files: Pick<Snapshot, 'paths' | 'text'>
}

/** Throws when the file cannot be read: it must never be taken for an empty one. */
export type Reader = (file: DependencyFile) => Package[] | Promise<Package[]>

/** For the file at this path, gives a function that says why a package may be private. */
export type PrivateTest = (
  path: string,
  files: DependencyFile['files'],
) => Promise<(one: Package) => string | undefined>

export const notPublic = (host: string): string => `${host} is not the public registry`

export const PATH: Source = { type: 'path', location: '' }

const withoutCredentials = (address: string): string => address.replace(/\/\/[^/@]*@/, '//')

export const fromAddress = (type: 'git' | 'url', address: string): Source => ({
  type,
  location: withoutCredentials(address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/, ''),
})

export const hostOf = (address: string): string => /\/\/([^/]+)/.exec(withoutCredentials(address))?.[1] ?? address

/** Undefined when the address is that of the public registry. */
export const fromRegistry = (address: string, isPublic: RegExp): Source | undefined =>
  isPublic.test(hostOf(address)) ? undefined : { type: 'registry', location: hostOf(address) }

/** `sha512-…` or `sha256:…`, several of them apart by spaces. `file` tells the files of one release apart. */
export function checksumsIn(text: unknown, file = ''): [string, string][] {
  if (typeof text !== 'string') return []
  return text.split(' ').flatMap((one): [string, string][] => {
    const at = one.search(/[-:=]/)
    return at > 0 ? [[one.slice(0, at) + file, one.slice(at + 1)]] : []
  })
}

export function requireVersion(version: unknown, known: RegExp): void {
  if (version === undefined) throw new Error('it does not state its format version')
  if (!known.test(String(version))) throw new Error(`its format version, ${String(version).slice(0, 20)}, is unknown`)
}
