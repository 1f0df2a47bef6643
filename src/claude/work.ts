// What a review has to do: each changed file in parts, with what is already known about each.
import pLimit from 'p-limit'
import { digest } from '../system/hash.js'
import { type ChangedFile, MAX_FILE_BYTES } from '../types/change.js'
import type { FileReceipt } from '../types/report.js'
import { STORED_REVIEWS_VERSION, type StoredFileReview, type StoredFinding } from '../types/stored-reviews.js'
import { describePlace, locate } from './evidence.js'
import { asSentence, type Failure } from './failure.js'
import type { Excerpt } from './file-diff.js'
import type { Guideline } from './guidelines.js'
import type { Store } from './memory.js'
import { prompts } from './prompts.js'
import type { Reader } from './reader.js'
import { REVIEW_SCHEMA, VERDICT_SCHEMA } from './replies.js'
import { exclusionOf } from './scope.js'
import type { Session } from './session.js'
import { partsOf } from './splitting.js'

/** One part of one file, and how its review stands. */
export interface Part {
  key: string
  excerpt: Excerpt
  status: 'open' | 'reviewed' | 'reused'
  /** Why it is still open. */
  failure?: Failure
  findings: StoredFinding[]
  /** The file's blockers from before the code last changed. They stand until the part has been reviewed again. */
  earlier: StoredFinding[]
}

/** A part in a request: all of its rows, or some, when all were too long. */
export type Item = Excerpt & { part: Part }

export interface FileWork {
  path: string
  /** Set when the file is not sent at all. */
  receipt?: FileReceipt
  parts: Part[]
  guidelines: Guideline[]
}

const FILES_AT_ONCE = 32

async function whyUnread({ change }: Reader, { path, oldPath, status }: ChangedFile): Promise<FileReceipt> {
  const deleted = status === 'deleted'
  const size = await (deleted ? change.base?.size(oldPath ?? path) : change.head.size(path))
  if (size === undefined)
    return deleted
      ? { path, status: 'excluded', reason: 'It is deleted, and no earlier version is at hand.' }
      : { path, status: 'failed', reason: 'It could not be read.' }
  if (size <= MAX_FILE_BYTES || deleted) return { path, status: 'excluded', reason: 'It is a binary file.' }
  return { path, status: 'failed', reason: `It is over ${MAX_FILE_BYTES >> 20} MB: list it in exclude.` }
}

/** Those whose quote is still there, at its new line. */
async function relocated(reader: Reader, findings: readonly StoredFinding[]): Promise<StoredFinding[]> {
  const moved = findings.map(async ({ suggestion, line, end_line, ...finding }) => {
    const diff = await reader.diff(finding.path)
    const place = diff && locate(diff, finding.quote, line ?? 1)
    return place ? [{ ...finding, ...describePlace(place), stale: true as const }] : []
  })
  return (await Promise.all(moved)).flat()
}

export function planWork(
  { reader, check, model }: Pick<Session, 'reader' | 'check' | 'model'>,
  store: Store,
  guidelinesFor: (path: string) => Promise<Guideline[]>,
): Promise<FileWork[]> {
  const { head, base, files } = reader.change
  // The title and body are no part of a key: editing them must not buy another verdict.
  const asked = digest(STORED_REVIEWS_VERSION, check, model, prompts(), REVIEW_SCHEMA, VERDICT_SCHEMA)

  return pLimit(FILES_AT_ONCE).map(files, async (file): Promise<FileWork> => {
    const { path, oldPath = path } = file
    const reason = exclusionOf(file)
    const diff = reason === undefined ? await reader.diff(path) : undefined
    if (!diff) {
      const receipt: FileReceipt =
        reason === undefined ? await whyUnread(reader, file) : { path, status: 'excluded', reason }
      return { path, receipt, parts: [], guidelines: [] }
    }
    const guidelines = await guidelinesFor(path)
    const content = [
      await head.fingerprint(path),
      file.status === 'added' ? undefined : await base?.fingerprint(oldPath),
    ]
    const excerpts = partsOf(diff)
    const strays = file.status === 'added' || file.status === 'renamed' ? await store.strays() : []
    const earlier = await relocated(reader, [...store.blockersOf(path), ...strays.map((one) => ({ ...one, path }))])
    const parts = excerpts.map(async (excerpt, index): Promise<Part> => {
      const key = digest(asked, guidelines, path, oldPath, content, index, excerpts.length)
      const { done, findings } = await store.recall(key)
      return { key, excerpt, findings, earlier, status: done ? 'reused' : 'open' }
    })
    return { path, guidelines, parts: await Promise.all(parts) }
  })
}

export function receiptOf({ path, receipt, parts }: FileWork): FileReceipt {
  const open = parts.find((part) => part.status === 'open')
  if (open) return { path, status: 'failed', reason: asSentence(open.failure?.reason ?? 'it was not reached') }
  return receipt ?? { path, status: parts.every((part) => part.status === 'reused') ? 'reused' : 'reviewed' }
}

/** `blocks` says of a finding whether it is a blocker under today's settings. */
export function resultOf(part: Part, blocks: (finding: StoredFinding) => boolean): StoredFileReview {
  const { key, excerpt, status } = part
  const { path } = excerpt.diff
  const unanswered = part.earlier.filter(
    (old) => !part.findings.some((now) => now.path === old.path && now.quote === old.quote),
  )
  const findings = [...part.findings, ...(status === 'open' ? unanswered : [])].map((finding): StoredFinding => {
    // The key already holds the file's own content.
    const { blocks: _, rests: { [path]: own, ...rests } = {}, ...plain } = finding
    return { ...plain, ...(Object.keys(rests).length > 0 && { rests }), ...(blocks(finding) && { blocks: true }) }
  })
  return { key, path, findings, ...(status === 'open' && { partial: true }) }
}
