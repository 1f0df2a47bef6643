import { setMaxListeners } from 'node:events'
import { hasProject, noProjectError, planWithRemovals, wantsTools } from '../discover/planning.js'
import type { TreeLock } from '../runner/guard/tree-lock.js'
import { forbiddenTools, runTools } from '../runner/run-tools.js'
import { defaultCacheFolder, NO_CACHE, openCache } from '../system/cache.js'
import { CHECKS } from '../types/check-names.js'
import type { Report } from '../types/report.js'
import { wants } from '../types/settings.js'
import { REPORT_VERSION } from '../types/version.js'
import { claimTexts, runClaims, runResearch } from './agent-work.js'
import { changeOf, coverageNotes } from './change-of.js'
import { maskFor, redacted } from './findings/redaction.js'
import { finalizeFindings } from './findings/steps.js'
import { judgePolicy } from './policy.js'
import { secretsIn, startBuiltIn } from './reviewers.js'
import { runReviews } from './reviews.js'
import { elapsedSince, isFirstShard, type Run } from './run.js'
import { decide, type Undecided } from './verdict.js'

export type Start = Pick<Run, 'config' | 'host' | 'pullRequest' | 'claude'>

const DETACHED = "The work tree does not hold the change's commit, so no tool can run on it. Check that commit out."

async function openRun(start: Start): Promise<Run> {
  const { config, host } = start
  const { settings } = config
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const interrupt = (): void => stop.abort('The run was interrupted.')
  if (host.signal.aborted) interrupt()
  host.signal.addEventListener('abort', interrupt, { once: true })
  const cache = settings.cache === 'off' ? NO_CACHE : openCache(settings.cache_dir ?? defaultCacheFolder())
  const change = await changeOf(config)
  const onlyHistory = change.files.every((file) => file.excluded) && (await change.history()).length > 0
  return { ...start, settings, stop, cache, change, onlyHistory }
}

/** Every promise settles before the first failure is thrown, so that no command outlives the run. */
async function together<T extends readonly unknown[] | []>(
  run: Run,
  parts: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(parts.map((part) => Promise.resolve(part).catch(() => run.stop.abort('The gate failed.'))))
  return Promise.all(parts)
}

/** One run of the gate: Settings → Change → Plan → results → Report. */
export async function checkOnce(start: Start, lock: TreeLock | undefined): Promise<Report> {
  const began = performance.now()
  const run = await openRun(start)
  const { config, settings, change, host } = run

  const forbidden = host.forbidden ?? (config.range?.detached && wantsTools(settings) ? DETACHED : undefined)
  const { plan, removals } = forbidden ? { plan: undefined, removals: [] } : await planWithRemovals(change, settings)
  if (plan && wantsTools(settings) && !hasProject(plan, change.folder) && removals.length === 0) {
    const language = await host.questions?.language()
    if (!language) throw noProjectError(change)
    return checkOnce({ ...start, config: Object.assign(config, { settings: { ...settings, language } }) }, lock)
  }
  const texts = await claimTexts(run)

  const reviewers = startBuiltIn(run)
  const mask = maskFor(settings, secretsIn(run, reviewers))
  const languages = [...new Set(plan?.graph.projects.flatMap(({ language }) => language ?? []))]
  const [tools, reviews, research, policy] = await together(run, [
    plan ? runTools(run, plan, lock, mask) : forbiddenTools(run, forbidden ?? ''),
    runReviews(run, reviewers),
    runResearch(run),
    isFirstShard(settings) ? judgePolicy(run, languages) : { drafts: [], notes: [] },
  ])
  run.cache.prune()

  const drafts = [...removals, ...policy.drafts, ...tools.drafts, ...reviews.drafts, ...research.drafts]
  const usage = run.claude?.usage()
  const undecided: Undecided = {
    execution_time_ms: 0,
    checks: { ...tools.checks, ...reviews.checks, ...research.checks },
    schema_version: REPORT_VERSION,
    commit: change.commit,
    base: change.baseCommit,
    shard: settings.shard,
    requested_checks: CHECKS.filter((check) => wants(settings, check)),
    story: research.story,
    changed_files: change.files.map(({ path }) => path),
    projects: tools.projects,
    findings: await finalizeFindings(run, drafts, new Set(tools.fixed.map(({ path }) => path))),
    fixed: tools.fixed,
    patch: tools.patch,
    notes: [
      ...[reviews, config, await run.pullRequest, policy, tools].flatMap(({ notes = [] }) => notes),
      ...(await coverageNotes(change, config, wantsTools(settings) ? plan : undefined)),
    ],
    usage: usage?.calls ? usage : undefined,
    memory: config.range &&
      (reviews.memory ?? research.memory) && { reviews: reviews.memory, research: research.memory },
  }

  // Claims are judged against this run's own results, so they come last.
  const claims = await runClaims(run, texts, decide(undecided))
  const findings = [...undecided.findings, ...(await finalizeFindings(run, claims?.drafts ?? []))]
  const checks = { ...undecided.checks, ...claims?.checks }
  return redacted(decide({ ...undecided, checks, findings, execution_time_ms: elapsedSince(began) }), mask)
}
