import { counted } from '../counts.js'
import type { ResearchCheck, StoryResult } from '../research.js'
import { type Check, type ListItem, worstOf } from './check.js'

function storyItem({ id, path, status, reason, validationAttempts, result }: StoryResult): ListItem {
  const feedback = result && !result.passed && result.feedback !== reason ? result.feedback.split('\n') : []
  return {
    mark: status === 'blocked' ? 'fail' : status,
    subject: { path },
    lines: [
      `${status}, ${counted(validationAttempts, 'attempt')}`,
      ...(result
        ? [`Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`]
        : []),
      ...(reason ? [reason] : []),
      ...feedback.map((line) => line.replace(/^- /, '')),
      ...(status === 'blocked' ? [`On a pull request, a maintainer comments: /vetgate unblock ${id ?? path}`] : []),
    ],
  }
}

export const research: Check<ResearchCheck> = {
  title: 'Research',
  usualFix: "Improve the story's research as the feedback says. A blocked story also needs `/vetgate unblock`.",
  settle: (result, findings) =>
    result.status === 'fail' && findings.length > 0 && findings.every(({ waiver }) => waiver)
      ? { ...result, status: 'skipped', reason: 'Its failures are waived.' }
      : result,
  failsAlone: ({ status }) => status === 'fail',
  merge: worstOf,
  facts: ({ stories }) => [stories.length > 0 && counted(stories.length, 'story', 'stories')],
  listings: ({ status, stories }) => [
    {
      title: 'Research',
      summary: counted(stories.length, 'story', 'stories'),
      open: status === 'fail',
      items: stories.map(storyItem),
    },
  ],
}
