import type { Problem } from '../tools/tool.js'
import { attempt } from './attempt.js'
import { hasBaseline, isChanged } from './baseline/base-side.js'
import { type Job, type JobContext, scopeOf } from './job.js'
import { hasPassed } from './parse-output.js'
import { pause } from './retry.js'
import { findingOf, resultOf, type TaskResult } from './task-result.js'

/** Runs a build, and once more if it fails. */
export async function runBuild(context: JobContext, job: Job): Promise<TaskResult> {
  const { root } = context.change
  const { tool } = job.step
  const isUntouched = ({ path }: Problem): boolean => path !== undefined && !isChanged(context.change, path)
  // A syntax check looks at each file alone, so what it says of an untouched file it would say on the base.
  const isOld = (problem: Problem): boolean =>
    hasBaseline(context) && !tool.line && scopeOf(tool) !== 'project' && isUntouched(problem)
  // One start for each file takes minutes in a large project, and only the changed files can block.
  const narrows = hasBaseline(context) && scopeOf(tool) === 'each'
  const changed = job.files.filter((path) => isChanged(context.change, path))
  if (narrows && changed.length === 0 && context.change.files.length > 0)
    return { findings: [], skipped: `No changed file for ${tool.name}.`, command: '', retries: 0 }
  const files = narrows && changed.length > 0 ? changed : job.files
  const judged = async () => {
    const tried = await attempt(context, job, { root, files })
    // A compiler's warnings about files that the change never touched are not about the change.
    const problems = tried.problems.filter((problem) => !isOld(problem) && !(problem.warning && isUntouched(problem)))
    return { ...tried, problems }
  }

  let last = await judged()
  const retries = hasPassed(last) || last.stopped || last.hopeless ? 0 : Math.min(1, context.settings.max_retries)
  if (retries > 0) {
    await pause(context, 0)
    const again = await judged()
    if (!again.stopped) last = again
  }
  return resultOf(
    job,
    last,
    last.problems.map((problem) => findingOf(job, problem)),
    retries,
  )
}
