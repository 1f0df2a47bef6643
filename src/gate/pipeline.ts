import { setMaxListeners } from 'node:events'
import type { TreeLock } from '../checks/guard/tree-lock.js'
import { CHECKS } from '../model/check-names.js'
import type { Report } from '../model/report.js'
import { wants } from '../model/settings.js'
import { REPORT_VERSION } from '../model/version.js'
import { defaultCacheFolder, NO_CACHE, openCache } from '../system/cache.js'
import { claimTexts, runClaims, runResearch } from './agent-work.js'
import { changeOf, coverageNotes } from './change-of.js'
import { maskFor, redacted } from './findings/redaction.js'
import { finished } from './findings/steps.js'
import { hasProject, noProjectError, planWithRemovals, wantsTools } from './planning.js'
import { judgePolicy } from './policy.js'
import { secretsIn, startBuiltIn } from './reviewers.js'
import { runReviews } from './reviews.js'
import { elapsedSince, isFirstShard, type Run } from './run.js'
import { forbiddenTools, runTools } from './tools.js'
import { decide, type Undecided } from './verdict.js'

export type Start = Pick<Run, 'resolved' | 'host' | 'conversation' | 'claude'>

const DETACHED = "The work tree does not hold the change's commit, so no tool can run on it. Check that commit out."

async function openRun(start: Start): Promise<Run> {
  const { resolved, host } = start
  const { settings } = resolved
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const interrupt = (): void => stop.abort('The run was interrupted.')
  if (host.signal.aborted) interrupt()
  host.signal.addEventListener('abort', interrupt, { once: true })
  const cache = settings.cache === 'off' ? NO_CACHE : openCache(settings.cache_dir ?? defaultCacheFolder())
  const change = await changeOf(resolved)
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
  const { resolved, settings, change, host } = run

  const forbidden = host.forbidden ?? (resolved.range?.detached && wantsTools(settings) ? DETACHED : undefined)
  const { plan, removals } = forbidden ? { plan: undefined, removals: [] } : await planWithRemovals(change, settings)
  if (plan && wantsTools(settings) && !hasProject(plan, change.folder) && removals.length === 0) {
    const language = await host.questions?.language()
    if (!language) throw noProjectError(change)
    return checkOnce({ ...start, resolved: Object.assign(resolved, { settings: { ...settings, language } }) }, lock)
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
    findings: await finished(run, drafts, new Set(tools.fixed.map(({ path }) => path))),
    fixed: tools.fixed,
    patch: tools.patch,
    notes: [
      ...[reviews, resolved, await run.conversation, policy, tools].flatMap(({ notes = [] }) => notes),
      ...(await coverageNotes(change, resolved, wantsTools(settings) ? plan : undefined)),
    ],
    usage: usage?.calls ? usage : undefined,
    memory: resolved.range &&
      (reviews.memory ?? research.memory) && { reviews: reviews.memory, research: research.memory },
  }

  // Claims are judged against this run's own results, so they come last.
  const claims = await runClaims(run, texts, decide(undecided))
  const findings = [...undecided.findings, ...(await finished(run, claims?.drafts ?? []))]
  const checks = { ...undecided.checks, ...claims?.checks }
  return redacted(decide({ ...undecided, checks, findings, execution_time_ms: elapsedSince(began) }), mask)
}
