// The packages that each changed lockfile or manifest names, on both sides of the change.
import { isSample } from '../scanner/file-roles.js'
import { type Change, type ChangedFile, isPresent, type Snapshot } from '../types/change.js'
import { firstCharacters } from '../types/excerpt.js'
import { messageOf } from '../types/input-error.js'
import { groupBy } from '../types/lists.js'
import { folderOf, isInside } from '../types/paths.js'
import { type Format, formatOf, isExcludedBySetting } from './files.js'
import type { Package } from './package.js'
import { READERS } from './readers/table.js'

export interface ComparedFile {
  path: string
  format: Format
  /** It belongs to tests, examples or docs. */
  isSample: boolean
  /** The head's packages, without those from a path. */
  packages: readonly Package[]
  /** What the base had: in this file, or in one that it takes over from. */
  allBefore: readonly Package[]
  /** Those of `allBefore` with this package's name. */
  before(one: Package): readonly Package[]
  lineOf(one: Package): number | undefined
}

export interface Comparison {
  files: ComparedFile[]
  unreadable: { path: string; reason: string }[]
}

interface Sides {
  file: ChangedFile
  format: Format
  text: string
  base: Package[]
  head: Package[]
}

export const MAX_LOCKFILE_BYTES = 32 * 1024 * 1024

/** With the blanks before it. pip takes a lone carriage return for one too. */
const LINE_END = /(?<![ \t])[ \t]*\r\n?|(?<![ \t])[ \t]+\n/g

async function read(files: Snapshot, path: string, isBase = false): Promise<{ text: string; packages: Package[] }> {
  const format = formatOf(path)
  if (!format) return { text: '', packages: [] }
  const reader = await READERS[format.name]()
  if (((await files.size(path)) ?? 0) > MAX_LOCKFILE_BYTES) throw new Error('it is larger than 32 MB')
  const text = (await files.text(path))?.replace(LINE_END, '\n')
  if (text === undefined) throw new Error('it is not a text file')
  return { text, packages: await reader({ path, text, files, isBase }) }
}

const causeOf = (error: unknown): string =>
  firstCharacters(messageOf(error).split('\n', 1)[0] ?? '', 120).replace(/\.$/, '')

/** A first lockfile adds no direct dependency that the manifests had declared already. */
async function declaredBelow(base: Snapshot, path: string, { registry }: Format): Promise<Package[]> {
  const manifests = (await base.paths()).filter((other) => {
    const format = isInside(other, folderOf(path)) ? formatOf(other) : undefined
    return format?.role === 'manifest' && format.registry === registry
  })
  const results = await Promise.allSettled(manifests.map((manifest) => read(base, manifest)))
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value.packages : []))
}

async function sidesOf({ base, head }: Change, file: ChangedFile, format: Format): Promise<Sides> {
  const failing = (side: string) => (error: unknown) => {
    throw new Error(`Its packages were not compared, as ${side} cannot be read: ${causeOf(error)}.`)
  }
  const now = isPresent(file) ? await read(head, file.path).catch(failing('it')) : { text: '', packages: [] }
  const sides = { file, format, text: now.text, head: now.packages }
  if (!base) return { ...sides, base: [] }
  if (file.oldPath === undefined)
    return { ...sides, base: format.role === 'lock' ? await declaredBelow(base, file.path, format) : [] }
  return { ...sides, base: (await read(base, file.oldPath, true).catch(failing("the base's version of it"))).packages }
}

function lineIn(text: string, needles: readonly string[]): number | undefined {
  const lined = `\n${text}`
  let at = 0
  for (const needle of needles) {
    at = lined.indexOf(needle, at)
    if (at < 0) return undefined
  }
  let line = 0
  for (let end = 0; end >= 0 && end <= at; end = lined.indexOf('\n', end + 1)) line++
  return line
}

function compared({ file: { path }, format, text, head }: Sides, all: readonly Sides[]): ComparedFile {
  // Packages move between the files of one folder, and from a deleted file to the one that replaces it.
  const related = all.filter(
    (other) =>
      other.format.registry === format.registry &&
      (other.format.role === 'checksums') === (format.role === 'checksums') &&
      (folderOf(other.file.path) === folderOf(path) || other.file.status === 'deleted'),
  )
  const allBefore = related.flatMap(({ base }) => base)
  const had = groupBy(allBefore, ({ name }) => name.toLowerCase())
  return {
    path,
    format,
    isSample: isSample(path),
    packages: head.filter(({ source }) => source?.type !== 'path'),
    allBefore,
    before: ({ name }) => had.get(name.toLowerCase()) ?? [],
    lineOf: ({ at }) => lineIn(text, at),
  }
}

async function compare(change: Change): Promise<Comparison> {
  const all: Sides[] = []
  const unreadable: Comparison['unreadable'] = []
  const isLocked = (path: string, { registry }: Format): boolean =>
    all.some(
      ({ file, format }) =>
        format.registry === registry &&
        format.role === 'lock' &&
        format.name !== 'requirements' &&
        isPresent(file) &&
        isInside(path, folderOf(file.path)),
    )
  for (const role of ['lock', 'checksums', 'manifest'])
    for (const file of change.files) {
      const format = formatOf(file.path)
      if (format?.role !== role || isExcludedBySetting(file) || (role === 'manifest' && isLocked(file.path, format)))
        continue
      try {
        if (file.kind === 'file') all.push(await sidesOf(change, file, format))
        else throw new Error('Its packages were not compared, as it is a link.')
      } catch (error) {
        if (file.status !== 'deleted') unreadable.push({ path: file.path, reason: messageOf(error) })
      }
    }
  return { files: all.filter(({ file }) => isPresent(file)).map((sides) => compared(sides, all)), unreadable }
}

const comparisons = new WeakMap<Change, Promise<Comparison>>()

/** Computed once for a change, since the security review and the impact check both need it. */
export function compareDependencies(change: Change): Promise<Comparison> {
  const comparison = comparisons.get(change) ?? compare(change)
  comparisons.set(change, comparison)
  return comparison
}

/** The packages at a version, or from a kind of source, that the base did not have. */
export const broughtIn = ({ packages, before }: ComparedFile): Package[] =>
  packages.filter(
    (one) => !before(one).some(({ version, source }) => version === one.version && source?.type === one.source?.type),
  )
