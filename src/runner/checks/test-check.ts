import type { RawFinding } from '../../types/finding.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { type Attempt, failures, hasPassed, testsRun } from '../attempt-outcome.js'
import { failingOnBase, failureDigest, failureKey } from '../baseline/test-baseline.js'
import type { TaskContext } from '../context.js'
import { unlessStoppedEarly } from '../parse-output.js'
import { asExisting, findingOf, resultOf, type TaskResult } from '../task-result.js'
import { changedInstall } from '../test-access.js'
import { withRetry } from './retry.js'

/** Whether the retry is the same whole run, and passes. One that runs fewer tests proves nothing. */
function clears(first: Attempt, second: Attempt): boolean {
  const skipped = new Set(second.tests?.results?.flatMap(({ name, status }) => (status === 'skipped' ? name : [])))
  const isAsLarge = testsRun(second) >= testsRun(first) && !first.problems.some(({ test = '' }) => skipped.has(test))
  return hasPassed(second) && second.outcome.type !== 'skipped' && isAsLarge
}

/** Of two failed runs, the first is reported, with the tests that only the second saw fail. */
function bothFailed(first: Attempt, second: Attempt): Attempt {
  const named = failures(second.problems)
  if (named.length > 0 && (failures(first.problems).length === 0 || first.outcome.type === 'incomplete')) return second
  const known = new Set(first.problems.map(({ test }) => test))
  return { ...first, problems: [...first.problems, ...named.filter(({ test }) => test && !known.has(test))] }
}

async function findingsOf(context: TaskContext, task: Task, tried: Attempt): Promise<RawFinding[]> {
  const failed = failures(tried.problems)
  if (failed.length === 0) return []
  const excusesOld = context.settings.baseline === 'all'
  const reinstalled = changedInstall(context, task)
  const old = reinstalled || context.signal.aborted ? new Set() : await failingOnBase(context, task, tried)
  return failed.map((problem) => {
    const finding = { ...findingOf(task, problem), failure: problem.test && failureDigest(problem) }
    if (reinstalled && excusesOld)
      return { ...finding, advice: `It cannot be tried on the base, since ${reinstalled} changes what is installed.` }
    if (!problem.test || !old.has(failureKey(problem))) return finding
    const advice = 'It fails on the base too. Repair it, or set baseline to all.'
    return excusesOld ? asExisting(finding) : { ...finding, origin: 'existing', advice }
  })
}

/** Runs tests, all of them once more if any fails, and then what still fails on the base. */
export async function runTests(context: TaskContext, task: Task): Promise<TaskResult> {
  const { first, second } = await withRetry(context, () => attempt(context, task, { isVerdict: true }))
  if (first.outcome.type === 'skipped' && first.scope !== 'affected')
    return (await import('./no-tests.js')).judgeEmptyRun(context, task, first)
  // No test reaches a test that is gone, or one that the runner does not find. Only a whole run shows either.
  if (
    first.outcome.type === 'skipped' &&
    context.change.files.some(({ path, oldPath = path }) => /test|spec/i.test(oldPath + path))
  )
    return runTests({ ...context, settings: { ...context.settings, test_scope: 'all' } }, task)
  if (second && clears(first, second)) {
    const names = failures(first.problems).map(({ test }) => test ?? first.command)
    return { ...resultOf(task, second, [], 1), flaky: names.length > 0 ? [...new Set(names)] : [first.command] }
  }
  const last = second ? bothFailed(first, second) : first
  const findings = await findingsOf(context, task, last)
  return resultOf(task, unlessStoppedEarly(task, last, findings), findings, second ? 1 : 0)
}
