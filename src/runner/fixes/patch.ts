import { isUtf8 } from 'node:buffer'
import { applyPatch, createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import type { Job, JobContext } from '../job.js'
import type { Rewrite, TaskResult } from '../task-result.js'
import { rewritesOn } from './rewrites.js'

/** One rewrite for each file: what the linter's fixer made of it, formatted. */
async function combinedRewrites(context: JobContext, results: ReadonlyMap<Job, TaskResult>): Promise<Rewrite[]> {
  const offeredBy = (check: Job['check']): Rewrite[] =>
    [...results].flatMap(([job, result]) => (job.check === check ? (result.rewrites ?? []) : []))
  const linted = new Map(offeredBy('linter').map((rewrite) => [rewrite.path, rewrite]))
  for (const job of results.keys()) {
    if (job.check !== 'formatter' || !job.step.tool.fix || !job.step.program) continue
    const starting = job.files.flatMap((path) => linted.get(path) ?? [])
    const formatted = await rewritesOn(
      context,
      job,
      'head',
      starting.map(({ path }) => path),
      starting,
    )
    for (const rewrite of formatted) linted.set(rewrite.path, rewrite)
  }
  const all = new Map([...offeredBy('formatter').map((rewrite) => [rewrite.path, rewrite] as const), ...linted])
  return [...all.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
}

const MAX_EDITS = 20_000

const patchOf = ({ path, before, after }: Rewrite): string =>
  createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
    maxEditLength: MAX_EDITS,
  }) ?? ''

/** For each file that a fixer would rewrite, a patch for `git apply` on the head commit. */
export async function patchesFor(
  context: JobContext,
  results: ReadonlyMap<Job, TaskResult>,
): Promise<{ path: string; patch: string }[]> {
  const { head, reported = head } = context.change
  const patches = (await combinedRewrites(context, results)).map(async (rewrite) => {
    const bytes = await reported.read(rewrite.path)
    // A patch is text, so it cannot carry another encoding's bytes.
    if (!bytes || !isUtf8(bytes)) return []
    // On a merge checkout the fixer saw the base's newer lines too, which the author does not have.
    const before = reported === head ? rewrite.before : bytes.toString()
    const after = before === rewrite.before ? rewrite.after : applyPatch(before, patchOf(rewrite), { fuzzFactor: 3 })
    return after === false ? [] : [{ path: rewrite.path, patch: patchOf({ path: rewrite.path, before, after }) }]
  })
  return (await Promise.all(patches)).flat()
}
