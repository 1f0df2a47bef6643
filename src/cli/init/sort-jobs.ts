// Decides what becomes of each job of the old workflows.
import type { CiJob } from '../../discover/workflows/job.js'
import {
  earlierInLeg,
  type JobCommand,
  makesSomething,
  NAMED_AS_CHECK,
  type ReadJob,
  shownLine,
} from '../../discover/workflows/job-command.js'
import {
  isCheck,
  isWithheld,
  ONLY_REPORTS,
  UNKNOWN_ACTION,
  writePermissions,
} from '../../discover/workflows/obstacles.js'
import { holdsSecret } from '../../discover/workflows/steps.js'
import { isFileCheck } from '../../types/check-names.js'
import { distinct, groupBy } from '../../types/lists.js'
import type { NotCovered } from '../../types/task.js'
import { withInputs } from './copied-jobs.js'
import { checkOfCommand } from './task-of-command.js'
import { variesItsSetUp } from './varied-set-up.js'

export interface SortedJobs {
  /** The gate takes some of their checks, and so needs their set-up. */
  carried: ReadJob[]
  /** They go into the new workflow as jobs of their own, since something in them cannot be a task. */
  copied: ReadJob[]
  notTaken: NotCovered[]
  /** The workflows of which the new one holds every check. */
  replaced: string[]
}

export const isTaken = (command: JobCommand): boolean =>
  isCheck(command) && !command.obstacle && command.role !== 'machine'

export const runsOnGateToolchain = (command: JobCommand): boolean => isTaken(command) && !command.toolchain

/**
 * An unknown action among a job's checks may start what they need. As a step of the gate's job it does either. There it
 * comes before the gate, so it can follow only known formatters and linters: it may read what any other check wrote.
 */
export const staysAStep = (command: JobCommand, read: ReadJob): boolean =>
  command.obstacle === UNKNOWN_ACTION &&
  read.commands.some(isTaken) &&
  !earlierInLeg(command, read.commands).some(
    (one) => isTaken(one) && (one.role === 'check' || !isFileCheck(checkOfCommand(one, read))),
  ) &&
  !JSON.stringify(command.step.with).includes('${') &&
  !holdsSecret(command.step.definition)

/** It stays in the old workflow. */
const isLeftBehind = (command: JobCommand): boolean => isWithheld(command) || command.obstacle === ONLY_REPORTS

const stuckIn = (read: ReadJob): JobCommand[] =>
  read.commands.filter((one) => isCheck(one) && one.obstacle && !isLeftBehind(one) && !staysAStep(one, read))

/**
 * Whether the gate runs it. An unknown check stays in the job with one that cannot leave, if it may read that one's
 * output, or may only be there to prepare for it.
 */
export function isCarried(command: JobCommand, read: ReadJob): boolean {
  if (command.role !== 'check' || !isTaken(command)) return isTaken(command)
  const own = read.commands.filter((one) => one.leg === command.leg && isCheck(one))
  const left = new Set(stuckIn(read))
  const stuck = own.findIndex((one) => left.has(one))
  const lastKnown = own.findLastIndex((one) => isTaken(one) && one.role !== 'check')
  const prepares = (one: JobCommand): boolean =>
    !/\b(build|compile)\b/.test(one.line) && (makesSomething(one) || !NAMED_AS_CHECK.test(one.line + one.step.name))
  const first = own.findIndex((one, at) => at === stuck || (at > lastKnown && prepares(one)))
  return stuck < 0 || own.indexOf(command) < first
}

const CHECKING_JOB =
  /lint|check|test|require|valid|verif|audit|dependency-review|fuzz|scan|spell|format|build|commit|semantic|title|size-limit|\bci\b/i

/** In a workflow of actions alone, a job that may write to the repository is more often a bot than a check. */
function mayBeBot(read: ReadJob): boolean {
  const { job } = read
  const writes = writePermissions(job).some((name) => name !== 'security-events') || holdsSecret(job.definition)
  const names = [job.id, job.unreadable?.command, ...stuckIn(read).map(({ line }) => line)]
  return writes && !CHECKING_JOB.test(names.join(' '))
}

const VARIED = 'The gate runs it in only one of the set-ups that its matrix has.'

const entryOf = ({ workflow, id }: CiJob, command: JobCommand): NotCovered => ({
  workflow,
  job: id,
  command: shownLine(command),
  reason: command.obstacle ?? '',
})

export function sortJobs(jobs: readonly ReadJob[]): SortedJobs {
  const sorted: SortedJobs = {
    carried: jobs.filter((read) => read.commands.some((one) => isCarried(one, read))),
    copied: [],
    notTaken: [],
    replaced: [],
  }
  for (const [workflow, own] of groupBy(jobs, ({ job }) => job.workflow)) {
    const runsCommands = own.some(({ commands }) =>
      commands.some((one) => isCheck(one) && one.role !== 'action' && !isWithheld(one)),
    )
    const notTaken = own.flatMap((read) => {
      const { job, commands } = read
      const stuck = stuckIn(read)
      const left = commands.filter((one) => isCheck(one) && isLeftBehind(one)).map((one) => entryOf(job, one))
      const varied = variesItsSetUp(read) ? commands.filter(isTaken) : []
      if (stuck.length === 0 && varied.length === 0 && !job.unreadable) return left
      const copies = runsCommands || !mayBeBot(read) ? withInputs(read, own) : undefined
      if (copies) {
        sorted.copied.push(...copies.filter((one) => !sorted.copied.includes(one)))
        return left
      }
      const unreadable = job.unreadable ? [{ workflow, job: job.id, ...job.unreadable }] : []
      const others = [...stuck, ...varied.map((one) => ({ ...one, obstacle: VARIED }))]
      return [...unreadable, ...others.map((one) => entryOf(job, one)), ...left]
    })
    sorted.notTaken.push(...distinct(notTaken, ({ job, command }) => [job, command]))
    if (notTaken.length === 0 && (runsCommands || own.some((one) => sorted.copied.includes(one))))
      sorted.replaced.push(workflow)
  }
  return sorted
}
