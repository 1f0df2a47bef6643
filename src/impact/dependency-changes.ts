// The changes to dependencies that a person should decide on. All other updates are only counted.
import { broughtIn, type ComparedFile, compareDependencies } from '../dependencies/compare.js'
import type { Package } from '../dependencies/package.js'
import type { Change } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import { distinct, groupBy } from '../types/lists.js'
import { nameList } from '../types/name-list.js'
import { impactFinding } from './finding.js'

interface Note {
  kind: keyof typeof SENTENCES
  file: ComparedFile
  package: Package
  /** The package, as the sentence names it. */
  words: string
}

/** The check of the claim "no new dependency" knows the first by its first word. */
const SENTENCES = {
  added: (list: string, many: boolean) => `Adds the ${many ? 'dependencies' : 'dependency'} ${list}.`,
  major: (list: string, many: boolean) =>
    `Moves to ${many ? 'other major versions' : 'another major version'}: ${list}.`,
  script: (list: string, many: boolean) =>
    `Brings in ${many ? 'new install scripts' : 'a new install script'}: ${list}.`,
  source: (list: string) => `Takes ${list}.`,
}
const MAX_NAMED = 8
/** A first number from here up is a year or a date, which says nothing about compatibility. */
const FIRST_YEAR = 1900
/** Go puts each major version from 2 up in the module's name. */
const GO_MAJOR = /[/.]v\d+$/

/** Undefined for a range that is open upward, such as `>=2`. */
function majorOf({ version }: Package): number | undefined {
  const major = Number(/^(?:[\^~][>=]?\s*)?v?(\d+)(?!.*(\|| - ))/.exec(version)?.[1])
  return major < FIRST_YEAR ? major : undefined
}

/** A range in a manifest may stand for the same major version as the pin that replaces it. */
function movedFrom(one: Package, earlier: readonly Package[]): Package | undefined {
  const majors = earlier.map(majorOf)
  return majorOf(one) === undefined || majors.includes(undefined) || majors.includes(majorOf(one))
    ? undefined
    : earlier[0]
}

function notesOn(file: ComparedFile, one: Package, knownHosts: ReadonlySet<string | undefined>): Note[] {
  const earlier = file.before(one)
  const direct = earlier.filter((old) => old.direct)
  const stem = one.name.replace(GO_MAJOR, '')
  const namesakes =
    file.format.registry === 'go' && direct.length === 0
      ? file.allBefore.filter((old) => old.direct && old.name.replace(GO_MAJOR, '') === stem)
      : direct
  const old = one.direct ? movedFrom(one, namesakes) : undefined
  const use = one.dev ? ' (for development)' : ''
  const via = one.via ? ` (through ${one.via})` : ''
  const { source } = one
  const isKnown =
    source?.type === 'registry'
      ? knownHosts.has(source.location)
      : earlier.some((was) => was.source?.location === source?.location)
  // A package that was private and is now public may be a stranger's of the same name.
  const wentPublic =
    !source &&
    earlier.length > 0 &&
    earlier.every((was) => was.source?.type === 'registry' || was.source?.type === 'path')
  const words: Record<Note['kind'], string | false | undefined> = {
    added: one.direct && namesakes.length === 0 && `${`${one.name} ${one.version}`.trim()}${use}`,
    major: old && `${one.name} ${old.version} to ${one.version}${use}`,
    script: one.installScript && earlier.every((was) => was.installScript === false) && `${one.name}${via}`,
    source: (source ? !isKnown : wentPublic) && `${one.name}${via}`,
  }
  return (Object.keys(words) as Note['kind'][]).flatMap((kind) => {
    const said = words[kind]
    return said ? { kind, file, package: one, words: said } : []
  })
}

const placeOf = ({ source }: Package): string => source?.location ?? 'the public registry'

function findingOf(notes: readonly Note[]): RawFinding[] {
  const [first] = notes
  if (!first) return []
  const all = notes.map(({ words }) => words)
  const list = nameList(all, MAX_NAMED) + (first.kind === 'source' ? ` from ${placeOf(first.package)}` : '')
  return [
    impactFinding('dependency-change', {
      path: first.file.path,
      line: first.file.lineOf(first.package),
      message: SENTENCES[first.kind](list, all.length > 1),
      detail: all.length > MAX_NAMED ? all.join('\n') : undefined,
      anchor: JSON.stringify([first.kind, placeOf(first.package), notes.map((note) => note.package.name).sort()]),
    }),
  ]
}

export async function dependencyChanges(change: Change): Promise<{ findings: RawFinding[]; updates: number }> {
  const { files } = await compareDependencies(change)
  const own = files.filter(({ isSample, format }) => !isSample && format.role !== 'checksums')
  const notes = own.flatMap((file) => {
    const hosts = new Set(file.allBefore.map(({ source }) => source?.location))
    return file.packages
      .flatMap((one) => notesOn(file, one, hosts))
      .sort((a, b) => Number(a.package.dev) - Number(b.package.dev))
  })
  const keyOf = (file: ComparedFile, { name }: Package): string => `${file.format.registry} ${name}`
  const once = distinct(notes, (note) => [note.kind, keyOf(note.file, note.package)])
  const named = new Set(once.map((note) => keyOf(note.file, note.package)))
  const updated = new Set(own.flatMap((file) => broughtIn(file).map((one) => keyOf(file, one))))
  const groups = groupBy(
    once,
    ({ kind, file, package: one }) => `${kind} ${file.path} ${kind === 'source' && placeOf(one)}`,
  )
  return {
    findings: [...groups.values()].flatMap(findingOf),
    updates: [...updated].filter((key) => !named.has(key)).length,
  }
}
