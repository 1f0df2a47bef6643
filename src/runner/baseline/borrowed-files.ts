// A linter that cannot read the base would make every old problem new. What the base lacks is lent from the head.
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { orNothing, statOf } from '../../system/files.js'
import { nameOf, upwardFrom } from '../../types/paths.js'
import { ignoredIn } from '../dependencies.js'
import type { Job, JobContext } from '../job.js'
import { type Attempt, failures } from '../parse-output.js'

/** Shared dependencies are links, behind which lie the user's own files. */
const liesInCopy = (copy: string, path: string): boolean =>
  !upwardFrom(path).some((place) => statOf(join(copy, place))?.isSymbolicLink())

const MAX_FOLDER = { files: 5000, bytes: 32 * 1024 * 1024 }

function isSmallFolder(folder: string): boolean {
  const pending = statOf(folder)?.isDirectory() ? [folder] : []
  let [files, bytes] = [0, 0]
  for (const next of pending)
    for (const entry of orNothing(() => readdirSync(next, { withFileTypes: true })) ?? []) {
      if (entry.isDirectory()) pending.push(join(next, entry.name))
      else bytes += statOf(join(next, entry.name))?.size ?? 0
      if (++files > MAX_FOLDER.files || bytes > MAX_FOLDER.bytes) return false
    }
  return files > 0
}

/** The changed configs, the changed files that stopped the tool, and generated folders and submodules. */
export async function standInsFor({ change }: JobContext, job: Job, copy: string, onBase: Attempt): Promise<string[]> {
  const stoppers = new Set(onBase.halted ? failures(onBase.problems).map(({ path }) => path) : [])
  const configures = (name: string): boolean =>
    job.projects.some(({ language }) => language?.isShared(name) || language?.isToolConfig(name))
  const files = [...change.files, ...change.outside]
    .flatMap(({ path, oldPath = path }) => [path, oldPath])
    .filter((path) => stoppers.has(path) || configures(nameOf(path)))
  const generated = (await ignoredIn(change, '.')).filter(
    (path) => !/^\.|cache/i.test(nameOf(path)) && !statOf(join(copy, path)),
  )
  const submodules = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? path : []))
  return [...new Set(files), ...[...generated, ...submodules].filter((path) => isSmallFolder(join(change.root, path)))]
}

/** Runs `action` while these paths of the copy are as in the work tree. */
export async function withStandIns<T>(
  root: string,
  copy: string,
  paths: readonly string[],
  action: () => Promise<T>,
): Promise<T> {
  const aside = mkdtempSync(join(dirname(copy), 'aside-'))
  // A link could lead a command back to the user's files.
  const filter = (from: string): boolean => basename(from) !== '.git' && !statOf(from)?.isSymbolicLink()
  const places = paths
    .filter((path) => liesInCopy(copy, path))
    .map((path, index) => ({ path, kept: join(aside, String(index)) }))
  for (const { path, kept } of places) {
    orNothing(() => renameSync(join(copy, path), kept))
    orNothing(() => cpSync(join(root, path), join(copy, path), { recursive: true, filter }))
  }
  try {
    return await action()
  } finally {
    for (const { path, kept } of places.reverse()) {
      orNothing(() => rmSync(join(copy, path), { recursive: true, force: true }))
      orNothing(() => renameSync(kept, join(copy, path)))
    }
  }
}
