// Divides a change into requests: by size, with related files together, and the riskiest first.

import { isSample } from '../../scanner/file-roles.js'
import { nameOf } from '../../types/paths.js'
import { estimateTokens } from '../prices.js'
import { tokensOf } from './context/excerpts.js'
import { changedRows, type Excerpt, type FileDiff, focusedRows, showRow } from './context/file-diff.js'

const MAX_CHUNK_TOKENS = 16_000
const MAX_BATCH_TOKENS = 24_000
const MAX_BATCH_FILES = 40
/** Splitting fewer changed rows than this would not help a request that was too long. */
const LEAST_ROWS_TO_HALVE = 20

/** The file's changed rows, in chunks that each fit one request. There is always at least one. */
export function chunksOf(diff: FileDiff): Excerpt[] {
  const chunks: number[][] = [[]]
  let tokens = 0
  for (const index of changedRows(diff)) {
    const row = diff.rows[index]
    const size = row ? estimateTokens(showRow(row)) : 0
    if (tokens + size > MAX_CHUNK_TOKENS) {
      chunks.push([])
      tokens = 0
    }
    chunks.at(-1)?.push(index)
    tokens += size
  }
  return chunks.map((focus) => ({ diff, focus }))
}

const inTwo = <T>(all: readonly T[]): T[][] => [all.slice(0, all.length >> 1), all.slice(all.length >> 1)]

/** Two smaller batches; none when it cannot usefully be made smaller. */
export function halvesOf<T extends Excerpt>(batch: readonly T[], withinFile: boolean): T[][] {
  const [only] = batch
  if (batch.length > 1) return inTwo(batch)
  if (!only || !withinFile || only.focus.length < LEAST_ROWS_TO_HALVE) return []
  return inTwo(only.focus).map((focus) => [{ ...only, focus }])
}

const SENSITIVE =
  /auth(?!or\b|ors\b)|login|run|token|passw|permission|polic|admin|secur|crypt|payment|billing|upload|middleware/i
const EXPOSED = /route|controller|handler|\bapi\b|views?\b|\.github\/workflows|dockerfile|migration/i
const DANGEROUS = /\b(exec|eval|spawn|system|query|execute|deserialize|pickle|redirect|innerHTML|req|request|params)\b/i

function riskOf(excerpt: Excerpt, flagged: ReadonlySet<string>): number {
  const { path } = excerpt.diff
  const rows = focusedRows(excerpt)
  const signs: [number, boolean][] = [
    [3, SENSITIVE.test(path)],
    [3, flagged.has(path)],
    [2, EXPOSED.test(path)],
    [2, rows.some((row) => row.mark === '-' && SENSITIVE.test(row.text))],
    [1, rows.some((row) => SENSITIVE.test(row.text))],
    [1, rows.some((row) => DANGEROUS.test(row.text))],
    [-8, isSample(path)],
  ]
  return signs.reduce((sum, [points, present]) => sum + (present ? points : 0), 0)
}

/** `cart` for cart.ts, cart.test.ts, test_cart.py and CartTest.java. */
const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/(?!^)\..*/, '')
    .replace(/^test_|_(test|spec)$|Tests?$/g, '')
    .toLowerCase()

const IMPORT = /^\s*(import|from|use|using|require|include|mod)\b|\brequire\(|\bfrom ['"]/
/** A name that more files than this share, such as `index`, relates none of them. */
const MAX_SAME_NAME = 3

/** For each excerpt, the others that share its name, that it imports, or that import it. */
export function relatedFiles<T extends Excerpt>(all: readonly T[]): Map<T, Set<T>> {
  const byStem = new Map<string, T[]>()
  for (const one of all) {
    const stem = stemOf(one.diff.path)
    byStem.set(stem, [...(byStem.get(stem) ?? []).slice(0, MAX_SAME_NAME), one])
  }
  const relatives = new Map(all.map((one) => [one, new Set<T>()]))
  for (const one of all) {
    const imports = one.diff.rows.slice(0, 200).filter((row) => IMPORT.test(row.text))
    const names = [stemOf(one.diff.path), ...imports.flatMap((row) => row.text.toLowerCase().match(/[\w-]+/g) ?? [])]
    for (const sameName of names.map((name) => byStem.get(name) ?? [])) {
      for (const other of sameName.length > MAX_SAME_NAME ? [] : sameName) {
        relatives.get(one)?.add(other)
        relatives.get(other)?.add(one)
      }
    }
  }
  return relatives
}

/** `flagged` are the paths in which the scanner found something. Equal risks keep their order, and so their folders. */
export function batchesOf<T extends Excerpt>(excerpts: readonly T[], flagged: ReadonlySet<string>): T[][] {
  const relatives = relatedFiles(excerpts)
  const waiting = new Map(
    excerpts
      .map((one) => ({ one, risk: riskOf(one, flagged) }))
      .sort((a, b) => b.risk - a.risk)
      .map(({ one }) => [one, tokensOf(one)]),
  )
  const fits = (files: number, tokens: number): boolean => files <= MAX_BATCH_FILES && tokens <= MAX_BATCH_TOKENS

  const batches: { members: T[]; tokens: number }[] = []
  for (const [first, size] of waiting) {
    const group = { members: [first], tokens: size }
    waiting.delete(first)
    for (const relative of relatives.get(first) ?? []) {
      const tokens = waiting.get(relative)
      if (tokens === undefined || !fits(group.members.length + 1, group.tokens + tokens)) continue
      group.members.push(relative)
      group.tokens += tokens
      waiting.delete(relative)
    }
    const last = batches.at(-1)
    if (last && fits(last.members.length + group.members.length, last.tokens + group.tokens)) {
      last.members.push(...group.members)
      last.tokens += group.tokens
    } else batches.push(group)
  }
  return batches.map((batch) => batch.members)
}
