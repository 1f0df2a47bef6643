import { type ParseError, parse } from 'jsonc-parser'
import { listOf, tableOf } from '../../projects/documents.js'
import { joinedRoots, type Node, packagesOf } from '../graph.js'
import { checksumsIn, fromAddress, type Reader, requireVersion } from '../package.js'
import { namesNeededBy, rootsIn, sourceOf, splitAt, withRegistries } from './package-json.js'

/** The last package of a key such as `a/@b/c`, which is `@b/c` as `a` has it. */
const LAST_NAME = /(^|\/)(@[^/]+\/)?[^/]+$/

export const readBun: Reader = (file) => {
  const errors: ParseError[] = []
  const lock = tableOf(parse(file.text, errors, { allowTrailingComma: true }))
  if (errors.length > 0) throw new Error('it is not valid JSON')
  requireVersion(lock.lockfileVersion, /^[0-3]$/)
  const entries = new Map(Object.entries(tableOf(lock.packages)))

  function find(from: string, name: string): string | string[] {
    for (let at = from; LAST_NAME.test(at); at = at.replace(LAST_NAME, ''))
      if (entries.has(`${at}/${name}`)) return `${at}/${name}`
    return entries.has(name) ? name : []
  }
  const nodes = new Map<string, Node>()
  for (const [key, entry] of entries) {
    // From a registry: the identity, the archive if that registry is not the usual one, the needs, the checksum.
    const [identity, ...rest] = listOf(entry)
    const [name, version] = splitAt(String(identity))
    if (version.startsWith('workspace:')) continue
    const info = tableOf(rest.find((part) => typeof part === 'object'))
    const archive = typeof rest[0] === 'string' ? rest[0] : undefined
    const source =
      archive === undefined
        ? (sourceOf(version, name, '\0') ?? fromAddress('url', version))
        : sourceOf(archive, name, version)
    nodes.set(key, {
      name,
      version: archive === undefined ? '' : version,
      source,
      checksums: archive === undefined ? [] : checksumsIn(rest[2]),
      // Bun runs the scripts of no other package.
      installScript: listOf(lock.trustedDependencies).includes(name),
      needs: namesNeededBy(info).flatMap((needed) => find(key, needed)),
      at: [`"${key}": [`],
    })
  }
  const members = Object.entries(tableOf(lock.workspaces)).map(([folder, member]) =>
    rootsIn(member, (name) => find(folder && String(tableOf(member).name), name)),
  )
  return withRegistries(file, packagesOf(nodes, joinedRoots(members)))
}
