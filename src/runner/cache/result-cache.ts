import { join } from 'node:path'
import { isInstalled } from '../../change/walk.js'
import type { Cache } from '../../system/cache.js'
import { statOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { isFileCheck } from '../../types/check-names.js'
import { isUnplaced } from '../../types/finding.js'
import { isInside } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'
import { isDependencyFolder } from '../copies/dependencies.js'
import { hasFailed, type TaskResult } from '../task-result.js'
import { ignoredDigests } from './ignored-inputs.js'
import { keyFinder, versionFinder } from './key.js'

interface Entry {
  result: TaskResult
  version: string
  /** A digest of the ignored files that it may have read. */
  ignored: string
  /** What a build made. */
  outputs: string[]
}

export interface ResultCache {
  /** A task's earlier result if nothing that it rests on has changed; otherwise `compute`'s. */
  through(task: Task, compute: () => Promise<TaskResult>): Promise<TaskResult>
  /** Stores the computed results, but for those whose inputs changed during the run. */
  save(): Promise<void>
}

function isKeepable(task: Task, result: TaskResult): boolean {
  const { outcome, retries, findings, fixed } = result
  if ((outcome.type !== 'ran' && outcome.type !== 'skipped') || retries + fixed.length > 0 || findings.some(isUnplaced))
    return false
  return isFileCheck(task.check) || (!hasFailed(result) && !findings.some(({ test }) => test))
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
  const [keyOf, versionOf, ignoredOf] = [keyFinder(context), versionFinder(context), ignoredDigests(context)]
  const awaited = new Set(plan.tasks.flatMap(({ after }) => after))
  const computed: { key: string; entry: Entry; reads(path: string): boolean }[] = []
  let treeWasFixed = false

  async function cached(task: Task, compute: () => Promise<TaskResult>): Promise<TaskResult> {
    const { key, reads } = await keyOf(task)
    const [version, before, kept] = [versionOf(task), await ignoredOf(task, reads), cache.get<Entry>(key)]
    const lastBuilt = digest('last built', change.root, task.check, task.folder, task.name, task.args, task.line)
    // A remembered build is of use only while what it made is still there, and no other build has replaced it.
    const isInPlace = ({ outputs }: Entry): boolean =>
      outputs.length === 0 || (cache.get(lastBuilt) === key && outputs.every((path) => statOf(join(change.root, path))))
    if (kept && kept.ignored === before && isInPlace(kept) && kept.version === (await version))
      return kept.result.outcome.type === 'ran' ? { ...kept.result, outcome: { type: 'cached' } } : kept.result

    const makesOutputs = task.check === 'build' || awaited.has(task.id)
    if (makesOutputs) cache.set(lastBuilt, key)
    const result = await compute()
    const [known, ignored] = [await version, await ignoredOf(task, reads)]
    if (known === undefined || ignored === undefined || (ignored !== before && !makesOutputs)) return result
    if (!isKeepable(task, result) || (result.findings.length > 0 && (await holdsSecret(quotedIn(result)))))
      return result
    const outputs = (makesOutputs ? await context.ignored() : []).filter(
      (path) => isInside(path, task.folder) && !isInstalled(path) && !isDependencyFolder(change.root, path),
    )
    computed.push({ key, reads, entry: { result, version: known, ignored, outputs } })
    return result
  }

  return {
    async through(task, compute) {
      const isCached = settings.cache === 'all' || (settings.cache === 'checks' && isFileCheck(task.check))
      const result = await (isCached && !treeWasFixed ? cached(task, compute) : compute())
      treeWasFixed ||= result.fixed.length > 0
      return result
    },
    async save() {
      const touched = computed.length > 0 ? await context.guard.touched() : []
      for (const { key, entry, reads } of computed) if (!touched.some(reads)) cache.set(key, entry)
    },
  }
}
