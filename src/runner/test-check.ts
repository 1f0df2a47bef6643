import type { Problem } from '../tools/tool.js'
import type { RawFinding } from '../types/finding.js'
import { attempt } from './attempt.js'
import { changedInstall, failingOnBase, failureKey, removedTests } from './baseline/test-baseline.js'
import type { Job, JobContext } from './job.js'
import { type Attempt, failures, hasPassed, ranIn, unlessHalted } from './parse-output.js'
import { pause } from './retry.js'
import { findingOf, resultOf, type TaskResult } from './task-result.js'

/** The failed tests, when they are all that went wrong. */
function namedFailures(tried: Attempt): Problem[] | undefined {
  const failed = failures(tried.raw)
  const isWhole = !tried.incomplete && !tried.halted
  return isWhole && failed.length > 0 && failed.every((problem) => problem.test) ? failed : undefined
}

/** Whether a test that failed is seen to pass in the retry. A filter that matches nothing exits 0 in most runners. */
function seenPassing(first: Attempt, again: Attempt & { selective?: boolean }): (failure: Problem) => boolean {
  const names = again.tests?.passedNames
  const stillFailing = new Set(failures(again.problems).map((problem) => problem.test))
  const expected = (first.tests?.failed ?? 1) + (again.selective ? 0 : (first.tests?.passed ?? 0))
  const countsAgree = again.tests ? ranIn(again) >= expected : !again.selective && !first.tests
  return ({ test }) => {
    if (again.incomplete || again.unexplained || again.skipped || stillFailing.has(test) || stillFailing.has(undefined))
      return false
    return test !== undefined && names ? names.includes(test) : countsAgree
  }
}

async function retried(context: JobContext, job: Job, first: Attempt): Promise<{ last: Attempt; flaky: string[] }> {
  await pause(context, 0)
  const again = await attempt(context, job, { root: context.change.root, only: namedFailures(first) })
  const passes = seenPassing(first, again)
  if (failures(first.problems).length === 0 || first.incomplete) {
    // Nothing was named, so only a whole run that passes, and is no smaller, clears it.
    const cleared = hasPassed(again) && !again.skipped && ranIn(again) >= ranIn(first)
    return cleared
      ? { last: again, flaky: [first.command] }
      : { last: failures(again.problems).length > 0 ? again : first, flaky: [] }
  }
  const cleared = again.stopped ? [] : failures(first.problems).filter(passes)
  const flaky = [...new Set(cleared.map((problem) => problem.test ?? first.command))]
  if (!again.selective && cleared.length > 0 && cleared.length === failures(first.problems).length)
    return { last: again, flaky }
  const moved = Math.min(flaky.length, first.tests?.failed ?? 0)
  const tests = first.tests && {
    ...first.tests,
    passed: first.tests.passed + moved,
    failed: first.tests.failed - moved,
  }
  const known = new Set(first.problems.map(({ test }) => test))
  const late = failures(again.problems).filter(({ test }) => test !== undefined && !known.has(test))
  const problems = [...first.problems.filter((problem) => !cleared.includes(problem)), ...late]
  return {
    last: { ...first, tests, problems, halted: again.selective || again.stopped ? first.halted : again.halted },
    flaky,
  }
}

/** Runs tests, once more if they fail, and then what still fails on the base. `builds` are the jobs that they need. */
export async function runTests(context: JobContext, job: Job, builds: readonly Job[]): Promise<TaskResult> {
  const first = await attempt(context, job, { root: context.change.root })
  if (first.skipped && hasPassed(first)) return resultOf(job, first, await removedTests(context, job, builds), 0)
  const retries = hasPassed(first) || first.stopped || first.hopeless ? 0 : Math.min(1, context.settings.max_retries)
  const { last, flaky } = retries > 0 ? await retried(context, job, first) : { last: first, flaky: [] }

  const failed = failures(last.problems)
  const reinstalled = failed.length > 0 ? changedInstall(context, job) : undefined
  const old =
    failed.length > 0 && !last.stopped && !reinstalled ? await failingOnBase(context, job, last, builds) : new Set()
  const findings = failed.map((problem): RawFinding => {
    const draft = findingOf(job, problem)
    if (reinstalled && context.settings.baseline === 'all')
      return { ...draft, advice: `It cannot be tried on the base, since ${reinstalled} changes what is installed.` }
    if (!problem.test || !old.has(failureKey(problem))) return draft
    const advice = 'It fails on the base too. Repair it, or set baseline to all.'
    return context.settings.baseline === 'all'
      ? { ...draft, origin: 'existing', blocking: false }
      : { ...draft, origin: 'existing', advice }
  })
  return { ...resultOf(job, failed.length > 0 ? unlessHalted(job, last, findings) : last, findings, retries), flaky }
}
