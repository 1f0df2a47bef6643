import { join } from 'node:path'
import { statOf } from '../system/files.js'
import { messageOf } from '../types/input-error.js'
import { attempt } from './attempt.js'
import { contentsOf, rewritesSince } from './fixes/rewrites.js'
import type { Job, JobContext } from './job.js'
import type { Attempt } from './parse-output.js'
import type { Rewrite } from './task-result.js'

export interface InPlaceRun extends Attempt {
  /** Of the job's own files. With `fix: apply` they stay; otherwise they are undone. */
  rewrites: Rewrite[]
  /** Other files that it rewrote. They are always put back. */
  strays: string[]
}

/** Runs a job's check or fixer in the work tree, under the guard if it may rewrite. */
export async function runInPlace(context: JobContext, job: Job, fix = false): Promise<InPlaceRun> {
  const { root } = context.change
  const start = (): Promise<Attempt> => attempt(context, job, { root, fix })
  if (!fix && !job.step.tool.rewrites) return { ...(await start()), rewrites: [], strays: [] }

  const contents = contentsOf(root, job.files)
  // A fixer that was cut short may have left half a file, or an empty one, and none has a reason to remove one.
  const stays = (path: string, { stopped, incomplete, unexplained, fixFailed }: Attempt): boolean => {
    const size = statOf(join(root, path))?.size
    const isLost = size === undefined || (size === 0 && (unexplained !== undefined || fixFailed === true))
    return context.settings.fix === 'apply' && !stopped && !incomplete && contents.has(path) && !isLost
  }
  let started = false
  const action = (): Promise<Attempt> => {
    started = true
    return start()
  }
  try {
    return await context.guard.rewriting(
      { folder: job.folder, files: job.files, keep: stays },
      action,
      (result, rewritten) => ({
        ...result,
        rewrites: rewritesSince(root, contents).filter(({ path }) =>
          context.settings.fix === 'apply' ? stays(path, result) : !result.stopped && !result.incomplete,
        ),
        strays: rewritten.filter((path) => !contents.has(path)),
      }),
    )
  } catch (error) {
    if (started) throw error
    const incomplete = `${job.step.tool.name} may rewrite files, and their originals could not be saved first: ${messageOf(error)}.`
    return { command: '', problems: [], raw: [], tail: '', incomplete, hopeless: true, rewrites: [], strays: [] }
  }
}
