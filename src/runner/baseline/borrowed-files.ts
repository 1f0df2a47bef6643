// A linter that cannot read the base would make every old problem new. What the base lacks is borrowed from the head.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { toolConfigTest } from '../../discover/tool-configs.js'
import { orNothing, statOf } from '../../system/files.js'
import { nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { projectsOf, type TaskContext } from '../context.js'
import { DEPENDENCY_FOLDERS, ignoredIn } from '../copies/dependencies.js'
import type { Overlay } from '../copies/overlay.js'
import { type Attempt, failures } from '../parse-output.js'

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
export async function borrowedFiles(
  { change, repository }: TaskContext,
  task: Task,
  onBase: Attempt,
): Promise<Overlay> {
  const stoppers = new Set(
    onBase.outcome.type === 'stopped-early' ? failures(onBase.problems).map(({ path }) => path) : [],
  )
  const languages = projectsOf(repository, task).flatMap(({ language }) => language ?? [])
  const isConfig = await toolConfigTest(languages)
  const files = [...change.files, ...change.outside]
    .flatMap(({ path, oldPath = path }) => [path, oldPath])
    .filter((path) => stoppers.has(path) || isConfig(path) || languages.some(({ isShared }) => isShared(nameOf(path))))
  const generated = (await ignoredIn(change, '.')).filter(
    (path) => !/^\.|cache/i.test(nameOf(path)) && !DEPENDENCY_FOLDERS.includes(nameOf(path)),
  )
  const submodules = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? path : []))
  const folders = [...generated, ...submodules].filter((path) => isSmallFolder(join(change.root, path)))
  return [...new Set(files), ...folders].map((path) => ({ path, from: 'work-tree' }))
}
