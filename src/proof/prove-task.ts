import type { TestAccess } from '../runner/test-access.js'
import type { Change } from '../types/change.js'
import { counted } from '../types/counts.js'
import { firstCharacters } from '../types/excerpt.js'
import { nameList } from '../types/name-list.js'
import type { Task } from '../types/task.js'
import { brokenTests, isBent, type Verdict } from './broken-tests.js'
import { type Evidence, gatherEvidence } from './evidence.js'
import { type NewTest, newTests } from './new-tests.js'
import { type RunTrial, trialRunner } from './sides.js'
import type { TouchedFiles } from './touched-files.js'

export interface TaskProof {
  verdicts: Verdict[]
  tests: NewTest[]
  /** A sentence for each thing that could not be told. */
  unknown: string[]
  /** Whether anything was run on the other side. */
  ran: boolean
}

/** Before a verdict blocks: the test must fail a second time, and the base's own run must have collected it. */
async function confirmed(verdicts: readonly Verdict[], evidence: Evidence, run: RunTrial): Promise<Verdict[]> {
  const grave = verdicts.filter(isBent)
  if (grave.length === 0) return [...verdicts]
  const [again, whole] = await Promise.all([
    evidence.repeatBaseTests(),
    // A runner may take a file that is named, though the project's own command leaves it out.
    grave.some(({ isAbsent }) => isAbsent) ? run({ tests: 'base', code: 'base', paths: undefined }) : evidence.base,
  ])
  return verdicts.filter(
    (one) => !isBent(one) || (again.statusOf(one.test) === 'failed' && whole?.statusOf(one.test) === 'passed'),
  )
}

export async function proveTask(
  change: Change,
  access: TestAccess,
  ran: TestAccess['ran'][number],
  { touched, baseTask }: { touched: TouchedFiles; baseTask: Task | undefined },
): Promise<TaskProof> {
  const { task, result } = ran
  const untried = (reason: string): TaskProof => ({ verdicts: [], tests: [], unknown: [reason], ran: false })
  if (result.outcome.type === 'incomplete' || result.outcome.type === 'stopped')
    return untried(`${task.name} did not finish.`)
  if (!result.tests?.results && result.outcome.type !== 'skipped')
    return untried(`${task.name} gave no result for each test, so its tests were not tried on the other side.`)

  const run = trialRunner(access, { base: baseTask ?? task, head: task }, touched)
  const evidence = await gatherEvidence(change, ran, touched, run, baseTask !== undefined)
  const tests = newTests(evidence)
  const reinstalled = access.changedInstall(task)
  // The base's copy has the head's dependencies, which may be why a test fails there.
  const isInDoubt = ({ rule }: Verdict): boolean => reinstalled !== undefined && rule === 'edited-to-pass'
  const broken = brokenTests(evidence, tests)
  const suspected = broken.filter((one) => !isInDoubt(one))
  const inDoubt = broken.filter(isInDoubt).map(({ test }) => test)
  const verdicts = await confirmed(suspected, evidence, run)

  const { baseTests, base, headTestsOnBase } = evidence
  const unsteady = suspected.length - verdicts.length
  const unproved = tests.filter((test) => test.result === 'unknown').length
  const isExplained = verdicts.length > 0 && baseTests.loadErrors.length > 0
  const sentence = (what: string, cause = ''): string =>
    `${what}${cause && `: ${firstCharacters(cause, 200).replace(/\.$/, '')}`}.`
  const unknown = [
    inDoubt.length > 0 &&
      `The change edits, skips or deletes ${nameList(inDoubt)}, which fails with the dependencies of its ${reinstalled}. The base's dependencies are not installed, so it was not tried with them.`,
    baseTests.gap &&
      !isExplained &&
      sentence("Some of the base's tests could not be run on the head's code", baseTests.gap),
    base?.gap && base !== baseTests && sentence("Some of the base's tests could not be run on the base", base.gap),
    unproved > 0 &&
      sentence(`${counted(unproved, 'test')} could not be tried on the base's code`, headTestsOnBase?.gap),
    unsteady > 0 && sentence(`${counted(unsteady, 'test')} of the base gave different results in two runs`),
  ]
  const anyResult =
    [baseTests, headTestsOnBase].some((trial) => trial?.results.length) ||
    tests.some((test) => test.result !== 'unknown')
  return { verdicts, tests, unknown: unknown.flatMap((one) => one || []), ran: anyResult || verdicts.length > 0 }
}
