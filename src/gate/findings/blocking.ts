import { checkOf } from '../../types/checks/table.js'
import type { Finding } from '../../types/finding.js'
import type { PullRequestState } from '../../types/host.js'
import type { Settings } from '../../types/settings.js'

export const withBlocking = (findings: readonly Finding[], settings: Settings): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    blocking: checkOf(finding.check).blocks?.(finding, settings) ?? finding.blocking,
  }))

/** On a pull request, a new finding under a rule of `require_approval` blocks until the head commit is approved. */
export function withApprovals(
  findings: readonly Finding[],
  rules: readonly string[],
  { approverOf }: PullRequestState,
): Promise<Finding[]> {
  return Promise.all(
    findings.map(async (finding) => {
      const needsOne = rules.includes(finding.rule) && finding.origin === 'new' && !finding.blocking
      if (!needsOne || (await approverOf?.(finding.path))) return finding
      const advice = `require_approval names ${finding.rule}, so someone with write access, other than the author, must approve the latest commit.`
      return { ...finding, blocking: true, advice }
    }),
  )
}
