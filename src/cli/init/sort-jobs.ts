// Decides what becomes of each job of the old workflows.
import type { CiJob } from '../../discover/workflows/job.js'
import { type JobCommand, type ReadJob, shownLine } from '../../discover/workflows/job-command.js'
import { isCheck, isWithheld, UNKNOWN_ACTION } from '../../discover/workflows/obstacles.js'
import { distinct, groupBy } from '../../types/lists.js'
import type { NotCovered } from '../../types/task.js'
import { withInputs } from './copied-jobs.js'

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

/** An unknown action among a job's checks may start what they need. As a step of the gate's job it does either. */
export const staysAStep = (command: JobCommand, { commands }: ReadJob): boolean =>
  command.obstacle === UNKNOWN_ACTION && commands.some(isTaken) && !JSON.stringify(command.step.with).includes('${')

const stuckIn = (read: ReadJob): JobCommand[] =>
  read.commands.filter((one) => isCheck(one) && one.obstacle && !isWithheld(one) && !staysAStep(one, read))

const entryOf = ({ workflow, id }: CiJob, command: JobCommand): NotCovered => ({
  workflow,
  job: id,
  command: shownLine(command),
  reason: command.obstacle ?? '',
})

export function sortJobs(jobs: readonly ReadJob[]): SortedJobs {
  const sorted: SortedJobs = {
    carried: jobs.filter(({ commands }) => commands.some(isTaken)),
    copied: [],
    notTaken: [],
    replaced: [],
  }
  for (const [workflow, own] of groupBy(jobs, ({ job }) => job.workflow)) {
    // A workflow that is all actions, such as CodeQL's, is best left as it is.
    const isSeparate = !own.some(({ commands }) =>
      commands.some((one) => isCheck(one) && one.role !== 'action' && !isWithheld(one)),
    )
    const notTaken = own.flatMap((read) => {
      const { job, commands } = read
      const stuck = stuckIn(read)
      const withheld = commands.filter((one) => isCheck(one) && isWithheld(one)).map((one) => entryOf(job, one))
      if (stuck.length === 0 && !job.unreadable) return withheld
      const copies = isSeparate ? undefined : withInputs(read, own)
      if (copies) {
        sorted.copied.push(...copies.filter((one) => !sorted.copied.includes(one)))
        return withheld
      }
      const unreadable = job.unreadable ? [{ workflow, job: job.id, ...job.unreadable }] : []
      return [...unreadable, ...stuck.map((one) => entryOf(job, one)), ...withheld]
    })
    sorted.notTaken.push(...distinct(notTaken, ({ job, command }) => [job, command]))
    if (notTaken.length === 0 && !isSeparate) sorted.replaced.push(workflow)
  }
  // A copied job keeps its unknown checks, and the set-up that only they need.
  const needsSetUp = (read: ReadJob): boolean =>
    !sorted.copied.includes(read) || read.commands.some((one) => isTaken(one) && one.role !== 'check')
  return { ...sorted, carried: sorted.carried.filter(needsSetUp) }
}
