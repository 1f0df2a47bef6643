import { diffLines, splitLines } from '../change/lines.js'
import { textOnDisk } from '../languages/tree.js'
import { groupBy } from '../model/lists.js'
import { nameOf } from '../model/paths.js'
import type { Problem } from '../tools/tool.js'
import { attempt, type Target } from './attempt.js'
import { folderOnBase, hasBaseline, pathOnBase } from './base-side.js'
import { type Job, scopeOf, understands, type Workshop } from './job.js'
import { alsoOnBase } from './matching.js'
import type { Attempt } from './meaning.js'
import { restoringCopy } from './rewrites.js'
import { standInsFor, withStandIns } from './stand-ins.js'

/** The base's versions of just the files that have problems, and of what led the tool to them. */
function filesToCompare({ change }: Workshop, job: Job, troubled: readonly string[]): string[] {
  const own = new Set(job.files)
  const direct = scopeOf(job.step.tool) !== 'project' && troubled.every((path) => own.has(path))
  const paths = direct ? troubled : [...job.files, ...troubled.filter((path) => understands(job.step.tool, path))]
  return [...new Set(paths.flatMap((path) => pathOnBase(change, path) ?? []))]
}

const isWhole = ({ incomplete, unexplained, halted }: Attempt): boolean => !incomplete && !unexplained && !halted

/** What the tool finds in the base's copy, with stand-ins if it cannot get through without them. */
async function problemsOnBase(
  shop: Workshop,
  job: Job,
  target: Required<Pick<Target, 'root' | 'folder' | 'files'>>,
  headHalted: boolean,
): Promise<Problem[]> {
  const { root, files } = target
  const lint = async (): Promise<Attempt> => (await restoringCopy(root, files, () => attempt(shop, job, target))).result
  const first = await lint()
  if (isWhole(first) || first.stopped || first.hopeless || (first.halted && headHalted)) return first.problems
  const lent = await standInsFor(shop, job, root, first)
  const second = lent.length > 0 ? await withStandIns(shop.change.root, root, lent, lint) : first
  if (!isWhole(second)) return first.problems
  // What it says of a stand-in is about the head.
  const isLent = ({ path = '' }: Problem): boolean => lent.includes(path)
  return [...first.problems.filter(isLent), ...second.problems.filter((problem) => !isLent(problem))]
}

/** The problems that the same tool finds on the base too. If it cannot run there, none is excused. */
export async function oldProblems(
  shop: Workshop,
  job: Job,
  { problems, halted = false }: Pick<Attempt, 'problems' | 'halted'>,
): Promise<Set<Problem>> {
  const { change, copies } = shop
  const byPath = groupBy(problems, (problem) => problem.path ?? '')
  const troubled = [...byPath.keys()].filter((path) => path && pathOnBase(change, path))
  if (!hasBaseline(shop) || troubled.length === 0) return new Set()

  return copies.use('base', async (root) => {
    const folder = folderOnBase(change, root, job.folder)
    const files = filesToCompare(shop, job, troubled)
    if (folder === undefined || (files.length === 0 && scopeOf(job.step.tool) !== 'project')) return new Set<Problem>()
    const onBase = groupBy(await problemsOnBase(shop, job, { root, folder, files }, halted), (problem) => problem.path)

    const old = troubled.flatMap((path) => {
      const oldPath = pathOnBase(change, path) ?? path
      const renamed = (problem: Problem): Problem => ({
        ...problem,
        message: problem.message.replaceAll(oldPath, path).replaceAll(nameOf(oldPath), nameOf(path)),
      })
      const there = onBase.get(oldPath) ?? []
      const base = {
        problems: oldPath === path ? there : there.map(renamed),
        lines: splitLines(textOnDisk(root, oldPath) ?? ''),
      }
      const head = { problems: byPath.get(path) ?? [], lines: splitLines(textOnDisk(change.root, path) ?? '') }
      return [...alsoOnBase(head, base, diffLines(base.lines, head.lines))]
    })
    return new Set(old)
  })
}
