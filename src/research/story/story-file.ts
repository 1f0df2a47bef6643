// A story on disk, for the commands that keep their count in it.
import { readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import lockfile from 'proper-lockfile'
import { writeAtomically } from '../../system/atomic-write.js'
import { decodeText } from '../../system/text.js'
import { MAX_FILE_BYTES } from '../../types/change.js'
import { withFrontMatter } from './front-matter.js'
import { NOT_TEXT } from './layout.js'
import { brokenAt, readStory, type Story } from './story.js'
import { siblingOf } from './story-folder.js'

/** A holder refreshes its lock twice in this time, so an older one was left by a killed process. */
const STALE_LOCK_MS = 5000
const LOCK_POLL_MS = 40

export interface StoryFile {
  /** Absolute, with links resolved. */
  file: string
  /** As messages name it. */
  path: string
}

export interface OpenStory {
  story: Story
  /** Sets keys of the front matter, atomically. Call it before anything is awaited, or an edit may be lost. */
  update(changes: Record<string, unknown>): void
}

function readBytes(file: string): Buffer {
  if (statSync(file).size > MAX_FILE_BYTES) throw new Error(`${file} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`)
  return readFileSync(file)
}

function encodeLike(original: Buffer, text: string): Buffer {
  const marked = getBOMEncoding(original)
  if (!marked) return Buffer.from(text)
  const bytes = Buffer.from(`\ufeff${text}`, marked === 'utf-8' ? 'utf8' : 'utf16le')
  return marked === 'utf-16be' ? bytes.swap16() : bytes
}

/** The file with these keys set, and every other byte as it was. Undefined when that cannot be done. */
function withKeys(bytes: Buffer, text: string, changes: Record<string, unknown>): Buffer | undefined {
  // Bytes that do not survive decoding are edited one for one, and only ASCII is added.
  const decodes = encodeLike(bytes, text).equals(bytes)
  const updated = withFrontMatter(decodes ? text : bytes.toString('latin1'), changes, !decodes)
  if (updated === undefined) return undefined
  return decodes ? encodeLike(bytes, updated) : Buffer.from(updated, 'latin1')
}

/** Undefined for markdown that is no story. Throws, naming the file and line, when it is malformed. */
export function openStory({ file, path }: StoryFile): OpenStory | undefined {
  const bytes = readBytes(file)
  const text = decodeText(bytes)
  if (text === undefined) throw new Error(brokenAt(path, NOT_TEXT))
  const story = readStory(text, siblingOf(file))
  if (!story) return undefined
  if ('problem' in story) throw new Error(brokenAt(path, story))

  const update: OpenStory['update'] = (changes) => {
    const updated = withKeys(bytes, text, changes)
    if (!updated) throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`)
    if (!updated.equals(bytes)) writeAtomically(file, updated)
  }
  return { story, update }
}

/** Runs `work` while no other vetgate process reads or writes this story's count. */
export async function withLock<T>({ file }: StoryFile, work: () => Promise<T> | T, signal?: AbortSignal): Promise<T> {
  const options = {
    lockfilePath: join(dirname(file), `.${basename(file)}.lock`),
    realpath: false,
    stale: STALE_LOCK_MS,
    // Every write reads the story again first, so a lock lost to a long pause costs a second judgement at most.
    onCompromised: () => {},
  }
  for (;;) {
    const release = await lockfile.lock(file, options).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error
    })
    if (release) {
      try {
        return await work()
      } finally {
        await release().catch(() => {})
      }
    }
    await sleep(LOCK_POLL_MS, undefined, { signal })
  }
}
