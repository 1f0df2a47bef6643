// Tools also read what git ignores: generated code, local settings, a sibling's build, and what is installed.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readRegularFile } from '../../change/snapshot.js'
import { stampOf } from '../../system/file-stamps.js'
import { orNothing, statOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { memoize } from '../../system/once.js'
import { folderOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { isUnknownCommand, type TaskContext } from '../context.js'
import { isDependencyFolder } from '../copies/dependencies.js'
import { isOutput, mayBeInput } from '../copies/ignored-files.js'

/** Package managers rewrite these at each install. Prisma generates into the last. */
const INSTALL_RECORDS = [
  '.package-lock.json',
  '.modules.yaml',
  '.yarn-state.yml',
  '.yarn-integrity',
  'composer/installed.json',
  '.prisma/client/index.d.ts',
]
const MAX_FILES = 20_000
/** A generator writes the same bytes with a new time, so small files count by their content. */
const HASHED_BYTES = 1024 * 1024

function filesBelow(root: string, path: string): string[] {
  const [files, folders]: [string[], string[]] = statOf(join(root, path))?.isDirectory() ? [[], [path]] : [[path], []]
  for (const folder of folders)
    for (const entry of orNothing(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      if (files.length > MAX_FILES) return files
      const inner = `${folder}/${entry.name}`
      if (!entry.isDirectory()) files.push(inner)
      else if (mayBeInput(root, inner)) folders.push(inner)
    }
  return files.sort()
}

/** Finds a digest of the ignored files that a task may read. Undefined when they are too many to tell. */
export function ignoredDigests(
  context: TaskContext,
): (task: Task, reads: (path: string) => boolean) => Promise<string | undefined> {
  const { change, plan, repository, toolOf } = context
  const { root } = change
  const built = new Set(
    plan.tasks.flatMap(({ check, projects }) => (check === 'build' ? projects.map(({ path }) => path) : [])),
  )
  // What this run builds follows from files that are in the key already.
  const isBuiltNow = (path: string): boolean =>
    isOutput(path) && built.has(repository.graph.nearest(folderOf(path))[0]?.path ?? '')
  const hashOf = memoize((key: string) => {
    const file = key.slice(key.indexOf('\0') + 1)
    return (statOf(file)?.size ?? 0) > HASHED_BYTES ? key : digest(orNothing(() => readRegularFile(file)))
  })
  const fingerprint = (path: string): string => `${path} ${hashOf(`${stampOf(join(root, path))}\0${join(root, path)}`)}`

  return async (task, reads) => {
    // A formatter reads its config and the file in hand.
    const readsFolders = task.kind !== 'formatter' || isUnknownCommand(task, toolOf(task))
    const files = (await context.ignored()).filter(reads).flatMap((path) => {
      if (isDependencyFolder(root, path)) return INSTALL_RECORDS.map((name) => `${path}/${name}`)
      if (!mayBeInput(root, path) || isBuiltNow(path)) return []
      return readsFolders || statOf(join(root, path))?.isFile() ? filesBelow(root, path) : []
    })
    return files.length > MAX_FILES
      ? undefined
      : digest(files.filter((path) => statOf(join(root, path))).map(fingerprint))
  }
}
