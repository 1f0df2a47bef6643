import type { Problem } from '../tools/tool.js'
import { attempt } from './attempt.js'
import { hasBaseline, isChanged } from './base-side.js'
import { type Job, scopeOf, type Workshop } from './job.js'
import { draftOf, type JobResult, resultOf } from './job-result.js'
import { hasPassed } from './meaning.js'
import { pause } from './retry.js'

/** Runs a build, and once more if it fails. */
export async function runBuild(shop: Workshop, job: Job): Promise<JobResult> {
  const { root } = shop.change
  const { tool } = job.step
  const isUntouched = ({ path }: Problem): boolean => path !== undefined && !isChanged(shop.change, path)
  // A syntax check looks at each file alone, so what it says of an untouched file it would say on the base.
  const isOld = (problem: Problem): boolean =>
    hasBaseline(shop) && !tool.line && scopeOf(tool) !== 'project' && isUntouched(problem)
  // One start for each file takes minutes in a large project, and only the changed files can block.
  const narrows = hasBaseline(shop) && scopeOf(tool) === 'each'
  const changed = job.files.filter((path) => isChanged(shop.change, path))
  if (narrows && changed.length === 0 && shop.change.files.length > 0)
    return { findings: [], skipped: `No changed file for ${tool.name}.`, command: '', retries: 0 }
  const files = narrows && changed.length > 0 ? changed : job.files
  const judged = async () => {
    const tried = await attempt(shop, job, { root, files })
    // A compiler's warnings about files that the change never touched are not about the change.
    const problems = tried.problems.filter((problem) => !isOld(problem) && !(problem.warning && isUntouched(problem)))
    return { ...tried, problems }
  }

  let last = await judged()
  const retries = hasPassed(last) || last.stopped || last.hopeless ? 0 : Math.min(1, shop.settings.max_retries)
  if (retries > 0) {
    await pause(shop, 0)
    const again = await judged()
    if (!again.stopped) last = again
  }
  return resultOf(
    job,
    last,
    last.problems.map((problem) => draftOf(job, problem)),
    retries,
  )
}
