import { join } from 'node:path'
import { isInstalled } from '../../change/walk.js'
import type { Cache } from '../../system/cache.js'
import { statOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import type { Change } from '../../types/change.js'
import { isFileCheck } from '../../types/check-names.js'
import { isUnplaced } from '../../types/finding.js'
import { nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'
import { DEPENDENCY_FOLDERS, ignoredIn } from '../copies/dependencies.js'
import { hasFailed, type TaskResult } from '../task-result.js'
import { keyFinder, versionFinder } from './key.js'

interface Entry {
  result: TaskResult
  version: string
  /** What a build made. */
  outputs: string[]
}

/** A task's earlier result if nothing that it rests on has changed; otherwise `compute`'s, which is then kept. */
export type ResultCache = (task: Task, compute: () => Promise<TaskResult>) => Promise<TaskResult>

function isKeepable(task: Task, result: TaskResult): boolean {
  const { outcome, retries, findings } = result
  if (outcome.type === 'stopped' || retries > 0 || findings.some(isUnplaced)) return false
  return isFileCheck(task.check) || (!hasFailed(result) && !findings.some(({ test }) => test))
}

/** What git ignores in a folder, other than dependencies and tools' caches. */
async function outputsIn(change: Change, folder: string): Promise<string[]> {
  const ignored = await ignoredIn(change, folder)
  return ignored.filter((path) => !isInstalled(path) && !DEPENDENCY_FOLDERS.includes(nameOf(path)))
}

const quotedIn = ({ findings, rewrites }: TaskResult): string =>
  [...findings.flatMap(({ message, detail }) => [message, detail]), ...rewrites.map(({ before }) => before)].join('\n')

/** `holdsSecret` keeps a result that quotes a credential off the disk. */
export function resultCache(
  context: TaskContext,
  cache: Cache,
  holdsSecret: (text: string) => Promise<boolean>,
): ResultCache {
  const { change, settings, plan } = context
  const [keyOf, versionOf] = [keyFinder(context), versionFinder(context)]
  const awaited = new Set(plan.tasks.flatMap(({ after }) => after))
  let treeWasFixed = false

  return async (task, compute) => {
    const isCached = settings.cache === 'all' || (settings.cache === 'checks' && isFileCheck(task.check))
    const key = isCached && !treeWasFixed ? await keyOf(task) : undefined
    const version = key === undefined ? undefined : versionOf(task)
    const kept = key === undefined ? undefined : cache.get<Entry>(key)
    const lastBuilt = digest('last built', change.root, task.check, task.folder, task.name, task.args, task.line)
    // A remembered build is of use only while what it made is still there, and no other build has replaced it.
    const isInPlace = ({ outputs }: Entry): boolean =>
      outputs.length === 0 || (cache.get(lastBuilt) === key && outputs.every((path) => statOf(join(change.root, path))))
    if (kept && isInPlace(kept) && kept.version === (await version))
      return kept.result.outcome.type === 'ran' ? { ...kept.result, outcome: { type: 'cached' } } : kept.result

    const makesOutputs = task.check === 'build' || awaited.has(task.id)
    if (makesOutputs && isCached) cache.set(lastBuilt, key ?? '')
    const result = await compute()
    treeWasFixed ||= result.fixed.length > 0
    const known = await version
    if (key === undefined || known === undefined || treeWasFixed || !isKeepable(task, result)) return result
    if (result.findings.length > 0 && (await holdsSecret(quotedIn(result)))) return result
    const outputs = makesOutputs ? await outputsIn(change, task.folder) : []
    cache.set(key, { result, version: known, outputs } satisfies Entry)
    return result
  }
}
