import { setMaxListeners } from 'node:events'
import { secretsIn, startBuiltIn } from '../checks/reviews/built-in.js'
import { type Contribution, elapsedSince, type Run, type RunInputs } from '../checks/run.js'
import { LATE_STAGES, STAGES } from '../checks/table.js'
import { noProjectError, planWithRemovals, wantsTools } from '../discover/planning.js'
import { NO_CACHE, openCache } from '../system/cache.js'
import { defaultCacheFolder } from '../system/cache-folder.js'
import { REQUESTABLE_CHECKS } from '../types/check-names.js'
import { skippedChecks } from '../types/checks/table.js'
import { distinct } from '../types/lists.js'
import type { Report } from '../types/report.js'
import { wants } from '../types/settings.js'
import { REPORT_VERSION } from '../types/version.js'
import { maskFor, redacted } from './findings/redaction.js'
import { finalizeFindings } from './findings/steps.js'
import { failuresToStore } from './findings/waivers.js'
import { changeOf } from './load-change.js'
import { judgeConfigChanges, judgeWorkflowChanges } from './policy/policy.js'
import type { RunConfig } from './settings.js'
import { uncheckedNotes } from './unchecked-notes.js'
import { decide, type Undecided } from './verdict.js'

export type Start = Pick<Run, 'host' | 'pullRequest' | 'claude'> & { config: RunConfig }

const DETACHED = "The work tree does not hold the change's commit, so no tool can run on it. Check that commit out."

async function readInputs({ config, ...start }: Start): Promise<RunInputs> {
  const { settings, range } = config
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const interrupt = (): void => stop.abort('The run was interrupted.')
  if (start.host.signal.aborted) interrupt()
  start.host.signal.addEventListener('abort', interrupt, { once: true })
  const cache = settings.cache === 'off' ? NO_CACHE : openCache(settings.cache_dir ?? defaultCacheFolder())
  const change = await changeOf(config)
  const onlyHistory = change.files.every((file) => file.excluded) && (await change.history()).length > 0
  return { ...start, settings, range, stop, cache, change, onlyHistory }
}

/** Every part ends before the first failure is thrown, so that no command outlives the run. */
async function sideBySide<T>({ stop }: Run, parts: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(parts.map((part) => part.catch(() => stop.abort('The gate failed.'))))
  return Promise.all(parts)
}

async function withContributions(run: Run, report: Undecided, parts: readonly Contribution[]): Promise<Undecided> {
  const all: Contribution = Object.assign({}, ...parts)
  const { checks: _, findings: __, notes, stored, supersedes, ...fields } = all
  const raw = parts.flatMap(({ findings = [] }) => findings).filter((finding) => !supersedes?.(finding))
  const memory = parts.flatMap((part) => part.stored ?? [])
  return {
    ...report,
    ...fields,
    checks: Object.assign({}, report.checks, ...parts.map(({ checks }) => checks)),
    findings: [...report.findings, ...(await run.finalize(raw, new Set(all.fixed?.map(({ path }) => path))))],
    unchecked: distinct([...report.unchecked, ...parts.flatMap(({ unchecked = [] }) => unchecked)], ({ path }) => path),
    notes: [...parts.flatMap((part) => part.notes ?? []), ...report.notes],
    ...(run.range && memory.length > 0 && { memory: Object.assign({}, ...memory) }),
  }
}

/** One run of the gate: Settings → Change → Plan → results → Report. */
export async function checkOnce(start: Start, lock: Run['lock']): Promise<Report> {
  const began = performance.now()
  const { config } = start
  const inputs = await readInputs(start)
  const { settings, change, host, range } = inputs

  const forbidden = host.forbidden ?? (range?.detached && wantsTools(settings) ? DETACHED : undefined)
  const planning = forbidden ? { forbidden } : await planWithRemovals(change, settings, config.configs)
  const planned = 'plan' in planning && wantsTools(settings) ? planning : undefined
  if (planned && !planned.recognized && planned.removals.length === 0) {
    const language = await host.questions?.language()
    if (!language) throw noProjectError(change)
    return checkOnce({ ...start, config: Object.assign(config, { settings: { ...settings, language } }) }, lock)
  }

  const builtIn = startBuiltIn(inputs)
  const mask = maskFor(secretsIn(inputs, builtIn))
  const finalize: Run['finalize'] = (findings, fixed) => finalizeFindings(inputs, findings, fixed)
  const run: Run = { ...inputs, planning, lock, builtIn, mask, finalize }
  const lateStages = await Promise.all(LATE_STAGES.map((read) => read(run)))
  const parts = await sideBySide(run, [
    ...STAGES.map((stage) => stage(run)),
    judgeConfigChanges(run, config),
    judgeWorkflowChanges(run, config),
  ])
  run.cache.prune()

  const usage = run.claude?.usage()
  const empty: Undecided = {
    execution_time_ms: 0,
    checks: skippedChecks('It did not run.'),
    schema_version: REPORT_VERSION,
    commit: change.commit,
    base: change.baseCommit,
    shard: settings.shard,
    requested_checks: REQUESTABLE_CHECKS.filter((check) => wants(settings, check)),
    changed_files: change.files.map(({ path }) => path),
    projects: [],
    findings: [],
    unchecked: [],
    not_covered: [],
    fixed: [],
    notes: [
      ...config.notes,
      ...((await run.pullRequest).notes ?? []),
      ...(await uncheckedNotes(change, config, planned?.repository)),
    ],
    usage: usage?.calls ? usage : undefined,
  }
  const early = await withContributions(run, empty, [{ findings: planned?.removals }, ...parts])
  const report = await withContributions(run, early, await Promise.all(lateStages.map((judge) => judge(decide(early)))))
  const failures = range && failuresToStore(report.findings, await run.pullRequest)
  const memory = failures ? { ...report.memory, failures } : report.memory
  return redacted(decide({ ...report, memory, execution_time_ms: elapsedSince(began) }), mask)
}
