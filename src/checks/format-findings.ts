import type { Draft } from '../model/finding.js'
import { memoize } from '../system/once.js'
import { type Problem, UNFORMATTED } from '../tools/tool.js'
import { hasBaseline, isChanged, judgedOnBase } from './base-side.js'
import { editsOf, newlyWrong, wrongLinesOf } from './format-lines.js'
import type { Job, Workshop } from './job.js'
import { draftOf, type Rewrite } from './job-result.js'
import { originsOf, sourcesOf } from './moved-code.js'
import { rewritesOn } from './rewrites.js'

export const asExisting = (draft: Draft): Draft => ({ ...draft, origin: 'existing', blocking: false })

function unformatted(job: Job, path: string, line?: number): Draft {
  const { name, line: typed } = job.step.tool
  const message = `${typed ? `\`${typed}\`` : name} would rewrite ${line ? 'this' : 'this file'}.`
  return {
    ...draftOf(job, { path, line, rule: UNFORMATTED, message }),
    advice: 'Run `vetgate --fix`, or apply the suggested patch.',
  }
}

/** A finding for each place that a formatter would change. Those that the base had too are existing. */
export async function formatFindings(shop: Workshop, job: Job, rewrites: readonly Rewrite[]): Promise<Draft[]> {
  const oldPathOf = (path: string): string | undefined =>
    hasBaseline(shop) ? judgedOnBase(shop.change, job, path) : undefined
  const edited = rewrites.map((rewrite) => ({ rewrite, edits: editsOf(rewrite) }))
  const doubted = edited.map(({ rewrite: { path, before }, edits }) => ({
    path,
    text: before,
    lines: edits.flatMap(({ wrong }) => wrong),
  }))
  const origins = await originsOf(shop, job, hasBaseline(shop) ? doubted : [])
  const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])]
  const onBase = new Map((await rewritesOn(shop, job, 'base', oldPaths)).map((rewrite) => [rewrite.path, rewrite]))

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
      const suggestion = shop.settings.fix === 'suggest' ? { start_line, end_line, lines: replacement } : undefined
      return { ...unformatted(job, rewrite.path, line), end_line: end_line > line ? end_line : undefined, suggestion }
    })
  })
}

/**
 * A file that is called unformatted with no way to see where. If the change touched it, it blocks, since new
 * unformatted lines cannot be told from old ones.
 */
export function wholeFileFinding(shop: Workshop, job: Job, { path = '', line }: Problem): Draft {
  const draft = unformatted(job, path, line)
  return hasBaseline(shop) && !isChanged(shop.change, path) ? asExisting(draft) : draft
}
