// Claude's search tool. It shows enough around each hit that the next turn need not read the file.
import { isSource } from '../../../scanner/file-roles.js'
import { deservesContext, showExcerpt } from './excerpts.js'
import { type FileDiff, rowsAround } from './file-diff.js'
import type { Reader } from './reader.js'

const ROWS_AROUND_A_HIT = 4
const MAX_DECLARATION_ROWS = 60
const MAX_HITS_A_FILE = 8
/** Past this, a file's hits are listed with no lines around them. */
const CONTEXT_CHARACTERS = 10_000
const MAX_CHARACTERS = 14_000
const MAX_SEARCHED_BYTES = 1024 * 1024
const FILES_AT_ONCE = 64

interface Hits {
  diff: FileDiff
  /** Indexes of rows. */
  rows: number[]
}

async function hitsIn(reader: Reader, path: string, wanted: string): Promise<Hits | undefined> {
  const { head } = reader.change
  if (((await head.size(path)) ?? 0) > MAX_SEARCHED_BYTES) return undefined
  if (!(await head.text(path))?.toLowerCase().includes(wanted)) return undefined
  // Matched again once masked, or searching could spell a credential out.
  const diff = await reader.diff(path)
  const rows = diff?.rows.flatMap(({ mark, text }, at) =>
    mark !== '-' && text.toLowerCase().includes(wanted) ? at : [],
  )
  return diff && rows?.length ? { diff, rows } : undefined
}

async function withContext(reader: Reader, { diff, rows }: Hits, wanted: string): Promise<string> {
  const declared = (await reader.functions(diff.path)).filter(
    ({ name }) => name && wanted.match(/[\w$]+/g)?.includes(name.toLowerCase()),
  )
  const bodies = declared
    .slice(0, 2)
    .flatMap(({ start, end }) =>
      diff.rows.flatMap(({ line }, at) => (line >= start && line <= end ? at : [])).slice(0, MAX_DECLARATION_ROWS),
    )
  const focus = rows.slice(0, MAX_HITS_A_FILE)
  return showExcerpt(
    { diff, focus },
    new Set([...focus.flatMap((at) => rowsAround(diff, at, ROWS_AROUND_A_HIT)), ...bodies]),
  )
}

/** Deployed code, then its configuration and templates, then tests and docs. */
const orderOf = (path: string): number => (deservesContext(path) ? 0 : 2) + (isSource(path) ? 0 : 1)

export async function searchFiles(
  reader: Reader,
  paths: readonly string[],
  text: string,
  signal: AbortSignal,
): Promise<{ text: string; matched: string[] }> {
  const wanted = text.toLowerCase()
  const ordered = paths.map((path) => ({ path, order: orderOf(path) })).sort((a, b) => a.order - b.order)
  const matched: string[] = []
  let found = ''
  for (let at = 0; at < ordered.length && !signal.aborted; at += FILES_AT_ONCE) {
    const some = await Promise.all(
      ordered.slice(at, at + FILES_AT_ONCE).map(({ path }) => hitsIn(reader, path, wanted)),
    )
    for (const hits of some.filter((one) => one !== undefined)) {
      if (found.length >= MAX_CHARACTERS)
        return { text: `${found}(More files match. Narrow the text or the path.)`, matched }
      const { diff, rows } = hits
      const hasRoom = found.length < CONTEXT_CHARACTERS && deservesContext(diff.path)
      const shown = hasRoom
        ? await withContext(reader, hits, wanted)
        : showExcerpt({ diff, focus: rows.slice(0, MAX_HITS_A_FILE) })
      found += `${shown}\n${rows.length > MAX_HITS_A_FILE ? `(${rows.length - MAX_HITS_A_FILE} more hits in this file)\n` : ''}`
      matched.push(diff.path)
    }
  }
  return { text: found.trimEnd() || `No match in ${paths.length} files.`, matched }
}
