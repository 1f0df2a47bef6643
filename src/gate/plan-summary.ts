import { whyNoClaude, whyNoReview } from '../checks/reviews/built-in.js'
import { noProjectError, planFor, wantsTools } from '../discover/planning.js'
import { shardOf } from '../discover/shards.js'
import { idOf, type Repository } from '../projects/repository.js'
import { plannedLine, shownCommand } from '../runner/command-line.js'
import { environmentOf, programOf } from '../runner/task-environment.js'
import { type ReviewCheck, TOOL_CHECKS } from '../types/check-names.js'
import { noteOn } from '../types/name-list.js'
import type { PlannedCommand, PlannedProject, PlanSummary } from '../types/plan.js'
import type { RawSettings } from '../types/raw-settings.js'
import { type InstallStep, projectKey, type Task } from '../types/task.js'
import type { ProjectPlan } from '../types/task-plan.js'
import { changeOf } from './load-change.js'
import { resolveRunConfig } from './settings.js'
import { uncheckedNotes } from './unchecked-notes.js'

/** Beyond this, another runner's start-up usually costs more than it saves. */
const DEFAULT_SHARDS = 4

async function commandOf(task: Task, repository: Repository): Promise<PlannedCommand> {
  return {
    tool: task.name,
    command: await plannedLine(task, repository),
    declared_by: task.declaredBy.place,
    folder: task.folder,
    ...(task.scope !== 'project' && { files: task.files.length }),
    ...(!programOf(task, environmentOf(repository, task)) && { missing: true }),
  }
}

const lineOf = ({ commands }: InstallStep): string => commands.map(shownCommand).join(' && ')

/** What the gate would run, where and why. It runs nothing. */
export async function planGate(given: RawSettings, mostShards = DEFAULT_SHARDS): Promise<PlanSummary> {
  const config = await resolveRunConfig(given)
  const { settings } = config
  const change = await changeOf(config)
  const { plan, repository, affected, recognized } = await planFor(change, settings)
  if (wantsTools(settings) && !recognized) throw noProjectError(change)

  const folders = new Set(affected.map(({ project }) => project.path))
  const count = Math.max(1, Math.min(mostShards, folders.size))
  const shards = new Map(
    [...shardOf(affected, count, repository.tree)].map(([project, index]) => [projectKey(idOf(project)), index]),
  )
  const installs = new Map(plan.installs.flatMap((step) => step.projects.map((id) => [projectKey(id), lineOf(step)])))
  const commands = new Map<string, PlannedCommand>()
  for (const task of plan.tasks) commands.set(task.id, await commandOf(task, repository))

  const summaryOf = (project: ProjectPlan): PlannedProject => {
    const checks = TOOL_CHECKS.map((check) => {
      const planned = project.checks[check]
      return [check, 'skip' in planned ? planned : { run: planned.tasks.map((id) => commands.get(id)) }]
    })
    return {
      path: project.path,
      language: project.language ?? 'unknown',
      reason: project.reason,
      shard: settings.shard ?? `${shards.get(projectKey(project))}/${count}`,
      install: installs.get(projectKey(project)),
      checks: Object.fromEntries(checks),
    }
  }
  const reviewersOf = (check: ReviewCheck): string => {
    const absence = whyNoClaude(check, { settings, change })
    return (
      whyNoReview(check, { settings, change }) ??
      (absence ? `Built in. Not Claude: ${absence}.` : 'Built in, and Claude.')
    )
  }
  const listed = new Set(
    plan.projects.flatMap(({ checks }) => Object.values(checks).flatMap((one) => ('tasks' in one ? one.tasks : []))),
  )
  const others = plan.tasks.filter(({ id }) => !listed.has(id))
  const isPrerequisite = ({ check, ecosystem }: Task): boolean => check === 'build' && ecosystem !== 'general'
  const prerequisites = new Set(
    others.filter(isPrerequisite).flatMap(({ projects }) => projects.map(({ path }) => path)),
  )

  return {
    schema_version: 1,
    base: change.baseCommit,
    changed_files: change.files.length,
    projects: plan.projects.map(summaryOf),
    tasks: others.flatMap((task) => {
      const command = commands.get(task.id)
      return command && !isPrerequisite(task) ? { check: task.check, ...command } : []
    }),
    setup: plan.installs.filter(({ projects }) => projects.length === 0).map(lineOf),
    not_covered: plan.notCovered,
    unchecked: plan.unchecked,
    reviews: { code_review: reviewersOf('code_review'), security_review: reviewersOf('security_review') },
    matrix: { include: Array.from({ length: count }, (_, index) => ({ shard: `${index + 1}/${count}` })) },
    notes: [
      ...noteOn([...prerequisites], (names) => `Built first, because their outputs are absent: ${names}.`),
      ...(await uncheckedNotes(change, config, repository)),
    ],
  }
}
