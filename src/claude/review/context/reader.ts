// Everything that Claude is shown of the repository passes through here, and is masked.

import { excludedBy } from '../../../change/exclusions.js'
import { splitLines } from '../../../change/lines.js'
import { commitSnapshot } from '../../../change/snapshot.js'
import { maskSecrets } from '../../../scanner/mask.js'
import { secretValues } from '../../../system/environment.js'
import { memoize, once } from '../../../system/once.js'
import type { Change, Snapshot } from '../../../types/change.js'
import { isInside } from '../../../types/paths.js'
import type { Settings } from '../../../types/settings.js'
import { holdsCredentials, isProgram } from '../../reviewable-files.js'
import { type FileDiff, type FileLines, NO_LINES, rowsBetween } from './file-diff.js'
import { type FunctionRange, functionsIn } from './functions.js'

export interface Reader {
  change: Change
  mask(text: string, path?: string): Promise<string>
  /** The files that Claude may read. */
  paths(): Promise<ReadonlySet<string>>
  /** Undefined for a file that is absent, binary, or not Claude's to read. */
  diff(path: string): Promise<FileDiff | undefined>
  functions(path: string): Promise<FunctionRange[]>
}

/** Characters that hide or reorder text, or that could pass for the start of a new row. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it finds
const INVISIBLE = /[\0-\x08\x0b-\x1f\x85\u2028-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu

const visible = (line: string): string =>
  line.replace(INVISIBLE, (char) => `<U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`)

async function textOf(snapshot: Snapshot, path: string): Promise<string | undefined> {
  const text = await snapshot.text(path)
  if (text !== undefined) return text
  const bytes = await snapshot.read(path)
  return bytes && isProgram(path, bytes) ? bytes.toString() : undefined
}

/** Undefined without git. */
async function committedPaths({ root, inGit, commit, base }: Change): Promise<Set<string> | undefined> {
  if (!inGit) return undefined
  const sides = [base, commit === undefined ? undefined : commitSnapshot(root, commit)]
  return new Set((await Promise.all(sides.map((side) => side?.paths() ?? []))).flat())
}

export function createReader(change: Change, settings: Settings, secrets: readonly string[]): Reader {
  const known = [
    ...secrets,
    ...secretValues(),
    settings.anthropic_api_key ?? [],
    settings.anthropic_auth_token ?? [],
    settings.github_token ?? [],
  ].flat()
  const mask = (text: string, path?: string): Promise<string> => maskSecrets(text, path, known)
  const changed = new Map([...change.outside, ...change.files].map((file) => [file.path, file]))
  const isWithheld = (path: string): boolean => holdsCredentials(path) || changed.get(path)?.excluded !== undefined

  const paths = once(async () => {
    const [isExcluded, committed] = await Promise.all([
      excludedBy(settings.exclude, change.folder),
      committedPaths(change),
    ])
    // Untracked files outside the change are private to the user.
    const belongs = (path: string): boolean => changed.has(path) || (committed?.has(path) ?? true)
    return new Set(
      (await change.head.paths()).filter((path) => belongs(path) && !isWithheld(path) && !isExcluded(path)),
    )
  })

  async function side(snapshot: Snapshot | undefined, path: string): Promise<FileLines | undefined> {
    const text = snapshot && (await textOf(snapshot, path))
    if (text === undefined) return undefined
    return { raw: splitLines(text), masked: splitLines(await mask(text, path)).map(visible) }
  }

  const diff = memoize(async (path: string): Promise<FileDiff | undefined> => {
    const file = changed.get(path)
    const deleted = file?.status === 'deleted'
    const underReview = file && isInside(path, change.folder)
    if (underReview ? isWithheld(path) : !(await paths()).has(path)) return undefined
    const oldPath = file?.oldPath ?? path
    const hasPast = file && file.status !== 'added' && !holdsCredentials(oldPath)
    const [after, before] = await Promise.all([
      deleted ? NO_LINES : side(change.head, path),
      hasPast ? side(change.base, oldPath) : undefined,
    ])
    if (!after || (deleted && !before)) return undefined
    return { path, file, rows: rowsBetween(file ? (before ?? NO_LINES) : after, after), lineCount: after.raw.length }
  })

  // A file that cannot be parsed is still reviewed, with less context.
  const functions = memoize(async (path: string) =>
    functionsIn(path, (await change.head.text(path)) ?? '').catch(() => []),
  )

  return { change, mask, paths, diff, functions }
}
