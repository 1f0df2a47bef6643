// Finds the code that calls what a change edits or deletes, by name, so that the reviewer need not search for it.
import pLimit from 'p-limit'
import { isSource } from '../../../scanner/file-roles.js'
import { inTurns } from '../../../types/in-turns.js'
import { extensionOf, folderOf } from '../../../types/paths.js'
import { estimateTokens } from '../../prices.js'
import { deservesContext, showExcerpt } from './excerpts.js'
import { type Excerpt, type FileDiff, focusedRows, rowsAround } from './file-diff.js'
import { declaredName } from './functions.js'
import type { Reader } from './reader.js'

const MAX_NAMES = 20
const MAX_SEARCHED_FILES = 2000
const MAX_FILE_BYTES = 256 * 1024
/** A name that more files than this call is probably that of many functions. */
const MAX_FILES_FOR_A_NAME = 30
const MAX_CALLS_FOR_A_NAME = 5
const ROWS_AROUND_A_CALL = 5
const FILES_AT_ONCE = 64
const SHORTEST_NAME = 3

/** Extensions whose files call each other, by the first of them. */
const FAMILIES = [
  ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.vue', '.svelte'],
  ['.java', '.kt', '.scala', '.groovy'],
  ['.c', '.h', '.cc', '.cpp', '.hpp'],
]
const familyOf = (path: string): string =>
  FAMILIES.find((family) => family.includes(extensionOf(path)))?.[0] ?? extensionOf(path)

/** Functions that the base has too. Every caller of a new one is in the change already. */
async function changedNames(reader: Reader, excerpt: Excerpt): Promise<string[]> {
  const { path, file, rows } = excerpt.diff
  if (file?.status === 'added' || !isSource(path) || !deservesContext(path)) return []
  const changed = focusedRows(excerpt)
  const edited = (await reader.functions(path)).filter(({ start, end }) => {
    const isInside = ({ line }: { line: number }): boolean => line >= start && line <= end
    return changed.some(isInside) && rows.some((row) => row.mark === ' ' && isInside(row))
  })
  // An edited or deleted signature comes first, since it breaks callers most often.
  const signatures = changed.filter(({ mark, text }) => mark === '-' && !/^\s*[\w$.]+\(.*\)\s*$/.test(text))
  return [...signatures.map(({ text }) => declaredName(text)), ...edited.map(({ name }) => name)].filter(
    (name): name is string => name !== undefined && name.length >= SHORTEST_NAME,
  )
}

/** The files of the same language, those nearest to a changed one first. */
async function filesToSearch(reader: Reader, changed: readonly string[]): Promise<string[]> {
  const families = new Set(changed.map(familyOf))
  const folders = [...new Set(changed.map(folderOf))].map((folder) => folder.split('/'))
  const sharedDepth = (path: string): number => {
    const parts = folderOf(path).split('/')
    return Math.max(
      ...folders.map((folder) => [...folder, undefined].findIndex((part, at) => !part || part !== parts[at])),
    )
  }
  return [...(await reader.paths())]
    .filter((path) => families.has(familyOf(path)) && deservesContext(path))
    .map((path) => ({ path, depth: sharedDepth(path) }))
    .sort((a, b) => b.depth - a.depth)
    .slice(0, MAX_SEARCHED_FILES)
    .map(({ path }) => path)
}

/** Ruby needs no brackets for a call, and JSX writes one as a tag. */
const callOf = (name: string): RegExp => {
  const word = name.replaceAll('$', '\\$')
  return new RegExp(`(?<![\\w$])${word}\\s*[(<]|[.<]${word}(?![\\w$])`)
}

const COMMENT_OR_IMPORT = /^\s*(\/\/|#|\*|import\b|from\b|use\b)/

interface Call {
  diff: FileDiff
  index: number
}

async function callsOf(reader: Reader, name: string, paths: readonly string[]): Promise<Call[]> {
  const call = callOf(name)
  const calls: Call[][] = []
  for (const path of paths.slice(0, 2 * MAX_CALLS_FOR_A_NAME)) {
    const diff = await reader.diff(path)
    const declarations = new Set((await reader.functions(path)).flatMap((one) => (one.name === name ? one.start : [])))
    if (diff)
      calls.push(
        diff.rows.flatMap(({ mark, line, text }, index) =>
          mark === ' ' && !declarations.has(line) && call.test(text) && !COMMENT_OR_IMPORT.test(text)
            ? { diff, index }
            : [],
        ),
      )
  }
  return inTurns(calls).slice(0, MAX_CALLS_FOR_A_NAME)
}

/** Untouched calls of the changed functions, as many as fit. Empty with none. */
export async function showCallers(reader: Reader, excerpts: readonly Excerpt[], maxTokens: number): Promise<string> {
  if (maxTokens <= 0) return ''
  const namesByFile = await Promise.all(excerpts.map((excerpt) => changedNames(reader, excerpt)))
  const names = [...new Set(inTurns(namesByFile))].slice(0, MAX_NAMES)
  if (names.length === 0) return ''

  const { head } = reader.change
  const patterns = names.map(callOf)
  const changed = excerpts.filter((_, index) => namesByFile[index]?.length).map(({ diff }) => diff.path)
  const searched = await pLimit(FILES_AT_ONCE).map(await filesToSearch(reader, changed), async (path) => {
    const text = ((await head.size(path)) ?? 0) <= MAX_FILE_BYTES ? ((await head.text(path)) ?? '') : ''
    return { path, names: names.filter((name, index) => text.includes(name) && patterns[index]?.test(text)) }
  })
  const calls = names.map((name) => {
    const paths = searched.filter((file) => file.names.includes(name)).map(({ path }) => path)
    return callsOf(reader, name, paths.length > MAX_FILES_FOR_A_NAME ? [] : paths)
  })

  const shown = new Map<FileDiff, number[]>()
  let room = maxTokens
  for (const { diff, index } of inTurns(await Promise.all(calls))) {
    const line = diff.rows[index]?.line ?? 0
    const caller = (await reader.functions(diff.path)).findLast(({ start, end }) => start <= line && line <= end)
    const signature = diff.rows.findIndex((row) => row.line === caller?.start && row.mark !== '-')
    const focus = [...(signature < 0 ? [] : [signature]), ...rowsAround(diff, index, ROWS_AROUND_A_CALL)]
    const tokens = estimateTokens(JSON.stringify(showExcerpt({ diff, focus })))
    if (tokens > room) continue
    room -= tokens
    shown.set(diff, [...(shown.get(diff) ?? []), ...focus])
  }
  const files = [...shown].map(([diff, focus]) => showExcerpt({ diff, focus }))
  return files.length > 0 ? `<callers>\n${files.join('\n')}\n</callers>` : ''
}
