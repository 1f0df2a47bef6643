import { isSample } from '../scanner/file-roles.js'
import { digest } from '../system/hash.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import type { RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import { nameOf } from '../types/paths.js'
import { isMigration } from './files.js'
import { impactFinding, lineAt, phraseList } from './finding.js'
import { lossesIn } from './migration-losses.js'
import { forwardPart } from './migration-text.js'

/** A longer one is a dump of data. */
export const MAX_MIGRATION_LENGTH = 500_000
/** More edits than this are one sweep, and get one finding. */
const MAX_EDITS_NAMED = 3
const MAX_LOSSES_NAMED = 5
/** Prisma hides a dropped column in a copy of its table, and says so above the statements. */
const PRISMA_WARNING = /about to drop the column `(\w+)`/g

const IMPORT = /^[ \t]*(import\b.*|from \S+ import\b.*|use [\w\\]+.*;|declare\(strict_types.*|['"]use strict['"].*)$/gm

/** What a formatter or a sweep over imports leaves alone. */
const substanceOf = (path: string, text: string): string =>
  forwardPart(path, text)
    .replace(IMPORT, '')
    .replace(/(:|->)\s*(void|None)\b|[\s'"`,;()]/g, '')

function losses(path: string, text: string, baseText = ''): RawFinding[] {
  if (text.length > MAX_MIGRATION_LENGTH) {
    const message = 'Has a migration that is too long to read, so it may lose data.'
    return [impactFinding('migration', { path, message, anchor: digest(text) })]
  }
  const all = (source: string) => [
    ...lossesIn(forwardPart(path, source), nameOf(path)),
    ...[...source.matchAll(PRISMA_WARNING)].map(({ 1: name, index }) => ({ words: `drops the column ${name}`, index })),
  ]
  const old = new Set(all(baseText.slice(0, MAX_MIGRATION_LENGTH)).map(({ words }) => words))
  const found = distinct(all(text), ({ words }) => words).filter(({ words }) => !old.has(words))
  const said = found.map(({ words }) => words)
  const message = `The migration ${phraseList(said, MAX_LOSSES_NAMED)}.`
  return found
    .slice(0, 1)
    .map(({ index }) => impactFinding('migration', { path, line: lineAt(text, index), message, anchor: said.join() }))
}

/** Frameworks record which migrations have run by their names, so a new name is a new migration. */
const identityOf = (path: string): string =>
  path
    .split('/')
    .slice(/^(migration|up)\./.test(nameOf(path)) ? -2 : -1)
    .join('/')

async function findingsOn(change: Change, file: ChangedFile): Promise<{ lost: RawFinding[]; edit?: RawFinding }> {
  const { path, oldPath } = file
  const text = isPresent(file) ? ((await change.head.text(path)) ?? '') : ''
  const baseText = oldPath && isMigration(oldPath) ? await change.base?.text(oldPath) : undefined
  const isSame =
    baseText !== undefined &&
    text.length <= MAX_MIGRATION_LENGTH &&
    substanceOf(path, text) === substanceOf(path, baseText.slice(0, MAX_MIGRATION_LENGTH))
  const lost = isSame ? [] : losses(path, text, baseText)
  if (baseText === undefined || (isSame && identityOf(oldPath ?? '') === identityOf(path))) return { lost }
  const verb = file.status === 'deleted' ? 'Deletes' : isSame ? 'Renames' : 'Edits'
  const line = verb === 'Edits' ? (await change.hunks(file))[0]?.newStart : undefined
  const message = `${verb} a migration that the base has, and that databases may have run already.`
  return { lost, edit: impactFinding('migration', { path, line, message, anchor: digest(identityOf(path), text) }) }
}

export async function migrations(change: Change, files: readonly ChangedFile[]): Promise<RawFinding[]> {
  const own = files.filter(({ path, oldPath = path }) => (isMigration(path) || isMigration(oldPath)) && !isSample(path))
  const results = await Promise.all(own.map((file) => findingsOn(change, file)))
  const edits = results.flatMap(({ lost, edit }) => (edit && lost.length === 0 ? edit : []))
  // An edit that also loses data is one line for the reviewer.
  const lost = results.flatMap((result) =>
    result.lost.map((one) => (result.edit ? { ...one, message: `${result.edit.message} ${one.message}` } : one)),
  )
  if (edits.length <= MAX_EDITS_NAMED) return [...lost, ...edits]
  const sweep = impactFinding('migration', {
    path: edits[0]?.path,
    message: `Edits or deletes ${edits.length} migrations that the base has, and that databases may have run already.`,
    detail: edits.map(({ path }) => path).join('\n'),
    anchor: digest(edits.map(({ anchor }) => anchor)),
  })
  return [...lost, sweep]
}
