// Where a workflow has several jobs, its last one is the required check. It fails when a job that it needs does.
import { SUMS_UP_JOBS } from '../../discover/workflows/job.js'
import { listOf, tableOf } from '../../projects/documents.js'
import type { Settings } from '../../types/settings.js'
import { gateStepsIn } from './gate-steps.js'

type Job = Record<string, unknown>

const jobsOf = (workflow: unknown): Map<string, Job> =>
  new Map(Object.entries(tableOf(tableOf(workflow).jobs)).map(([id, job]) => [id, tableOf(job)]))

const runsGate = (job: Job): boolean => gateStepsIn({ jobs: { job } }).length > 0

/** A skipped job counts as passed. A job of the gate itself may fail softly, since its report is merged. */
const cannotFail = (job: Job): boolean =>
  /^(\$\{\{ *)?false\b( *\}\})?$/.test(String(job.if)) || (job['continue-on-error'] === true && !runsGate(job))

/** The jobs that can fail, and that the last one needs, itself or through others. */
function neededJobs(workflow: unknown): [string, Job][] {
  const jobs = jobsOf(workflow)
  const needsOf = (job: Job | undefined): string[] => [job?.needs ?? []].flat().map(String)
  const last = [...jobs.values()].filter(({ steps, env }) => SUMS_UP_JOBS.test(JSON.stringify([steps, env])))
  const needed = new Set(last.flatMap(needsOf))
  // A Set's iteration also visits what is added on the way.
  for (const id of needed) for (const next of needsOf(jobs.get(id))) needed.add(next)
  return [...jobs].filter(([id, job]) => needed.has(id) && !cannotFail(job))
}

/** Its last step that runs a command, or else its last action. The steps before that prepare for it. */
function workOf(job: Job): string {
  const steps = [job, ...listOf(job.steps).map(tableOf)]
  return String(steps.findLast(({ run }) => run)?.run ?? steps.findLast(({ uses }) => uses)?.uses ?? '').trim()
}

/** The jobs whose failure no longer fails the required check, in a few words each. A job's work may move. */
export function lostJobs(before: unknown, after: readonly unknown[], tasks: Settings['tasks'] = {}): string[] {
  const old = jobsOf(before)
  const present = new Map(after.flatMap((workflow) => [...jobsOf(workflow)]))
  const needed = new Map(after.flatMap(neededJobs))
  const counting = [...present].filter(([id, job]) => needed.has(id) || runsGate(job))
  const steps = counting.flatMap(([, job]) => [job, ...listOf(job.steps).map(tableOf)])
  const kept = [...steps.map(({ run, uses }) => run ?? uses), ...Object.values(tasks).map(({ run }) => run)].join('\n')

  const lost = neededJobs(before).filter(([id]) => !needed.has(id))
  const dropped = lost.filter(([id, job]) => present.has(id) && (needed.size > 0 || !runsGate(job)))
  // What a deleted job of the gate itself checked is judged by its inputs.
  const deleted = lost.filter(([id, job]) => !present.has(id) && !runsGate(job) && !kept.includes(workOf(job)))
  // As many new jobs as deleted ones are taken for the same jobs, renamed and edited.
  const isReplaced = [...needed.keys()].filter((id) => !old.has(id)).length >= deleted.length
  return [
    ...dropped.map(([id]) => `the last job no longer fails when the job ${id} does`),
    ...(isReplaced ? [] : deleted.map(([id]) => `the job ${id} is deleted`)),
  ]
}
