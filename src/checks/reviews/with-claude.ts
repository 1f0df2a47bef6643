// Adds Claude's part to a review that the built-in reviewers began.
import type { ClaudeReview } from '../../claude/review/result.js'
import type { RawFinding } from '../../types/finding.js'
import type { ReviewResult } from '../../types/report.js'
import { runImpact } from '../impact.js'
import type { Contribution, Run } from '../run.js'
import { whyNoClaude } from './built-in.js'
import { crashed, leftIncomplete, type Review } from './review.js'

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
  const [{ earlierBlockers }, { toRawFinding }] = await Promise.all([
    import('../../claude/review/earlier-findings.js'),
    import('../../claude/review/result.js'),
  ])
  const blockers = await earlierBlockers(change, settings, stored)
  return { ...own, findings: [...own.findings, ...blockers.map((blocker) => toRawFinding(own.check, blocker))] }
}

/** What the gate has measured that bears on a review. A failure here is reported by the check that has it. */
async function factsFor(run: Run): Promise<RawFinding[]> {
  const notes = await run.builtIn.code_review.then(
    ({ findings }) => findings,
    () => [],
  )
  const impact = await runImpact(run).catch((): Contribution => ({}))
  return [...(impact.findings ?? []), ...notes.filter(({ severity }) => severity !== 'low')]
}

/** A defect that both reviews report is the security review's. */
export async function withoutRepeats(code: Review, security: Review): Promise<RawFinding[]> {
  if (!code.findings.some(({ source }) => source === 'claude')) return code.findings
  const { notRepeatedIn } = await import('../../claude/review/findings/duplicates.js')
  return notRepeatedIn(code.findings, security.findings)
}

export async function withClaude(own: Review, run: Run): Promise<Review> {
  const { check } = own
  const { claude, change, settings, cache, host, stop } = run
  if (!claude || whyNoClaude(check, run)) return withEarlierBlockers(own, run)
  const scan = run.builtIn.security_review
  const policy = change.policy ?? change.head
  try {
    const [{ reviewWithClaude }, { memory }] = await Promise.all([
      import('../../claude/review/review.js'),
      run.pullRequest,
    ])
    const input = { claude, check, change, settings, scan, policy, cache, pull: host.pull, memory: memory.reviews }
    return withAnswer(own, await reviewWithClaude({ ...input, facts: factsFor(run), signal: stop.signal }), run)
  } catch (error) {
    return crashed(own, error)
  }
}
