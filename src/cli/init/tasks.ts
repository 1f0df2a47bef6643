// The config file's tasks and `setup`, from the commands of the old workflows.
import { isDeepStrictEqual } from 'node:util'
import { type Choices, draftsOf } from '../../discover/choose.js'
import type { ToolUse } from '../../discover/commands/known-tools.js'
import { taskLine } from '../../discover/commands/task-line.js'
import { taskVariables, toolVariables } from '../../discover/commands/variables.js'
import { checkOfDraft, configured, isChosen, nameOfDraft, taskOf } from '../../discover/draft.js'
import type { JobCommand, ReadJob } from '../../discover/workflows/job-command.js'
import type { Repository } from '../../projects/repository.js'
import { quote } from '../../system/shell.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { distinct } from '../../types/lists.js'
import type { ConfigTask } from '../../types/task-settings.js'
import { freeName } from './copied-jobs.js'
import { isTaken, type SortedJobs } from './sort-jobs.js'

export type WrittenTask = Partial<ConfigTask>

const CHECK_NAMES: readonly [ToolCheck, RegExp][] = [
  ['linter', /lint|audit|spell|licen[sc]e|vuln|\btypes?\b|typing|typecheck/i],
  ['tests', /test(?! )|test [^-"$!]|spec|e2e|smoke|fuzz|bench|\b(tox|nox|rake)$/i],
  ['formatter', /fmt|format/i],
  ['build', /build|compile|\bdocs?\b|docs-|package|\bpack\b|\bdist\b|cargo (hack |\+\S+ )?check/i],
]

/** By the command's words, else by its step's name. What follows a build may read its output, so it waits as tests do. */
function checkFor({ line, step }: JobCommand, followsBuild: boolean): ToolCheck {
  const named = [line.split('\n')[0] ?? '', step.name].map(
    (text) => CHECK_NAMES.find(([, pattern]) => pattern.test(text))?.[0],
  )
  const check = named.find(Boolean) ?? 'linter'
  return followsBuild && check !== 'build' ? 'tests' : check
}

const isBuild = (command: JobCommand): boolean =>
  /^(tool|covered|check|generator)$/.test(command.role) && /\b(build|compile|package|pack)\b/.test(command.line)

function nameFor({ line, step, uses, role, isScript }: JobCommand): string {
  const [use] = uses
  const words = line.replace(
    /\b\w+=\S*|(^| )-\S+|\.(sh|py|[cm]?js)\b|\b(npm|pnpm|yarn|bunx?|env|make|npx|uvx?|run|exec|bundle|bash|sh|python3?|scripts?)\b/g,
    ' ',
  )
  const text =
    role === 'tool' && use && !isScript
      ? nameOfDraft(use.draft)
      : /^[\w ]{1,30}$/.test(step.name) && !isScript
        ? step.name
        : words
  return (text.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['check']).slice(0, 4).join('-')
}

/** The command that a lint action stands for. */
function lineOfAction({ draft: { tool, args } }: ToolUse): string | undefined {
  const spellings = [[], ['run'], ['check']].map((verb) => [...tool.program, ...verb, ...args])
  return spellings
    .find((argv) => tool.recognize?.(argv))
    ?.map((word) => quote(word, 'linux'))
    .join(' ')
}

const isSameRun = (one: TaskDraft, other: TaskDraft): boolean =>
  isDeepStrictEqual({ ...taskOf(one), declaredBy: undefined }, { ...taskOf(other), declaredBy: undefined })

export interface Detected {
  repository: Repository
  /** With the old workflows, and once they are gone. */
  before: Choices
  after: Choices
}

/** Whether the tool would run just so without the workflow. */
function isDetected({ draft, projects }: ToolUse, { repository, after }: Detected): boolean {
  const isAmong = (drafts: readonly TaskDraft[]) => (one: TaskDraft) =>
    drafts.some((other) => isChosen(other) && isSameRun(one, other))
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
    known.flatMap(({ uses }) => uses.flatMap((use) => (isDetected(use, detected) ? [] : use.draft.tool))),
  )
  const keepsScripts = steersScripts(detected)
  return ({ role, uses, step, line }) =>
    role === 'tool'
      ? uses.some(({ draft }) => needed.has(draft.tool))
      : keepsScripts && !step.uses && !/pre.commit|prek/.test(line)
}

function tasksOfJob(
  { job, commands }: ReadJob,
  isWritten: (command: JobCommand) => boolean,
  systems: ReadonlySet<string>,
) {
  const runsOn = [...new Set(job.legs.map(({ system }) => system.toLowerCase()))] as NonNullable<ConfigTask['systems']>
  return commands.filter(isWritten).flatMap((command): { name: string; task: WrittenTask; command: JobCommand }[] => {
    const { role, line, folder, env, step, uses, leg } = command
    const isGenerator = role === 'generator' || (role === 'covered' && command.generates === true)
    const isTool = !isGenerator && role !== 'check'
    const run = step.uses && uses[0] ? lineOfAction(uses[0]) : taskLine(line)
    const followsBuild = commands.slice(0, commands.indexOf(command)).some((one) => one.leg === leg && isBuild(one))
    const [use] = uses
    const check = isGenerator
      ? 'build'
      : isTool && use
        ? checkOfDraft((uses.at(-1) ?? use).draft)
        : checkFor(command, followsBuild && !isTool)
    const variables = isTool ? toolVariables(env) : taskVariables(env)
    const isEverywhere = [...systems].every((system) =>
      job.legs.some((one) => one.system === system && one.active.has(step.index)),
    )
    const task: WrittenTask = {
      run,
      ...(isTool && { as_tool: true }),
      ...(check !== 'linter' && { check }),
      ...(isGenerator && { generates: true }),
      ...(folder !== '.' && { folder }),
      ...(job.files && !isTool && { files: job.files }),
      ...(Object.keys(variables).length > 0 && { env: variables }),
      ...(!isEverywhere && /build|tests/.test(check) && { systems: runsOn.length < systems.size ? runsOn : ['linux'] }),
    }
    return run ? [{ name: nameFor(command), task, command }] : []
  })
}

/** `systems` are those of the new workflow's matrix. */
export function tasksFor(
  { carried, copied }: SortedJobs,
  detected: Detected,
  systems: ReadonlySet<string>,
): Record<string, WrittenTask> {
  const isNeeded = toolFilter(
    carried.flatMap(({ commands }) => commands.filter(isTaken)),
    detected,
  )
  const tasks = new Map<string, WrittenTask>()
  const names = new Map<string, string>()
  for (const read of carried) {
    const isWritten = (command: JobCommand): boolean =>
      isTaken(command) &&
      (/^(tool|covered)$/.test(command.role)
        ? command.generates || isNeeded(command)
        : command.role === 'generator' || !copied.includes(read))
    let build: { name: string; leg: JobCommand['leg'] } | undefined
    for (const { name: wanted, task, command } of tasksOfJob(read, isWritten, systems)) {
      const key = JSON.stringify([task.run, task.folder, task.env])
      const name = names.get(key) ?? freeName(wanted, (one) => tasks.has(one))
      const after = !task.as_tool && build?.leg === command.leg && build.name !== name && { after: [build.name] }
      if (!names.has(key)) tasks.set(name, { ...task, ...after })
      names.set(key, name)
      if (task.check === 'build' && !task.as_tool) build = { name, leg: command.leg }
    }
  }
  return Object.fromEntries(tasks)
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
  return distinct(lines)
}
