import { memoize } from '../../system/once.js'
import { type Problem, UNFORMATTED } from '../../tools/tool.js'
import type { RawFinding } from '../../types/finding.js'
import { hasBaseline, isChanged, judgedOnBase } from '../baseline/base-side.js'
import { originsOf, sourcesOf } from '../baseline/moved-code.js'
import type { Job, JobContext } from '../job.js'
import { findingOf, type Rewrite } from '../task-result.js'
import { editsOf, newlyWrong, wrongLinesOf } from './format-lines.js'
import { rewritesOn } from './rewrites.js'

export const asExisting = (draft: RawFinding): RawFinding => ({ ...draft, origin: 'existing', blocking: false })

function unformatted(job: Job, path: string, line?: number): RawFinding {
  const { name, line: typed } = job.step.tool
  const message = `${typed ? `\`${typed}\`` : name} would rewrite ${line ? 'this' : 'this file'}.`
  return {
    ...findingOf(job, { path, line, rule: UNFORMATTED, message }),
    advice: 'Run `vetgate --fix`, or apply the suggested patch.',
  }
}

/** A finding for each place that a formatter would change. Those that the base had too are existing. */
export async function formatFindings(
  context: JobContext,
  job: Job,
  rewrites: readonly Rewrite[],
): Promise<RawFinding[]> {
  const oldPathOf = (path: string): string | undefined =>
    hasBaseline(context) ? judgedOnBase(context.change, job, path) : undefined
  const edited = rewrites.map((rewrite) => ({ rewrite, edits: editsOf(rewrite) }))
  const doubted = edited.map(({ rewrite: { path, before }, edits }) => ({
    path,
    text: before,
    lines: edits.flatMap(({ wrong }) => wrong),
  }))
  const origins = await originsOf(context, job, hasBaseline(context) ? doubted : [])
  const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])]
  const onBase = new Map((await rewritesOn(context, job, 'base', oldPaths)).map((rewrite) => [rewrite.path, rewrite]))

  const wrongIn = memoize((path: string) => wrongLinesOf(onBase.get(path)))

  return edited.flatMap(({ rewrite, edits }) => {
    const cameWrong = (line: number, text: string): boolean => {
      const origin = origins.get(rewrite.path)?.get(line)
      return origin !== undefined && wrongIn(origin.path).get(origin.line) === text
    }
    const lines = newlyWrong(rewrite, edits, onBase.get(oldPathOf(rewrite.path) ?? ''), cameWrong)
    return edits.map(({ start_line, end_line, lines: replacement }, index) => {
      const line = lines[index]
      if (line === undefined) return asExisting(unformatted(job, rewrite.path, start_line))
      const suggestion = context.settings.fix === 'suggest' ? { start_line, end_line, lines: replacement } : undefined
      return { ...unformatted(job, rewrite.path, line), end_line: end_line > line ? end_line : undefined, suggestion }
    })
  })
}

/**
 * A file that is called unformatted with no way to see where. If the change touched it, it blocks, since new
 * unformatted lines cannot be told from old ones.
 */
export function wholeFileFinding(context: JobContext, job: Job, { path = '', line }: Problem): RawFinding {
  const draft = unformatted(job, path, line)
  return hasBaseline(context) && !isChanged(context.change, path) ? asExisting(draft) : draft
}
