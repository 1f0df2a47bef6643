import type { Draft } from '../model/finding.js'
import { type Problem, UNFORMATTED } from '../tools/tool.js'
import { hasBaseline, isChanged, pathOnBase } from './base-side.js'
import { editsOf, newlyWrong } from './format-lines.js'
import type { Job, Workshop } from './job.js'
import { draftOf, type Rewrite } from './job-result.js'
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
    hasBaseline(shop) ? pathOnBase(shop.change, path) : undefined
  const oldPaths = rewrites.flatMap(({ path }) => oldPathOf(path) ?? [])
  const onBase = new Map((await rewritesOn(shop, job, 'base', oldPaths)).map((rewrite) => [rewrite.path, rewrite]))

  return rewrites.flatMap((rewrite) => {
    const edits = editsOf(rewrite)
    const lines = newlyWrong(rewrite, edits, onBase.get(oldPathOf(rewrite.path) ?? ''))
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
