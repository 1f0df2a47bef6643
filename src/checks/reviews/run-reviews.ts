import { commitSnapshot } from '../../change/snapshot.js'
import type { ClaudeReview } from '../../claude/review.js'
import type { ScanResult } from '../../scanner/result.js'
import { REVIEW_CHECKS, type ReviewCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { INCOMPLETE, isCritical, type RawFinding } from '../../types/finding.js'
import { messageOf } from '../../types/input-error.js'
import type { ReviewResult } from '../../types/report.js'
import { skippedReview } from '../../types/skipped.js'
import { dependencyReview } from '../dependencies.js'
import { runImpact } from '../impact.js'
import { type Contribution, elapsedSince, type Run } from '../run.js'
import { scanFacts, whyNoClaude, whyNoReview } from './built-in.js'

/** One review, as far as it has come. */
interface Review {
  check: ReviewCheck
  result: ReviewResult
  findings: RawFinding[]
  memory?: ClaudeReview['memory']
  unchecked?: Contribution['unchecked']
}

function leftIncomplete(review: Review, reason: string, blocking: boolean): Review {
  const { check, result, findings } = review
  const finding: RawFinding = {
    check,
    rule: INCOMPLETE,
    severity: 'high',
    message: `${checkOf(check).title} incomplete: ${reason}`,
    advice: 'Run the job again. It goes on from what is left.',
    blocking,
    origin: 'new',
    source: 'vetgate',
    anchor: '',
  }
  return {
    ...review,
    result: { ...result, incomplete: true, reason: result.incomplete ? `${result.reason} ${reason}` : reason },
    findings: check === 'security_review' ? [...findings, finding] : findings,
  }
}

const crashed = (review: Review, error: unknown): Review =>
  leftIncomplete(review, `A reviewer crashed: ${messageOf(error)}`, true)

async function builtIn(check: ReviewCheck, run: Run): Promise<Review> {
  const skip = whyNoReview(check, run)
  if (skip) return { check, result: skippedReview(skip), findings: [] }
  run.host.progress?.({ type: 'started', check })
  const result: ReviewResult = {
    status: 'pass',
    severity: 'none',
    reviewers: ['builtin'],
    files: [],
    execution_time_ms: 0,
  }
  try {
    const found = await run.builtIn[check]
    return { check, result: { ...result, cached: found.cached, ...scanFacts(found) }, findings: found.findings }
  } catch (error) {
    return crashed({ check, result, findings: [] }, error)
  }
}

async function withDependencies(own: Review, run: Run): Promise<Review> {
  if (whyNoReview(own.check, run)) return own
  const { findings, unchecked, incomplete } = await dependencyReview(run)
  const review = { ...own, unchecked, findings: [...own.findings, ...findings] }
  return incomplete ? leftIncomplete(review, incomplete, run.settings.on_review_error === 'fail') : review
}

function withAnswer(own: Review, claude: ClaudeReview, { stop, settings }: Run): Review {
  const read = claude.files.filter(({ status }) => status === 'reviewed' || status === 'reused')
  const result: ReviewResult = {
    ...own.result,
    files: claude.files,
    ...((read.length > 0 || claude.findings.length > 0) && { reviewers: ['builtin', 'claude'] }),
    ...(claude.dropped > 0 && { dropped_count: claude.dropped }),
    cached: claude.incomplete || read.some(({ status }) => status === 'reviewed') ? undefined : own.result.cached,
  }
  const scanned = own.findings.filter((finding) => !claude.absorbed?.includes(finding))
  const review = { ...own, result, findings: [...scanned, ...claude.findings], memory: claude.memory }
  if (!claude.incomplete) return review
  if (!stop.signal.aborted) return leftIncomplete(review, claude.incomplete, settings.on_review_error === 'fail')
  return { ...review, result: { ...result, status: 'skipped', stopped: true, reason: String(stop.signal.reason) } }
}

/** Running again without a key must not clear what Claude has found on this pull request. */
async function withEarlierBlockers(own: Review, { change, settings, pullRequest }: Run): Promise<Review> {
  const stored = (await pullRequest).memory.reviews?.filter(({ check }) => check === own.check) ?? []
  if (own.check !== 'security_review' || stored.length === 0) return own
  const { earlierBlockers } = await import('../../claude/review/earlier-blockers.js')
  return { ...own, findings: [...own.findings, ...(await earlierBlockers(change, settings, stored))] }
}

/** What the gate knows and a reviewer could not see in the diff. Without it the review is still whole. */
async function factsFor(run: Run): Promise<RawFinding[]> {
  const notes = await run.builtIn.code_review.then(
    ({ findings }) => findings,
    () => [],
  )
  const impact = await runImpact(run).catch((): Contribution => ({}))
  return [...(impact.findings ?? []), ...notes.filter(({ severity }) => severity !== 'low')]
}

/** A defect that both reviews report is the security review's. */
async function withoutRepeats(code: Review, security: Review): Promise<RawFinding[]> {
  if (!code.findings.some(({ source }) => source === 'claude')) return code.findings
  const { notRepeatedIn } = await import('../../claude/review/findings/duplicates.js')
  return notRepeatedIn(code.findings, security.findings)
}

async function withClaude(own: Review, run: Run, scan: Promise<ScanResult>): Promise<Review> {
  const { check } = own
  const { claude, change, settings, cache, host, range, stop } = run
  if (!claude || whyNoClaude(check, run)) return withEarlierBlockers(own, run)
  const commit = range?.policy
  const policy = commit ? commitSnapshot(change.root, commit) : change.head
  try {
    const [{ reviewWithClaude }, { memory }] = await Promise.all([import('../../claude/review.js'), run.pullRequest])
    const input = { claude, check, change, settings, scan, policy, cache, pull: host.pull, memory: memory.reviews }
    return withAnswer(own, await reviewWithClaude({ ...input, facts: factsFor(run), signal: stop.signal }), run)
  } catch (error) {
    return crashed(own, error)
  }
}

async function stopOnCritical(run: Run, { findings }: Review): Promise<void> {
  if (!run.settings.stop_on_critical || !findings.some(({ severity }) => severity === 'critical')) return
  if ((await run.finalize(findings)).some((finding) => isCritical(finding) && !finding.unverified))
    run.stop.abort('Stopped by a critical security finding (stop_on_critical).')
}

/** Both reviews, side by side. They read the Change, never the work tree, so they need not wait for any tool. */
export async function runReviews(run: Run): Promise<Contribution> {
  const started = performance.now()
  async function complete(own: Review): Promise<Review> {
    const { check } = own
    if (whyNoReview(check, run)) return own
    const review = await withClaude(own, run, run.builtIn.security_review)
    if (review !== own) await stopOnCritical(run, review)
    const result = { ...review.result, execution_time_ms: elapsedSince(started) }
    if (run.host.progress) {
      const { status } = checkOf(check).settle?.(result, await run.finalize(review.findings)) ?? result
      run.host.progress({ type: 'finished', check, status, ms: result.execution_time_ms })
    }
    return { ...review, result }
  }

  const [scanned, read] = await Promise.all([
    builtIn('security_review', run).then((own) => withDependencies(own, run)),
    builtIn('code_review', run),
  ])
  await stopOnCritical(run, scanned)
  // Security asks first, so that it is served first near the cost ceiling.
  const [security, code] = await Promise.all([complete(scanned), complete(read)])
  const absences = REVIEW_CHECKS.flatMap((check) => (whyNoReview(check, run) ? [] : (whyNoClaude(check, run) ?? [])))
  const gap = whyNoReview('security_review', run) ? undefined : await run.change.historyGap()
  return {
    checks: { code_review: code.result, security_review: security.result },
    findings: [...(await withoutRepeats(code, security)), ...security.findings],
    notes: [
      ...absences.map((why) => `Claude did not review this change: ${why}. The built-in reviewers ran alone.`),
      ...(gap ? [`${gap}, so not all of its commits were searched for credentials.`] : []),
    ],
    unchecked: security.unchecked,
    stored: (security.memory ?? code.memory) && { reviews: [...(security.memory ?? []), ...(code.memory ?? [])] },
  }
}
