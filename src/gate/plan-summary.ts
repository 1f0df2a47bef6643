import type { ProjectPlan } from '../discover/plan.js'
import { hasProject, noProjectError, planFor, wantsTools } from '../discover/planning.js'
import { shardOf } from '../discover/shards.js'
import { languageOf } from '../projects/find-projects.js'
import { plannedLine } from '../runner/command-line.js'
import { installOf, shownCommand } from '../runner/install.js'
import { type Job, scopeOf } from '../runner/job.js'
import { memoize } from '../system/once.js'
import { type ReviewCheck, TOOL_CHECKS } from '../types/check-names.js'
import type { PlannedCommand, PlannedProject, PlanSummary } from '../types/plan.js'
import type { RawSettings } from '../types/raw-settings.js'
import { changeOf, coverageNotes } from './change-of.js'
import { whyNoClaude, whyNoReview } from './reviewers.js'
import { resolveRunConfig } from './settings.js'

/** Beyond this, another runner's start-up usually costs more than it saves. */
const DEFAULT_SHARDS = 4

/** What the gate would run, where and why. It runs nothing. */
export async function planGate(given: RawSettings, mostShards = DEFAULT_SHARDS): Promise<PlanSummary> {
  const resolved = await resolveRunConfig(given)
  const { settings } = resolved
  const change = await changeOf(resolved)
  const { plan } = await planFor(change, settings)
  if (wantsTools(settings) && !hasProject(plan, change.folder)) throw noProjectError(change)

  const folders = new Set(plan.affected.map(({ project }) => project.path))
  const count = Math.max(1, Math.min(mostShards, folders.size))
  const shards = new Map([...shardOf(plan.affected, count, plan.tree)].map(([{ project }, index]) => [project, index]))

  const commandOf = memoize(
    ({ step, folder, files }: Job): PlannedCommand => ({
      tool: step.tool.name,
      command: plannedLine(step, change.root, folder, files),
      folder,
      ...(scopeOf(step.tool) !== 'project' && { files: files.length }),
      ...(!step.program && { missing: true }),
    }),
  )
  const summaryOf = ({ project, reason, work }: ProjectPlan): PlannedProject => {
    const checks = TOOL_CHECKS.map((check) => [
      check,
      'skip' in work[check] ? work[check] : { run: work[check].map(commandOf) },
    ])
    return {
      path: project.path,
      language: languageOf(project),
      reason,
      shard: settings.shard ?? `${shards.get(project)}/${count}`,
      install: settings.install ? installOf(project, plan)?.commands.map(shownCommand).join(' && ') : undefined,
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
  const prerequisites = [...new Set(plan.prerequisites.flatMap((job) => job.projects.map(({ path }) => path)))]

  return {
    schema_version: 1,
    base: change.baseCommit,
    changed_files: change.files.length,
    projects: plan.projects.map(summaryOf),
    reviews: { code_review: reviewersOf('code_review'), security_review: reviewersOf('security_review') },
    matrix: { include: Array.from({ length: count }, (_, index) => ({ shard: `${index + 1}/${count}` })) },
    notes: [
      ...(prerequisites.length > 0
        ? [`Built first, because their outputs are absent: ${prerequisites.join(', ')}.`]
        : []),
      ...(await coverageNotes(change, resolved, plan)),
    ],
  }
}
