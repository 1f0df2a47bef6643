import { commitSnapshot } from '../change/snapshot.js'
import type { ClaudeReview } from '../claude/review.js'
import type { ChangedFile } from '../model/change.js'
import { CHECK_TITLES, REVIEW_CHECKS, type ReviewCheck } from '../model/check-names.js'
import { type Draft, INCOMPLETE } from '../model/finding.js'
import { messageOf } from '../model/input-error.js'
import type { Checks, Memory, ReviewResult } from '../model/report.js'
import { wants } from '../model/settings.js'
import { skippedChecks, skippedReview } from '../model/skipped.js'
import type { ScanResult } from '../scanner/result.js'
import { finished } from './findings/steps.js'
import { elapsedSince, isFirstShard, type Part, type Run } from './run.js'
import { decidedChecks, isCritical } from './verdict.js'

export type Reviews = Part<Pick<Checks, ReviewCheck>> & { memory?: Memory['reviews'] }

type Subject = Pick<Run, 'settings' | 'change' | 'onlyHistory'>

const NOTHING_FOUND: ScanResult = { findings: [], notScanned: [], credentialsOnly: [], secrets: [] }

const reviewable = ({ change }: Subject): ChangedFile[] => change.files.filter((file) => !file.excluded)

export function whyNoReview(check: ReviewCheck, subject: Subject): string | undefined {
  if (!wants(subject.settings, check)) return 'Not among the requested checks.'
  if (!isFirstShard(subject.settings)) return 'Shard 1 reviews the change.'
  if (check === 'security_review' && subject.onlyHistory) return undefined
  if (subject.change.files.length === 0) return 'No file changed.'
  return reviewable(subject).length === 0 ? 'Every changed file is excluded.' : undefined
}

export function whyNoClaude(check: ReviewCheck, { settings, change }: Subject): string | undefined {
  if (!settings.anthropic_api_key) return 'there is no API key'
  return change.whole && !settings.checks?.includes(check)
    ? 'a run over every file asks it only when checks names a review'
    : undefined
}

/** The scanner's result. Claude needs it too, for context and to keep secrets out of its requests. */
export async function startScan(run: Run): Promise<ScanResult> {
  const needed =
    !whyNoReview('security_review', run) || (!whyNoReview('code_review', run) && !whyNoClaude('code_review', run))
  if (!needed) return NOTHING_FOUND
  const { scanChange } = await import('../scanner/scan-change.js')
  return scanChange(run.change, reviewable(run), { baseline: run.settings.baseline !== 'off' })
}

async function stopOnCritical(run: Run, drafts: readonly Draft[]): Promise<void> {
  if (!run.settings.stop_on_critical || !drafts.some(({ severity }) => severity === 'critical')) return
  if ((await finished(run, drafts)).some(isCritical))
    run.stop.abort('Stopped by a critical security finding (stop_on_critical).')
}

async function builtIn(
  check: ReviewCheck,
  run: Run,
  scan: Promise<ScanResult>,
): Promise<{ drafts: Draft[]; facts?: Partial<ReviewResult> }> {
  if (check === 'code_review')
    return { drafts: await (await import('../scanner/code-review.js')).reviewCode(run.change, reviewable(run)) }
  const { findings, notScanned, credentialsOnly } = await scan
  return { drafts: findings, facts: scanFacts({ notScanned, credentialsOnly }) }
}

export const scanFacts = ({
  notScanned,
  credentialsOnly,
}: Pick<ScanResult, 'notScanned' | 'credentialsOnly'>): Partial<ReviewResult> => ({
  ...(credentialsOnly.length > 0 && { credentials_only: credentialsOnly }),
  ...(notScanned.length > 0 && { not_scanned: notScanned }),
})

async function byClaude(check: ReviewCheck, run: Run, scan: Promise<ScanResult>): Promise<ClaudeReview | undefined> {
  const { claude, change, settings, cache, host, resolved, stop } = run
  if (!claude || whyNoClaude(check, run)) return undefined
  const [{ reviewWithClaude }, { memory }] = await Promise.all([import('../claude/review.js'), run.conversation])
  const commit = resolved.range?.policy
  const policy = commit ? commitSnapshot(change.root, commit) : change.head
  return reviewWithClaude({
    claude,
    check,
    change,
    settings,
    scan,
    policy,
    pull: host.pull,
    cache,
    memory: memory.reviews,
    signal: stop.signal,
  })
}

function incompleteFinding(check: ReviewCheck, reason: string, blocking: boolean): Draft {
  const message = `${CHECK_TITLES[check]} incomplete: ${reason}`
  return {
    check,
    rule: INCOMPLETE,
    severity: 'high',
    message,
    advice: 'Run the job again. It goes on from what is left.',
    blocking,
    origin: 'new',
    source: 'vetgate',
    anchor: '',
  }
}

async function review(check: ReviewCheck, run: Run, scan: Promise<ScanResult>) {
  const skip = whyNoReview(check, run)
  if (skip) return { result: skippedReview(skip), drafts: [] }
  const started = performance.now()
  const isSecurity = check === 'security_review'
  run.host.progress?.({ type: 'started', check })
  const drafts: Draft[] = []
  const result: ReviewResult = {
    status: 'pass',
    severity: 'none',
    reviewers: ['builtin'],
    files: [],
    execution_time_ms: 0,
  }
  const leaveIncomplete = (reason: string, blocking: boolean): void => {
    Object.assign(result, { incomplete: true, reason })
    if (isSecurity) drafts.push(incompleteFinding(check, reason, blocking))
  }

  let memory: ClaudeReview['memory'] | undefined
  try {
    const own = await builtIn(check, run, scan)
    drafts.push(...own.drafts)
    Object.assign(result, own.facts)
    if (isSecurity) await stopOnCritical(run, drafts)

    const claude = await byClaude(check, run, scan)
    if (claude) {
      const read = claude.files.filter(({ status }) => status === 'reviewed' || status === 'reused')
      memory = claude.memory
      drafts.push(...claude.findings)
      result.files = claude.files
      if (read.length > 0 || claude.findings.length > 0) result.reviewers.push('claude')
      if (claude.dropped > 0) result.dropped_count = claude.dropped
      if (read.length > 0 && !claude.incomplete && read.every(({ status }) => status === 'reused')) result.cached = true
      if (claude.incomplete && run.stop.signal.aborted)
        Object.assign(result, { status: 'skipped', stopped: true, reason: String(run.stop.signal.reason) })
      else if (claude.incomplete) leaveIncomplete(claude.incomplete, run.settings.on_review_error === 'fail')
      if (isSecurity) await stopOnCritical(run, drafts)
    }
  } catch (error) {
    leaveIncomplete(`A reviewer crashed: ${messageOf(error)}`, true)
  }

  result.execution_time_ms = elapsedSince(started)
  if (run.host.progress) {
    const { status } = decidedChecks({ ...skippedChecks(''), [check]: result }, await finished(run, drafts))[check]
    run.host.progress({ type: 'finished', check, status, ms: result.execution_time_ms })
  }
  return { result, drafts, memory }
}

/** Both reviews, side by side. They read the Change, never the work tree, so they need not wait for any tool. */
export async function runReviews(run: Run, scan: Promise<ScanResult>): Promise<Reviews> {
  const [security, code] = await Promise.all([review('security_review', run, scan), review('code_review', run, scan)])
  const absences = REVIEW_CHECKS.flatMap((check) => (whyNoReview(check, run) ? [] : (whyNoClaude(check, run) ?? [])))
  return {
    checks: { code_review: code.result, security_review: security.result },
    drafts: [...code.drafts, ...security.drafts],
    notes: absences.map((why) => `Claude did not review this change: ${why}. The built-in reviewers ran alone.`),
    memory: (security.memory ?? code.memory) && [...(security.memory ?? []), ...(code.memory ?? [])],
  }
}
