// Runs the gate for an event, or merges the reports of other jobs.
import { runGate } from '../gate/gate.js'
import { advisorySource } from '../github/advisories.js'
import { type Connection, connect } from '../github/api.js'
import { type Host, NO_PULL_REQUEST } from '../types/host.js'
import type { RawSettings } from '../types/raw-settings.js'
import type { Report } from '../types/report.js'
import type { Settings } from '../types/settings.js'
import { type Event, pullNumberOf, pullOf, whyCommandsMayNotRun } from './event.js'
import type { Job } from './job.js'
import { logProgress } from './log.js'
import type { Publisher, Target } from './publisher.js'
import { findRange } from './range/find-range.js'

export interface Step {
  given: RawSettings
  /** The valid inputs, with defaults: all that is known until the config file has been read. */
  inputs: Settings
  job: Job
  /** Absent without a token. */
  connection?: Connection
  signal: AbortSignal
}

async function merge({ given, job }: Step, globs: readonly string[], host: Host): Promise<Report> {
  const [{ mergeGate }, { glob }] = await Promise.all([import('../gate/merge.js'), import('tinyglobby')])
  const patterns = process.platform === 'win32' ? globs.map((pattern) => pattern.replaceAll('\\', '/')) : globs
  const files = await glob(patterns, { cwd: job.workspace, absolute: true, dot: true, followSymbolicLinks: false })
  const problems =
    files.length === 0
      ? [`merge_reports: no file matches ${globs.join(', ')}. The jobs that write the reports may have failed early.`]
      : []
  return mergeGate({ ...given, problems }, files.sort(), host)
}

export async function runStep(
  step: Step,
  event: Event,
  publisher?: Publisher,
): Promise<{ report: Report; target: Target }> {
  const { name, comment, shard, merge_reports } = step.inputs
  const target: Target = { name, comment, shard, head: event.head }
  const number = pullNumberOf(event)
  const pull = pullOf(event)
  const host: Host = {
    signal: step.signal,
    progress: logProgress,
    advisories: advisorySource(step.connection ?? connect(step.job), step.signal),
    pull: number === undefined ? undefined : { number, title: pull?.title ?? '', body: pull?.body ?? '' },
    forbidden: whyCommandsMayNotRun(event),
    async range(root, given) {
      const { forkPoint, ...range } = await findRange(root, given, event, step.job)
      Object.assign(target, { head: range.head, diff: forkPoint && { root, forkPoint, head: range.head } })
      return range
    },
    async begin({ name, comment, shard }) {
      Object.assign(target, { name, comment, shard: merge_reports ? undefined : shard })
      const state = (await publisher?.begin(target)) ?? NO_PULL_REQUEST
      // Where approvals cannot be read, a change that needs one must still not pass.
      return event.kind === 'pull' || event.kind === 'queue' ? { approverOf: async () => undefined, ...state } : state
    },
  }
  if (!merge_reports) return { report: await runGate(step.given, host), target }
  const report = await merge(step, merge_reports, host)
  // A fork's own workflow wrote these reports. What they say Claude has reviewed must not reach a run with the key.
  return { report: event.fork ? { ...report, memory: undefined } : report, target }
}
