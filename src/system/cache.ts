import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import type * as z from 'zod'
import { writeAtomically } from './atomic-write.js'
import { MARKERS, makeHiddenFolder } from './cache-folder.js'
import { orNothing } from './files.js'
import { digest } from './hash.js'

/** Results by content. It never throws: what cannot be read is a miss, and what cannot be written is not kept. */
export interface Cache {
  /** Entries carry a checksum, so a key that names its format needs no schema. */
  get<T>(key: string, schema?: z.ZodType<T>): T | undefined
  set(key: string, value: unknown): void
  /** Drops the least recently used entries beyond the size limit. */
  prune(): void
}

export const NO_CACHE: Cache = { get: () => undefined, set: () => {}, prune: () => {} }

const MAX_CACHE_BYTES = 100 * 1024 * 1024
const BLOCK_BYTES = 4096

export function openCache(folder: string, maxBytes = MAX_CACHE_BYTES): Cache {
  const entries = join(folder, 'results-v1')
  const fileOf = (key: string): string => join(entries, digest(key))
  let written = false

  return {
    get: (key, schema) =>
      orNothing(() => {
        const content = readFileSync(fileOf(key), 'utf8')
        const body = content.slice(content.indexOf('\n') + 1)
        if (!content.startsWith(digest(key, body))) return undefined
        orNothing(() => utimesSync(fileOf(key), new Date(), new Date()))
        return schema ? schema.parse(JSON.parse(body)) : JSON.parse(body)
      }),
    set(key, value) {
      const body = JSON.stringify(value)
      if (!written) orNothing(() => makeHiddenFolder(entries))
      written = true
      orNothing(() => writeAtomically(fileOf(key), `${digest(key, body)}\n${body}`))
    },
    prune() {
      if (!written) return
      const files = (orNothing(() => readdirSync(entries)) ?? []).flatMap((name) => {
        const stat = orNothing(() => statSync(join(entries, name)))
        return stat && !(name in MARKERS) ? [{ name, bytes: Math.max(stat.size, BLOCK_BYTES), used: stat.mtimeMs }] : []
      })
      let total = 0
      for (const { name, bytes } of files.sort((a, b) => b.used - a.used)) {
        total += bytes
        if (total > maxBytes) orNothing(() => rmSync(join(entries, name)))
      }
    },
  }
}
