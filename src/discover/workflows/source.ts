// The checks that the pull-request workflows declare.
import { stringsIn } from '../../projects/documents.js'
import { cleanFolder } from '../../projects/find-projects.js'
import type { Repository } from '../../projects/repository.js'
import { matcher } from '../../system/globs.js'
import { COMMAND_SETTINGS, TOOL_CHECKS } from '../../types/check-names.js'
import { distinct } from '../../types/lists.js'
import type { Settings } from '../../types/settings.js'
import type { NotCovered } from '../../types/task.js'
import type { ConfigTask } from '../../types/task-settings.js'
import { commandDraft } from '../command-draft.js'
import { classifyingFor } from '../commands/classifying.js'
import { declaredUses } from '../commands/known-tools.js'
import { taskLine } from '../commands/task-line.js'
import { taskVariables } from '../commands/variables.js'
import type { Declared, GeneralDraft } from '../source.js'
import { isGate } from './actions.js'
import { readJobCommands } from './classify-jobs.js'
import type { CiJob, Leg } from './job.js'
import { type JobCommand, shownLine } from './job-command.js'
import { CHANGES_MACHINE, isCheck } from './obstacles.js'
import type { Ci } from './read-ci.js'

const INIT_TAKES = 'vetgate init makes it a task.'
const NO_TASK = `It is no tool that vetgate knows. ${INIT_TAKES}`
const AWAITED = 'The required check waits for its job.'

const runsGate = ({ legs }: CiJob): boolean => legs.some(({ steps }) => steps.some(isGate))

function generatorDraft({ id, workflow, files }: CiJob, { line, folder, env }: JobCommand): GeneralDraft {
  return {
    ...commandDraft(taskLine(line), 'build'),
    name: line,
    folder,
    env: taskVariables(env),
    declaredBy: { source: 'workflow', place: `the ${id} job of ${workflow}` },
    takes: files && matcher(files),
    generates: true,
    rewrites: true,
  }
}

/** A test of whether the settings run a command already, as they do after `init`. */
export function heldBy(settings: Settings): (command: Pick<JobCommand, 'line' | 'folder' | 'toolchain'>) => boolean {
  const keysOf = (tasks: readonly ConfigTask[]): Set<string> =>
    new Set(tasks.map(({ run, folder }) => `${cleanFolder(folder)} ${run.trim()}`))
  const all = Object.values(settings.tasks)
  const [plain, any] = [keysOf(all.filter((task) => !task.as_tool)), keysOf(all)]
  const commands = TOOL_CHECKS.map((check) => settings[COMMAND_SETTINGS[check]])
  return ({ line, folder, toolchain }) =>
    (toolchain ? any : plain).has(`${folder} ${taskLine(line)}`) || commands.includes(line)
}

export async function workflowsSource(repository: Repository, settings: Settings, ci: Ci): Promise<Declared> {
  const isHeld = heldBy(settings)
  const jobs = readJobCommands(ci, await classifyingFor(repository, ci))
  const open = jobs.flatMap(({ job, commands }) =>
    commands.filter((command) => isCheck(command) && !isHeld(command)).map((command) => ({ job, command })),
  )
  const taken = open.filter(({ command }) => !command.obstacle)
  const ready = taken.filter(({ command }) => !command.toolchain)
  const { forProject, tasks } = declaredUses(
    ready.flatMap(({ command }) =>
      command.uses.map((use) => ({
        ...use,
        draft: { ...use.draft, isPartial: command.isPartial, stepLine: taskLine(command.line) },
      })),
    ),
  )
  const generators = ready.filter(({ command }) => command.role === 'generator')

  const gateWorkflows = new Set(ci.jobs.filter(runsGate).map(({ workflow }) => workflow))
  const isAwaited = ({ workflow, id, caller }: CiJob): boolean =>
    ci.jobs.some((one) => one.workflow === workflow && stringsIn(one.definition.needs).includes(caller?.id ?? id))
  const explained = (job: CiJob, reason: string): string =>
    gateWorkflows.has(job.workflow) && !runsGate(job) && isAwaited(job) ? `${reason} ${AWAITED}` : reason
  function reasonFor(job: CiJob, { role, obstacle, toolchain }: JobCommand): string | undefined {
    const needsInit = toolchain ? `It runs on the toolchain ${toolchain}. ${INIT_TAKES}` : role === 'check' && NO_TASK
    const reason = obstacle ?? (needsInit || (role === 'machine' ? CHANGES_MACHINE : undefined))
    if (!reason || !gateWorkflows.has(job.workflow)) return reason
    // The steps around the gate prepare its job, and `init` has been run already.
    if (runsGate(job) && role !== 'check') return undefined
    return explained(job, obstacle ?? "It is a step of the gate's workflow, and no task.")
  }
  // A wide matrix would fill the list with one step, so only its first two legs are shown.
  const firstLeg = (job: CiJob, { step }: JobCommand): Leg | undefined =>
    open.find((one) => one.job === job && one.command.step.index === step.index)?.command.leg
  const listed = distinct(open, ({ job, command }) => [
    job.workflow,
    job.id,
    command.step.index,
    command.obstacle,
    command.obstacle && command.leg !== firstLeg(job, command) ? '' : command.line,
  ])
  const notCovered = [
    ...ci.jobs.flatMap((job) => {
      const { workflow, id, unreadable } = job
      return unreadable ? { workflow, job: id, ...unreadable, reason: explained(job, unreadable.reason) } : []
    }),
    ...listed.flatMap(({ job, command }): NotCovered[] => {
      const reason = reasonFor(job, command)
      return reason ? [{ workflow: job.workflow, job: job.id, command: shownLine(command), reason }] : []
    }),
  ]
  const inGate = new Set(notCovered.flatMap(({ workflow, command }) => (gateWorkflows.has(workflow) ? command : [])))
  const isCopied = ({ workflow, command }: NotCovered): boolean => !gateWorkflows.has(workflow) && inGate.has(command)
  return {
    forProject,
    // Another toolchain's formatter may want other text than the usual one does.
    replaces: (_, __, tool) =>
      tool.kind === 'formatter' &&
      taken.some(({ command }) => command.toolchain && command.uses.some(({ draft }) => draft.tool === tool)) &&
      `The workflow formats with another toolchain. ${INIT_TAKES}`,
    tasks: [...tasks, ...generators.map(({ job, command }) => generatorDraft(job, command))],
    notCovered: distinct(
      notCovered.filter((one) => !isCopied(one)),
      ({ workflow, job, command }) => [workflow, job, command],
    ),
    portable: taken.flatMap(({ job, command }) =>
      command.role === 'check' || command.toolchain ? { workflow: job.workflow, ...command } : [],
    ),
  }
}
