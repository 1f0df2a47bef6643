// The config file's tasks and `setup`, from the commands of the old workflows.
import { isDeepStrictEqual } from 'node:util'
import { draftsOf } from '../../discover/choose.js'
import type { ToolUse } from '../../discover/commands/known-tools.js'
import { taskLine } from '../../discover/commands/task-line.js'
import { checkOfDraft, configured, isChosen, taskOf } from '../../discover/draft.js'
import type { Leg } from '../../discover/workflows/job.js'
import { type JobCommand, makesSomething, type ReadJob } from '../../discover/workflows/job-command.js'
import { placeOf } from '../../discover/workflows/legs.js'
import { quote } from '../../system/shell.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import { distinct } from '../../types/lists.js'
import { freeName } from './copied-jobs.js'
import type { Detected } from './left-alone.js'
import type { Matrix } from './matrix.js'
import { isCarried, isTaken, type SortedJobs } from './sort-jobs.js'
import { checkOfCommand, nameOfCommand, taskOfCommand, type WrittenTask } from './task-of-command.js'
import { variesItsSetUp } from './varied-set-up.js'

const isSameRun = (one: TaskDraft, other: TaskDraft): boolean =>
  isDeepStrictEqual({ ...taskOf(one), declaredBy: undefined }, { ...taskOf(other), declaredBy: undefined })

/** Whether the tool would run just so without the workflow. */
function isDetected({ draft, projects }: ToolUse, { repository, after }: Detected): boolean {
  const isAmong = (drafts: readonly TaskDraft[]) => (one: TaskDraft) =>
    // A tool that comes with the toolchain is there even when nothing chose it.
    drafts.some((other) => (isChosen(other) || !other.tool.packages) && isSameRun(one, other))
  if (projects.size === 0)
    return configured(draft, repository.contextsIn(draft.folder)[0]).every(isAmong(after.general))
  return [...projects].every((project) =>
    configured(draft, repository.contextOf(project)).every(
      isAmong(draftsOf(after.forProject(project, checkOfDraft(draft)))),
    ),
  )
}

/** Whether the workflows decide which of the package scripts run. */
const steersScripts = ({ repository, before, after }: Detected): boolean =>
  repository.graph.projects.some(
    (project) =>
      project.language?.ecosystem === 'javascript' &&
      (['formatter', 'linter', 'tests', 'build'] as const).some((check) => {
        const later = draftsOf(after.forProject(project, check))
        const now = draftsOf(before.forProject(project, check))
        return (
          !now.every((one) => later.some((other) => isSameRun(one, other))) ||
          (check !== 'build' && now.length !== later.length)
        )
      }),
  )

/** Which calls of known tools and of package scripts must be written down, to keep their arguments. */
function toolFilter(commands: readonly JobCommand[], detected: Detected): (command: JobCommand) => boolean {
  const known = commands.filter(({ role }) => role === 'tool')
  // One task of a tool replaces the detected one, so it is all of a tool's calls or none.
  const needed = new Set(
    known.flatMap(({ uses, toolchain }) =>
      uses.flatMap((use) => (!toolchain && isDetected(use, detected) ? [] : use.draft.tool)),
    ),
  )
  // A task also keeps out the usual tool of its kind, as staticcheck does go vet.
  const isDisplaced = ({ packages, ecosystem, kind }: Tool): boolean =>
    !packages &&
    ecosystem !== 'general' &&
    [...needed].some((other) => other.ecosystem === ecosystem && other.kind === kind)
  const keepsScripts = steersScripts(detected)
  return ({ role, uses, step, line }) =>
    role === 'tool'
      ? uses.some(({ draft }) => needed.has(draft.tool) || isDisplaced(draft.tool))
      : keepsScripts && !step.uses && !/pre.commit|prek/.test(line)
}

export function tasksFor({ carried }: SortedJobs, detected: Detected, matrix?: Matrix): Record<string, WrittenTask> {
  const isNeeded = toolFilter(
    carried.flatMap(({ commands }) => commands.filter(isTaken)),
    detected,
  )
  const tasks = new Map<string, { name: string; task: WrittenTask; runs: [ReadJob, JobCommand][] }>()
  const names = new Set<string>()
  for (const read of carried) {
    // The latest task of each leg that may make something for the later ones.
    const makers = new Map<Leg, string>()
    const waitsFor = (command: JobCommand): string | undefined =>
      /^(tool|covered)$/.test(command.role) && checkOfCommand(command, read) !== 'tests'
        ? undefined
        : makers.get(command.leg)
    const isWritten = (command: JobCommand): boolean =>
      /^(tool|covered)$/.test(command.role)
        ? command.generates || isNeeded(command) || waitsFor(command) !== undefined
        : isCarried(command, read)
    const taken = read.commands.filter(isTaken)
    // A command's other variables need their own set-up, which only the job's copy has.
    const own = variesItsSetUp(read) ? distinct(taken, ({ line, folder }) => [line, folder]) : taken
    for (const command of own) {
      const task = isWritten(command) && taskOfCommand(command, read)
      if (!task) continue
      // A package script runs once, whatever variables the legs give it.
      const key = JSON.stringify([task.run, task.folder, command.role === 'covered' || task.env])
      const maker = waitsFor(command)
      const name = freeName(nameOfCommand(command), (one) => names.has(one))
      const entry = tasks.get(key) ?? { name, task: { ...task, ...(maker && { after: [maker] }) }, runs: [] }
      tasks.set(key, entry)
      names.add(entry.name)
      entry.runs.push([read, command])
      if (command.role === 'check' && (task.check === 'build' || makesSomething(command)))
        makers.set(command.leg, entry.name)
    }
  }
  return Object.fromEntries(
    [...tasks.values()].map(({ name, task, runs }) => {
      const legsWhere = (isActive: boolean): Leg[] =>
        runs.flatMap(([{ job }, { step }]) => job.legs.filter(({ active }) => active.has(step.index) === isActive))
      const legs = legsWhere(true)
      // A step that its job leaves out on one toolchain or system is likely to fail there.
      const skipped = legsWhere(false).filter((one) => !legs.some((leg) => placeOf(leg) === placeOf(one)))
      const { check = 'linter', as_tool = false } = task
      const isOnce =
        matrix && /build|tests/.test(check) && (!matrix.isCoveredBy(legs, as_tool) || matrix.hasAny(skipped, check))
      return [name, isOnce ? { ...task, once: true } : task]
    }),
  )
}

/** The commands that make what a later check of their job needs. */
export function setupFor({ carried }: SortedJobs): string[] {
  const lines = carried.flatMap(({ commands }) =>
    commands
      .filter(({ role, obstacle }, at) => role === 'setup' && !obstacle && commands.slice(at).some(isTaken))
      .map(({ line, folder }) =>
        folder === '.' ? taskLine(line) : `cd ${quote(folder, 'linux')} && ${taskLine(line)}`,
      ),
  )
  // One install serves a folder, whatever its flags.
  return distinct(lines, (line) => line.replace(/(?<= (install|ci)) -.*/, ''))
}
