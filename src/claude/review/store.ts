// Earlier results, keyed by content, prompt and model. They come from the cache and from the pull request's comment.

import type { Cache } from '../../system/cache.js'
import { digest } from '../../system/hash.js'
import { once } from '../../system/once.js'
import type { Snapshot } from '../../types/change.js'
import type { ReviewCheck } from '../../types/check-names.js'
import {
  KEY_LENGTH,
  STORED_REVIEWS_VERSION,
  StoredFileReview,
  type StoredFinding,
  type StoredReviews,
} from '../../types/stored-reviews.js'

const MAX_DEPENDENCIES = 16

const shortHash = (...parts: unknown[]): string =>
  Buffer.from(digest(...parts), 'hex')
    .toString('base64url')
    .slice(0, KEY_LENGTH)

const fileHash = async (head: Snapshot, path: string): Promise<string> => shortHash(await head.fingerprint(path))

/** Hashes of the files that a finding depends on. An absent file has one too, since a later commit may add it. */
export async function hashDependencies(head: Snapshot, paths: readonly string[]): Promise<Record<string, string>> {
  const plausible = [...new Set(paths)].filter((path) => path.length <= 300 && !/^(\/|\.\.?(\/|$))/.test(path))
  const hashes = plausible.slice(0, MAX_DEPENDENCIES).map(async (path) => [path, await fileHash(head, path)])
  return Object.fromEntries(await Promise.all(hashes))
}

/** Whether the files that a finding depends on are as they were. */
export async function isCurrent(head: Snapshot, { rests: dependencyHashes = {} }: StoredFinding): Promise<boolean> {
  const same = await Promise.all(
    Object.entries(dependencyHashes).map(async ([path, hash]) => (await fileHash(head, path)) === hash),
  )
  return same.every(Boolean)
}

interface StoredChunk {
  /** The chunk needs no new review. */
  done: boolean
  /** Findings whose files have not changed. A new review cannot withdraw them. */
  findings: StoredFinding[]
}

export interface ReviewStore {
  load(key: string): Promise<StoredChunk>
  /** The blockers and likely bugs last known for a file, whatever its content was then. */
  findingsOf(path: string): StoredFinding[]
  /** Their code may have moved to another file. */
  findingsOfRemovedFiles(): Promise<StoredFinding[]>
  save(result: StoredFileReview): void
}

const KEYS = new RegExp(`.{${KEY_LENGTH}}`, 'g')

export function openReviewStore(head: Snapshot, cache: Cache, stored: StoredReviews, secret: string): ReviewStore {
  const entries = stored.map(({ salt, clean, results }) => ({
    salt,
    clean: new Set(clean.match(KEYS)),
    results: new Map(results.map((result) => [result.key, result])),
  }))
  const storedResults = stored.flatMap((entry) => entry.results)

  const findingsOf: ReviewStore['findingsOf'] = (path) => {
    const findings = storedResults.flatMap((result) => (result.path === path ? result.findings : []))
    return findings.filter((one) => one.blocks || (one.severity !== 'low' && one.verdict !== 'rejected'))
  }

  function resultsFor(key: string): Pick<StoredFileReview, 'findings' | 'partial'>[] {
    const fromComment = entries.flatMap(({ salt, clean, results }) => {
      const name = shortHash(secret, salt, key)
      return clean.has(name) ? { findings: [] } : (results.get(name) ?? [])
    })
    return [...fromComment, cache.get(key, StoredFileReview) ?? []].flat()
  }

  return {
    async load(key) {
      const findings = new Map<string, StoredFinding>()
      let done = false
      // Where the cache and the comment disagree, a finding in either one counts.
      for (const result of resultsFor(key)) {
        const current = await Promise.all(result.findings.map((finding) => !finding.stale && isCurrent(head, finding)))
        done ||= !result.partial && current.every(Boolean)
        for (const finding of result.findings.filter((_, index) => current[index])) {
          const name = digest(finding.path, finding.line, finding.quote, finding.rule, finding.severity)
          if (!findings.get(name)?.verdict) findings.set(name, { ...finding })
        }
      }
      return { done, findings: [...findings.values()] }
    },
    findingsOf,
    findingsOfRemovedFiles: once(async () => {
      const paths = [...new Set(storedResults.map(({ path }) => path))]
      const sizes = await Promise.all(paths.map((path) => head.size(path)))
      const gone = paths.filter((_, index) => sizes[index] === undefined)
      return gone.flatMap((path) => findingsOf(path).filter((finding) => finding.path === path))
    }),
    save: (result) => cache.set(result.key, result),
  }
}

/**
 * The results in the compact form that the comment stores. Their keys are hashed with `secret`, the API key, so that
 * someone who can edit the comment cannot mark other content as reviewed.
 */
export function toStoredReviews(check: ReviewCheck, all: readonly StoredFileReview[], secret: string): StoredReviews {
  const known = all.filter((result) => !result.partial || result.findings.length > 0)
  if (known.length === 0) return []
  // Keys this short could be made to collide, if an author could know the salt before choosing the content.
  const salt = shortHash(known.map((result) => result.key))
  const named = known.map((result) => ({ ...result, key: shortHash(secret, salt, result.key) }))
  const clean = named.flatMap(({ key, findings }) => (findings.length === 0 ? [key] : [])).join('')
  return [
    { v: STORED_REVIEWS_VERSION, check, salt, clean, results: named.filter(({ findings }) => findings.length > 0) },
  ]
}
