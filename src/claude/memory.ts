// Results by content, prompt and model: in the cache, and in what a pull request's last run handed on.

import type { Cache } from '../system/cache.js'
import { digest } from '../system/hash.js'
import { once } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import type { ReviewCheck } from '../types/check-names.js'
import {
  KEY_LENGTH,
  STORED_REVIEWS_VERSION,
  StoredFileReview,
  type StoredFinding,
  type StoredReviews,
} from '../types/stored-reviews.js'
import { distinctFlaws } from './duplicates.js'

const MAX_RESTS = 16

const short = (...parts: unknown[]): string =>
  Buffer.from(digest(...parts), 'hex')
    .toString('base64url')
    .slice(0, KEY_LENGTH)

const stampOf = async (head: Snapshot, path: string): Promise<string> => short(await head.fingerprint(path))

/** The first few of these files, each with its fingerprint. An absent file has one too, since it may appear. */
export async function restingOn(head: Snapshot, paths: readonly string[]): Promise<Record<string, string>> {
  const plausible = [...new Set(paths)].filter((path) => path.length <= 300 && !/^(\/|\.\.?(\/|$))/.test(path))
  const stamps = plausible.slice(0, MAX_RESTS).map(async (path) => [path, await stampOf(head, path)])
  return Object.fromEntries(await Promise.all(stamps))
}

async function isCurrent(head: Snapshot, { stale, rests = {} }: StoredFinding): Promise<boolean> {
  const same = await Promise.all(
    Object.entries(rests).map(async ([path, stamp]) => (await stampOf(head, path)) === stamp),
  )
  return !stale && same.every(Boolean)
}

export interface Recalled {
  /** Nothing about it is left to review. */
  done: boolean
  /** Those whose files are all as they were. No further review can take them back. */
  findings: StoredFinding[]
}

export interface Store {
  recall(key: string): Promise<Recalled>
  /** The blockers last known for a file, whatever its content was then. */
  blockersOf(path: string): StoredFinding[]
  /** Those of files that are gone. Their code may have moved. */
  strays(): Promise<StoredFinding[]>
  keep(result: StoredFileReview): void
}

const KEYS = new RegExp(`.{${KEY_LENGTH}}`, 'g')

export function openStore(head: Snapshot, cache: Cache, memory: StoredReviews): Store {
  const entries = memory.map(({ salt, clean, results }) => ({
    salt,
    clean: new Set(clean.match(KEYS)),
    results: new Map(results.map((result) => [result.key, result])),
  }))
  const remembered = memory.flatMap((entry) => entry.results)

  const blockersOf: Store['blockersOf'] = (path) => {
    const findings = remembered.flatMap((result) => (result.path === path ? result.findings : []))
    return distinctFlaws(findings.filter((finding) => finding.blocks))
  }

  function resultsFor(key: string): Pick<StoredFileReview, 'findings' | 'partial'>[] {
    const handedOn = entries.flatMap(({ salt, clean, results }) => {
      const name = short(salt, key)
      return clean.has(name) ? { findings: [] } : (results.get(name) ?? [])
    })
    return [...handedOn, cache.get(key, StoredFileReview) ?? []].flat()
  }

  return {
    async recall(key) {
      const findings = new Map<string, StoredFinding>()
      let done = false
      // Where the sources disagree, whatever any of them found stands.
      for (const result of resultsFor(key)) {
        const current = await Promise.all(result.findings.map((finding) => isCurrent(head, finding)))
        done ||= !result.partial && current.every(Boolean)
        for (const finding of result.findings.filter((_, index) => current[index])) {
          const name = digest(finding.path, finding.line, finding.quote, finding.rule, finding.severity)
          if (!findings.get(name)?.verdict) findings.set(name, { ...finding })
        }
      }
      return { done, findings: [...findings.values()] }
    },
    blockersOf,
    strays: once(async () => {
      const paths = [...new Set(remembered.map(({ path }) => path))]
      const sizes = await Promise.all(paths.map((path) => head.size(path)))
      const gone = paths.filter((_, index) => sizes[index] === undefined)
      return gone.flatMap((path) => blockersOf(path).filter((finding) => finding.path === path))
    }),
    keep: (result) => cache.set(result.key, result),
  }
}

/** The results in the compact form that is handed on. */
export function toMemory(check: ReviewCheck, all: readonly StoredFileReview[]): StoredReviews {
  const known = all.filter((result) => !result.partial || result.findings.length > 0)
  if (known.length === 0) return []
  // Keys this short could be made to collide, if an author could know the salt before choosing the content.
  const salt = short(known.map((result) => result.key))
  const named = known.map((result) => ({ ...result, key: short(salt, result.key) }))
  const clean = named.flatMap(({ key, findings }) => (findings.length === 0 ? [key] : [])).join('')
  return [
    { v: STORED_REVIEWS_VERSION, check, salt, clean, results: named.filter(({ findings }) => findings.length > 0) },
  ]
}
