import { chmodSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { readStatus } from '../../change/status.js'
import { writeAtomically } from '../../system/atomic-write.js'
import { statOf } from '../../system/files.js'
import { InputError, messageOf } from '../../types/input-error.js'
import { nameList } from '../../types/name-list.js'
import { restoreFromIndex } from './from-index.js'

const Journal = z.object({
  version: z.literal(1),
  inGit: z.boolean(),
  commit: z.string().optional(),
  /** Each saved path, with its copy's name; null when the file was absent. Any other tracked file is as the index has it. */
  saved: z.array(z.tuple([z.string(), z.string().nullable()])),
  /** Uncommitted, but with no copy: links, submodules, and files past the size limit. They are left alone. */
  unsaved: z.array(z.string()),
})

/** The state of a work tree that vetgate answers for, written down before any command starts. */
export interface Originals {
  root: string
  /** Holds the journal and the copies. */
  folder: string
  inGit: boolean
  commit?: string
  saved: Map<string, string | null>
  unsaved: Set<string>
}

export function writeJournal({ folder, inGit, commit, saved, unsaved }: Originals): void {
  const journal: z.infer<typeof Journal> = { version: 1, inGit, commit, saved: [...saved], unsaved: [...unsaved] }
  writeAtomically(join(folder, 'journal.json'), JSON.stringify(journal))
}

export function readJournal(root: string, folder: string): Originals | undefined {
  try {
    const { inGit, commit, saved, unsaved } = Journal.parse(
      JSON.parse(readFileSync(join(folder, 'journal.json'), 'utf8')),
    )
    return { root, folder, inGit, commit, saved: new Map(saved), unsaved: new Set(unsaved) }
  } catch {
    return undefined
  }
}

export function copyOf({ folder, saved }: Originals, path: string): string | undefined {
  const name = saved.get(path)
  return name ? join(folder, name) : undefined
}

function differsFromCopy(originals: Originals, path: string): boolean {
  const [copy, file] = [copyOf(originals, path), join(originals.root, path)]
  const [then, now] = [copy === undefined ? undefined : statOf(copy), statOf(file)]
  // Where a file was deleted a folder may stand, whose files answer for themselves.
  if (!copy || !then) return now !== undefined && !now.isDirectory()
  if (!now) return true
  return (
    !now.isFile() || now.size !== then.size || now.mode !== then.mode || !readFileSync(copy).equals(readFileSync(file))
  )
}

export interface Drift {
  /** Changed or removed since the journal was written. */
  rewritten: string[]
  created: string[]
  /** As `Status.installed`, old or new. */
  installed: string[]
  /** Someone committed or switched branch, so the journal no longer describes this tree. */
  moved?: true
}

export async function driftOf(originals: Originals): Promise<Drift> {
  const { root, inGit, commit, saved, unsaved } = originals
  const status = inGit ? await readStatus(root) : undefined
  const unknown = (path: string): boolean => !saved.has(path) && !unsaved.has(path)
  const isSubmodule = (path: string): boolean => statOf(join(root, path))?.isDirectory() === true
  return {
    rewritten: [
      ...[...saved.keys()].filter((path) => differsFromCopy(originals, path)),
      ...(status?.modified.filter((path) => unknown(path) && !isSubmodule(path)) ?? []),
    ].sort(),
    created: status?.untracked.filter(unknown) ?? [],
    installed: status?.installed ?? [],
    ...(status && status.commit !== commit && { moved: true }),
  }
}

/** A folder that took a file's place may hold anything, so only an empty one is removed. */
function moveAside(folder: string): void {
  if (readdirSync(folder).length === 0) rmdirSync(folder)
  else renameSync(folder, `${folder}.moved-${Date.now()}`)
}

function overwrite(file: string, content: Buffer): void {
  try {
    writeAtomically(file, content)
  } catch {
    // A full disk has no room for a draft, but may have for this. The journal's copy makes it safe.
    writeFileSync(file, content)
  }
}

async function putBack(originals: Originals, paths: readonly string[]): Promise<void> {
  for (const path of paths.filter((one) => originals.saved.has(one))) {
    const [copy, file] = [copyOf(originals, path), join(originals.root, path)]
    if (copy && statOf(file)?.isDirectory()) moveAside(file)
    // Writing through a link that took the file's place would damage its target.
    const now = statOf(file)
    if (now && !now.isDirectory() && !(copy && now.isFile())) rmSync(file)
    if (!copy) continue
    overwrite(file, readFileSync(copy))
    chmodSync(file, statOf(copy)?.mode ?? 0o644)
  }
  const committed = paths.filter((path) => !originals.saved.has(path))
  if (committed.length > 0) await restoreFromIndex(originals.root, committed)
}

/** Puts these files back as they were. If that fails, as on a full disk, the journal outlives this run. */
export async function restore(originals: Originals, paths: readonly string[], unrestored: Set<string>): Promise<void> {
  for (const path of paths) unrestored.add(path)
  await putBack(originals, paths).catch((error) => {
    throw new InputError(
      `${nameList(paths)} could not be restored (${messageOf(error)}). The originals are safe in ${originals.folder}, and the next run restores them.`,
    )
  })
  for (const path of paths) unrestored.delete(path)
}
