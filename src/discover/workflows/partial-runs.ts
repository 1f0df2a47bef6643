// A step may run a few tests while the job with the whole suite is one that the gate cannot take.
import type { TaskDraft } from '../../tools/tool.js'
import type { JobCommand, ReadJob } from './job-command.js'
import { isCheck } from './obstacles.js'

/** Whether its arguments may pick out some of the project's tests or files. */
const isNarrowed = ({ args }: TaskDraft): boolean =>
  args.some((word, at) => {
    if (word.startsWith('-')) return /^(-[mkp]|-run|--(lib|doc|bins?|test|package))(=|$)/.test(word)
    const mayBeValue = args[at - 1]?.startsWith('-') && !/[/:]/.test(word)
    return !mayBeValue && word !== '.' && word !== './...'
  })

export const runsAllTests = ({ uses, role }: JobCommand): boolean =>
  role === 'covered' || uses.some(({ draft }) => draft.tool.kind === 'test-runner' && !isNarrowed(draft))

/** Tells the commands that must run beside the project's own choice of their tool, and not in its place. */
export function partialRunTest(jobs: readonly ReadJob[]): (command: JobCommand) => boolean {
  const all = jobs.flatMap(({ job, commands }) => commands.filter(isCheck).map((command) => ({ job, command })))
  const draftsWhere = (isLeft: boolean): TaskDraft[] =>
    all.flatMap(({ command: { obstacle, toolchain, uses } }) =>
      Boolean(obstacle ?? toolchain) === isLeft ? uses.map(({ draft }) => draft) : [],
    )
  const [taken, left] = [draftsWhere(false), draftsWhere(true)]
  const isTaken = (draft: TaskDraft): boolean =>
    taken.some(({ tool, args }) => tool === draft.tool && args.join() === draft.args.join())
  const hasUnreadTests =
    jobs.some(({ job }) => job.unreadable) ||
    all.some(({ job, command }) => /^(check|mixed)$/.test(command.role) && /test|tox|nox/.test(command.line + job.id))
  const isPartial = ({ tool }: TaskDraft): boolean =>
    (tool.kind === 'test-runner' || tool.kind === 'type-checker') &&
    taken.every((draft) => draft.tool !== tool || isNarrowed(draft)) &&
    (hasUnreadTests || left.some((draft) => draft.tool === tool && !isTaken(draft)))
  return ({ uses }) => uses.some(({ draft }) => isPartial(draft))
}
