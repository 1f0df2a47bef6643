import { join } from 'node:path'
import { statOf } from '../system/files.js'
import { isChanged } from './baseline/base-side.js'
import { type Job, type JobContext, scopeOf } from './job.js'

/** Why a job cannot reach what git says is there. Some tools pass over a file that they cannot open. */
export function unreachable({ change }: JobContext, job: Job): string | undefined {
  const given = scopeOf(job.step.tool) === 'project' ? [] : job.files.filter((path) => isChanged(change, path))
  const absent = [job.folder, ...given].find((path) => !statOf(join(change.root, path)))
  if (absent === undefined) return undefined
  return absent.includes('\uFFFD')
    ? `${absent} cannot be handed to ${job.step.tool.name}, since its name is not UTF-8. Rename it.`
    : `${absent} is not in the work tree. If the checkout is sparse, add it with \`git sparse-checkout add\`.`
}
