import { join } from 'node:path'
import * as z from 'zod'
import { isInstalled } from '../change/walk.js'
import type { Plan } from '../discover/plan.js'
import type { Cache } from '../system/cache.js'
import { statOf } from '../system/files.js'
import { digest } from '../system/hash.js'
import type { Change } from '../types/change.js'
import { isFileCheck } from '../types/check-names.js'
import { isUnplaced } from '../types/finding.js'
import { nameOf } from '../types/paths.js'
import { keyFinder, versionFinder } from './cache-key.js'
import { DEPENDENCY_FOLDERS, ignoredIn } from './dependencies.js'
import type { Job, JobContext } from './job.js'
import { hasFailed, TaskResult } from './task-result.js'

function isKeepable(job: Job, result: TaskResult): boolean {
  const unsure = result.stopped || result.incomplete || result.retries > 0 || result.fixed?.length
  if (unsure || result.findings.some(isUnplaced)) return false
  return isFileCheck(job.check) || (!hasFailed(result) && !result.findings.some(({ test }) => test))
}

const Entry = z.object({ result: TaskResult, version: z.string(), outputs: z.array(z.string()) })
type Entry = z.infer<typeof Entry>

/** What git ignores in a folder, other than dependencies and tools' caches. */
async function outputsIn(change: Change, folder: string): Promise<string[]> {
  const ignored = await ignoredIn(change, folder)
  return ignored.filter((path) => !isInstalled(path) && !DEPENDENCY_FOLDERS.includes(nameOf(path)))
}

export interface ResultCache {
  /** The job's earlier result if nothing that it rests on has changed; otherwise `compute`'s, which is then kept. */
  through(job: Job, compute: () => Promise<TaskResult>): Promise<TaskResult>
}

/** `holdsSecret` keeps a result that quotes a credential off the disk. */
export function resultCache(
  context: JobContext,
  plan: Plan,
  cache: Cache,
  holdsSecret: (text: string) => Promise<boolean>,
): ResultCache {
  const { change, settings } = context
  const [keyOf, versionOf] = [keyFinder(context, plan), versionFinder(context)]
  const followed = new Set(plan.jobs.flatMap((job) => job.follows ?? []))
  let treeWasFixed = false

  function isCacheable(job: Job): boolean {
    if (settings.cache === 'off' || treeWasFixed) return false
    return isFileCheck(job.check) || settings.cache === 'all'
  }

  return {
    async through(job, compute) {
      const key = isCacheable(job) ? await keyOf(job) : undefined
      const version = key === undefined ? undefined : versionOf(job)
      const kept = key === undefined ? undefined : cache.get(key, Entry)
      const place = digest('last built', change.root, job.check, job.folder, job.step.tool.name, job.step.key)
      // A remembered build is of use only while what it made is still there, and no other build has replaced it.
      const isInPlace = ({ outputs }: Entry): boolean =>
        outputs.length === 0 ||
        (cache.get(place, z.string()) === key && outputs.every((path) => statOf(join(change.root, path))))
      if (kept && isInPlace(kept) && kept.version === (await version)) return { ...kept.result, cached: true }

      const makesOutputs = job.check === 'build' || followed.has(job)
      if (makesOutputs && settings.cache === 'all') cache.set(place, key ?? '')
      const result = await compute()
      treeWasFixed ||= Boolean(result.fixed?.length)
      const known = await version
      if (key === undefined || known === undefined || treeWasFixed || !isKeepable(job, result)) return result
      if (result.findings.length > 0 && (await holdsSecret(textsOf(result)))) return result
      cache.set(key, { result, version: known, outputs: makesOutputs ? await outputsIn(change, job.folder) : [] })
      return result
    },
  }
}

const textsOf = ({ findings, rewrites = [] }: TaskResult): string =>
  [...findings.flatMap(({ message, detail }) => [message, detail]), ...rewrites.map(({ before }) => before)].join('\n')
