// What stands behind the verdict: claims, research, and what the reviewers read.
import type { Claim } from '../../types/claims.js'
import type { Report } from '../../types/report.js'
import { clip } from '../clip.js'
import { counted, number, usageFacts } from '../facts.js'
import { badge } from './checks.js'
import { code, text } from './inert.js'
import { blocks, bullets, folded, joined, table } from './layout.js'
import type { View } from './view.js'

const VERDICTS: Record<Claim['verdict'], string> = { contradicted: '❌', unverified: '❔', confirmed: '✅' }

export function claims({ checks }: Report, { limit }: View): string {
  const all = checks.claims?.claims ?? []
  if (all.length === 0) return ''
  const groups = Object.keys(VERDICTS).map((verdict) => all.filter((claim) => claim.verdict === verdict))
  const counts = groups.map((group) => group[0] && `${number(group.length)} ${group[0].verdict}`)
  const rows = table(['Agent', 'Claimed', 'Verdict', 'What vetgate saw'], groups.flat(), limit, (claim) => [
    text(claim.agent, 80),
    text(claim.claim, 300),
    `${VERDICTS[claim.verdict]}\u00a0${claim.verdict}`,
    text(claim.detail, 300),
  ])
  return folded(`Claims: ${joined(counts, ', ')}`, rows, checks.claims?.status === 'fail')
}

const feedbackLines = (feedback: string): string[] =>
  clip(feedback, 1500)
    .split('\n')
    .map((line) => text(line.replace(/^- /, ''), 1500))

export function research({ checks }: Report, { limit }: View): string {
  const stories = checks.research?.stories ?? []
  if (stories.length === 0) return ''
  const scores = table(
    ['Story', 'Result', 'Factual', 'Actionable', 'Relevant', 'Attempts'],
    stories,
    limit,
    (story) => [
      code(story.id ?? story.path),
      story.status === 'blocked' ? '⛔\u00a0blocked' : badge(story.status),
      ...(['factual', 'actionable', 'relevant'] as const).map((name) =>
        story.result ? `${story.result[name]}/5` : '',
      ),
      String(story.validationAttempts),
    ],
  )
  const feedback = bullets(
    stories.filter((story) => story.status !== 'pass'),
    limit,
    ({ id, path, status, reason, result }) =>
      joined(
        [
          code(id ?? path),
          reason && text(reason.trim().split('\n')[0] ?? ''),
          ...(result && result.feedback !== reason ? feedbackLines(result.feedback) : []),
          status === 'blocked' && `To try again, a maintainer comments ${code(`/vetgate unblock ${id ?? path}`)}.`,
        ],
        '<br>',
      ),
  )
  return folded(
    `Research: ${counted(stories.length, 'story', 'stories')}`,
    blocks(scores, feedback),
    checks.research?.status === 'fail',
  )
}

export function flakyTests({ checks: { tests } }: Report, { limit }: View): string {
  const title = `${counted(tests.flaky.length, 'flaky test')}, passing only on the retry`
  return tests.flaky.length > 0 ? folded(title, bullets(tests.flaky, limit, code)) : ''
}

export function unreadFiles({ checks: { security_review: review } }: Report, { limit }: View): string {
  const unread = [
    ...(review.files ?? [])
      .filter(({ status }) => status === 'failed' || status === 'excluded')
      .map(({ path, status, reason }) => ({ path, why: `Not read by Claude: ${reason ?? status}` })),
    ...(review.not_scanned ?? []).map(({ path, reason }) => ({
      path,
      why: `Searched for credentials only: ${reason}`,
    })),
  ]
  if (unread.length === 0) return ''
  return folded(
    `${counted(new Set(unread.map(({ path }) => path)).size, 'file')} left out of part of the security review`,
    table(['File', 'Why'], unread, limit, ({ path, why }) => [code(path), text(why, 200)]),
  )
}

export function claudeUsage({ usage, checks }: Report): string {
  if (!usage || usage.calls === 0) return ''
  const dropped = (checks.code_review.dropped_count ?? 0) + (checks.security_review.dropped_count ?? 0)
  return joined([usageFacts(usage), dropped > 0 && `${counted(dropped, 'unconfirmed finding')} dropped`], ', ')
}
