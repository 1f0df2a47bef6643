import { switchedOff } from '../discover/choose.js'
import type { Plan } from '../discover/plan.js'
import { planFor } from '../discover/planning.js'
import type { Mask } from '../gate/findings/redaction.js'
import type { Part, Run } from '../gate/run.js'
import { CHECK_TITLES, TOOL_CHECKS } from '../types/check-names.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import { nameList } from '../types/name-list.js'
import type { Progress } from '../types/progress.js'
import type { Report } from '../types/report.js'
import { skippedTests } from '../types/skipped.js'
import { openCopies } from './copies.js'
import { openGuard } from './guard/guard.js'
import type { TreeLock } from './guard/tree-lock.js'
import { installMissing } from './install.js'
import { type Job, type JobContext, litterOf } from './job.js'
import { resultCache } from './result-cache.js'
import { runJobs } from './run-jobs.js'
import { type ToolChecks, tallyFor, toolChecks } from './tally.js'
import { hasFailed, type TaskResult } from './task-result.js'

export type Tools = Part<ToolChecks> & Pick<Report, 'projects' | 'fixed' | 'patch'>

/** Where the change's code may not run, every check that needs it is incomplete. */
export function forbiddenTools({ settings }: Run, reason: string): Tools {
  const drafts = TOOL_CHECKS.filter((check) => !switchedOff(check, settings)).map(
    (check): RawFinding => ({
      check,
      rule: INCOMPLETE,
      severity: 'high',
      message: reason,
      blocking: true,
      origin: 'new',
      source: 'vetgate',
    }),
  )
  const checks = toolChecks((check) => {
    const off = switchedOff(check, settings)
    return [off ? skippedTests(off) : { ...skippedTests(reason), status: 'fail', incomplete: true }]
  })
  return { checks, drafts, projects: [], fixed: [] }
}

/** A patch quotes the lines around each fix, so a file with a secret near one is left out. */
async function offeredPatch(
  context: JobContext,
  results: ReadonlyMap<Job, TaskResult>,
  mask: Mask,
): Promise<{ patch?: string; notes: string[] }> {
  if (![...results.values()].some(({ rewrites }) => rewrites?.length)) return { notes: [] }
  const { patchesFor } = await import('./fixes/patch.js')
  const patches = await Promise.all(
    (await patchesFor(context, results)).map(async (one) => ({ ...one, safe: (await mask(one.patch)) === one.patch })),
  )
  const withheld = patches.filter(({ safe }) => !safe).map(({ path }) => path)
  return {
    patch: patches.map(({ patch, safe }) => (safe ? patch : '')).join('') || undefined,
    notes:
      withheld.length > 0 ? [`The patch leaves out ${nameList(withheld)}, because it would quote a credential.`] : [],
  }
}

function fixedFiles(results: ReadonlyMap<Job, TaskResult>): Report['fixed'] {
  return (['formatter', 'linter'] as const).flatMap((check) => {
    const paths = [...results].flatMap(([job, { fixed = [] }]) => (job.check === check ? fixed : []))
    return [...new Set(paths)].sort().map((path) => ({ path, check }))
  })
}

/** Installs, runs every job of the plan, and leaves the work tree as it was but for the fixes that were asked for. */
export async function runTools(run: Run, planned: Plan, lock: TreeLock | undefined, mask: Mask): Promise<Tools> {
  const { change, settings, host, stop } = run
  let shown: Promise<void> = Promise.resolve()
  const progress = (event: Progress): void => {
    if (event.type !== 'command' || !host.progress) return
    shown = shown.then(async () =>
      host.progress?.({ ...event, command: await mask(event.command), text: await mask(event.text) }),
    )
  }
  const guard = openGuard(change.root, change.checkout, lock)
  const context: JobContext = { change, settings, signal: stop.signal, guard, copies: openCopies(change), progress }
  const notes: string[] = []
  let plan = planned

  try {
    const notInstallable = settings.install ? await installMissing(context, plan) : undefined
    if (notInstallable) plan = (await planFor(change, settings)).plan
    const tally = tallyFor(run, plan)
    const asked = new Set<string>()
    const results = await runJobs({
      context,
      plan,
      notInstallable,
      cache: resultCache(context, plan, run.cache, async (text) => (await mask(text)) !== text),
      started: tally.started,
      async finished(job, result) {
        tally.finished(job, result)
        if (
          !host.questions ||
          !hasFailed(result) ||
          result.retries === 0 ||
          !tally.hasPending() ||
          asked.has(job.check)
        )
          return
        asked.add(job.check)
        const failure = `${CHECK_TITLES[job.check]} still fails after ${result.retries} ${result.retries === 1 ? 'retry' : 'retries'}.`
        if (!stop.signal.aborted && !(await host.questions.goOn(failure)))
          stop.abort('Stopped at the terminal after a failure.')
      },
    })
    const offer = await offeredPatch(context, results, mask)
    notes.push(...offer.notes)
    return {
      checks: tally.checks(),
      drafts: tally.drafts(),
      projects: tally.projects(),
      fixed: fixedFiles(results),
      patch: offer.patch,
      notes,
    }
  } finally {
    const litter = new Set(plan.jobs.flatMap(litterOf))
    notes.push(...(await guard.close({ litter, attended: host.questions !== undefined })))
    context.copies.remove()
    await shown
  }
}
