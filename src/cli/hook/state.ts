// What the hook remembers between an agent's turns. It loads little, since most turns end with nothing new to check.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { STATUS_ARGUMENTS } from '../../change/status.js'
import { writeAtomically } from '../../system/atomic-write.js'
import { defaultCacheFolder } from '../../system/cache-folder.js'
import { orNothing, repositoryAround, statOf } from '../../system/files.js'
import { records, tryGit } from '../../system/git.js'
import { digest } from '../../system/hash.js'
import type { Report } from '../../types/report.js'
import { VERSION } from '../../types/version.js'

export interface Remembered {
  /** By folder: the work that last passed, and its report, which has none if there was no change. */
  pass: { work: string; report?: Report }
  /** By session: how often in a row the agent was sent back, and the failing work that it was let off with. */
  session: { failures: number; abandoned?: string }
}

const fileOf = (kind: keyof Remembered, key: string): string =>
  join(defaultCacheFolder(), 'hook-v1', `${kind}-${digest(key).slice(0, 32)}`)

export const recall = <Kind extends keyof Remembered>(kind: Kind, key: string): Partial<Remembered[Kind]> =>
  orNothing(() => JSON.parse(readFileSync(fileOf(kind, key), 'utf8'))) ?? {}

/** False when it could not be written. */
export const remember = <Kind extends keyof Remembered>(kind: Kind, key: string, value: Remembered[Kind]): boolean =>
  orNothing(() => writeAtomically(fileOf(kind, key), JSON.stringify(value)) ?? true) ?? false

const MAX_HASHED_BYTES = 16 * 1024 * 1024

function contentOf(path: string): unknown {
  const stat = statOf(path)
  // Git does not say what changed inside a submodule, so such work never counts as seen.
  if (stat?.isDirectory()) return Math.random()
  return stat?.isFile() && stat.size <= MAX_HASHED_BYTES ? digest(readFileSync(path)) : [stat?.size, stat?.mtimeMs]
}

/** A digest of the commit, of all uncommitted work, and of how the gate is called. Undefined outside a repository. */
export async function workIn(folder: string, args: readonly string[]): Promise<string | undefined> {
  const status = await tryGit(folder, STATUS_ARGUMENTS)
  if (status === undefined) return undefined
  const root = repositoryAround(folder) ?? folder
  const paths = records(status).flatMap(
    (record) => /^(?:1(?: \S+){7}|u(?: \S+){9}|\?) (.*[^/])$/s.exec(record)?.[1] ?? [],
  )
  return digest(
    VERSION,
    args,
    status,
    paths.map((path) => contentOf(join(root, path))),
  )
}
