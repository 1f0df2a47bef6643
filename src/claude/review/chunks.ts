// Divides each changed file into chunks, and looks up the stored result of each.
import pLimit from 'p-limit'
import { digest } from '../../system/hash.js'
import { type ChangedFile, MAX_FILE_BYTES } from '../../types/change.js'
import type { FileReceipt } from '../../types/report.js'
import { STORED_REVIEWS_VERSION, type StoredFileReview, type StoredFinding } from '../../types/stored-reviews.js'
import { asSentence, type Failure } from '../failure.js'
import { prompts } from '../prompts.js'
import { exclusionOf } from '../reviewable-files.js'
import { chunksOf } from './batches.js'
import type { Excerpt } from './context/file-diff.js'
import type { Guideline } from './context/guidelines.js'
import type { Reader } from './context/reader.js'
import { type EarlierFindings, earlierFindings } from './earlier-findings.js'
import { sameFlaw } from './findings/duplicates.js'
import { REVIEW_SCHEMA, VERDICT_SCHEMA } from './findings/replies.js'
import type { ReviewRun } from './run.js'
import type { ReviewStore } from './store.js'

/** Changed lines of one file that fit one request, and the state of their review. */
export interface Chunk extends Omit<EarlierFindings, 'standing'> {
  key: string
  excerpt: Excerpt
  status: 'open' | 'reviewed' | 'reused'
  /** Why it is still open. */
  failure?: Failure
  findings: StoredFinding[]
}

/** A chunk in a batch: all of its rows, or some of them after the whole was too long. */
export type BatchEntry = Excerpt & { chunk: Chunk }

export interface FileReview {
  path: string
  /** Set when the file is not sent at all. */
  receipt?: FileReceipt
  chunks: Chunk[]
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

export function planFileReviews(
  { reader, check, model }: Pick<ReviewRun, 'reader' | 'check' | 'model'>,
  store: ReviewStore,
  guidelinesFor: (path: string) => Promise<Guideline[]>,
): Promise<FileReview[]> {
  const { head, base, files } = reader.change
  // The pull request's title and body are not in the key, so that editing them cannot trigger a second opinion.
  const promptHash = digest(STORED_REVIEWS_VERSION, check, model, prompts(), REVIEW_SCHEMA, VERDICT_SCHEMA)

  return pLimit(FILES_AT_ONCE).map(files, async (file): Promise<FileReview> => {
    const { path, oldPath = path } = file
    const reason = exclusionOf(file)
    const diff = reason === undefined ? await reader.diff(path) : undefined
    if (!diff) {
      const receipt: FileReceipt =
        reason === undefined ? await whyUnread(reader, file) : { path, status: 'excluded', reason }
      return { path, receipt, chunks: [], guidelines: [] }
    }
    const guidelines = await guidelinesFor(path)
    const content = [
      await head.fingerprint(path),
      file.status === 'added' ? undefined : await base?.fingerprint(oldPath),
    ]
    const excerpts = chunksOf(diff)
    const { standing, earlier, undated } = await earlierFindings(reader, store, file)
    const loading = excerpts.map(async (excerpt, index): Promise<Chunk> => {
      const key = digest(promptHash, guidelines, path, oldPath, content, index, excerpts.length)
      const { done, findings } = await store.load(key)
      return { key, excerpt, findings, earlier, undated: index === 0 ? undated : [], status: done ? 'reused' : 'open' }
    })
    const chunks = await Promise.all(loading)
    const loaded = chunks.flatMap(({ findings }) => findings).filter(({ verdict }) => verdict !== 'rejected')
    const isLoaded = (blocker: StoredFinding): boolean =>
      loaded.some((one) => sameFlaw(one, blocker) && one.severity === blocker.severity)
    chunks[0]?.findings.push(...standing.filter((blocker) => !isLoaded(blocker)))
    return { path, guidelines, chunks }
  })
}

/** A review that is silent about an undated blocker may be a second opinion on the same code, so a verifier decides. */
export function keepUndatedBlockers(chunks: readonly Chunk[]): void {
  for (const chunk of chunks)
    for (const { stale, verdict, ...blocker } of chunk.undated.splice(0))
      if (!chunk.findings.some((finding) => sameFlaw(finding, blocker))) chunk.findings.push(blocker)
}

export function receiptOf({ path, receipt, chunks }: FileReview): FileReceipt {
  const open = chunks.find((chunk) => chunk.status === 'open')
  if (open) return { path, status: 'failed', reason: asSentence(open.failure?.reason ?? 'it was not reached') }
  return receipt ?? { path, status: chunks.every((chunk) => chunk.status === 'reused') ? 'reused' : 'reviewed' }
}

/** `blocks` says of a finding whether it is a blocker under today's settings. */
export function storedResultOf(chunk: Chunk, blocks: (finding: StoredFinding) => boolean): StoredFileReview {
  const { key, excerpt, status } = chunk
  const { path } = excerpt.diff
  const unanswered = chunk.earlier.filter(
    (old) => !chunk.findings.some((now) => now.path === old.path && now.quote === old.quote),
  )
  const findings = [...chunk.findings, ...(status === 'open' ? unanswered : [])].map((finding): StoredFinding => {
    const { blocks: _, rests: { [path]: own, ...others } = {}, ...plain } = finding
    // The key covers this file's content. A blocker must outlast a change of key, so it keeps the file's hash itself.
    const rests = blocks(finding) && own ? { [path]: own, ...others } : others
    return { ...plain, ...(Object.keys(rests).length > 0 && { rests }), ...(blocks(finding) && { blocks: true }) }
  })
  return { key, path, findings, ...(status === 'open' && { partial: true }) }
}
