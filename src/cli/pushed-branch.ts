import { commitOf, mergeBase } from '../change/base.js'
import type { Range } from '../types/change.js'

/**
 * Under pre-commit's push hook: the commits that are being pushed, when the work tree holds others. The reviews then
 * read those, and the tools, which cannot run on them, are incomplete.
 */
export async function pushedRange(cwd: string, base: string | undefined): Promise<Range | undefined> {
  const { PRE_COMMIT_TO_REF, PRE_COMMIT_LOCAL_BRANCH } = process.env
  const name = PRE_COMMIT_TO_REF || PRE_COMMIT_LOCAL_BRANCH
  const [pushed, checkedOut] = await Promise.all([name && commitOf(cwd, name), commitOf(cwd, 'HEAD')])
  if (!pushed || pushed === checkedOut) return undefined
  const forkPoint = await mergeBase(cwd, base, { heads: [pushed] })
  // Pushing the base branch itself, the remote has all that lies before the hook's first ref.
  const from = forkPoint === pushed ? await commitOf(cwd, process.env.PRE_COMMIT_FROM_REF || pushed) : forkPoint
  return from === pushed ? undefined : { base: from, head: pushed, detached: pushed }
}
