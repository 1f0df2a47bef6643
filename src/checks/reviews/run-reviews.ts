import { REVIEW_CHECKS, type ReviewCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { isCritical } from '../../types/finding.js'
import { noteOn } from '../../types/name-list.js'
import type { ReviewResult } from '../../types/report.js'
import { skippedReview } from '../../types/skipped.js'
import { dependencyReview } from '../dependencies.js'
import { type Contribution, elapsedSince, type Run } from '../run.js'
import { scanFacts, whyNoClaude, whyNoReview } from './built-in.js'
import { crashed, leftIncomplete, type Review } from './review.js'
import { withClaude, withoutRepeats } from './with-claude.js'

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
    const review = await withClaude(own, run)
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
  const scan = whyNoReview('security_review', run)
    ? undefined
    : await run.builtIn.security_review.catch(() => undefined)
  return {
    checks: { code_review: code.result, security_review: security.result },
    findings: [...(await withoutRepeats(code, security)), ...security.findings],
    notes: [
      ...absences.map((why) => `Claude did not review this change: ${why}. The built-in reviewers ran alone.`),
      ...(gap ? [`${gap}, so not all of its commits were searched for credentials.`] : []),
      ...noteOn(
        scan?.callersLeftOut ?? [],
        (names) =>
          `The scanner reached its limit on callers, so it did not follow input that reaches the change through ${names}.`,
      ),
    ],
    unchecked: security.unchecked,
    stored: (security.memory ?? code.memory) && { reviews: [...(security.memory ?? []), ...(code.memory ?? [])] },
  }
}
