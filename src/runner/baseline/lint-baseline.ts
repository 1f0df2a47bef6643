import { diffLines, splitLines } from '../../change/lines.js'
import { textOnDisk } from '../../projects/tree.js'
import type { Problem } from '../../tools/tool.js'
import { groupBy } from '../../types/lists.js'
import { nameOf } from '../../types/paths.js'
import { attempt, type Target } from '../attempt.js'
import { restoringCopy } from '../fixes/rewrites.js'
import { type Job, type JobContext, scopeOf, understands } from '../job.js'
import type { Attempt } from '../parse-output.js'
import { folderOnBase, hasBaseline, isChanged, judgedOnBase, pathOnBase } from './base-side.js'
import { standInsFor, withStandIns } from './borrowed-files.js'
import { alsoOnBase, gistOf } from './matching.js'
import { originsOf, sourcesOf } from './moved-code.js'

/** The base's versions of just the files that have problems, and of what led the tool to them. */
function filesToCompare({ change }: JobContext, job: Job, troubled: readonly string[]): string[] {
  const own = new Set(job.files)
  const direct = scopeOf(job.step.tool) !== 'project' && troubled.every((path) => own.has(path))
  const paths = direct ? troubled : [...job.files, ...troubled.filter((path) => understands(job.step.tool, path))]
  return [...new Set(paths.flatMap((path) => pathOnBase(change, path) ?? []))]
}

const isWhole = ({ incomplete, unexplained, halted }: Attempt): boolean => !incomplete && !unexplained && !halted

/** What the tool finds in the base's copy, with stand-ins if it cannot get through without them. */
async function problemsOnBase(
  context: JobContext,
  job: Job,
  target: Required<Pick<Target, 'root' | 'folder' | 'files'>>,
  headHalted: boolean,
): Promise<Problem[]> {
  const { root, files } = target
  const lint = async (): Promise<Attempt> =>
    (await restoringCopy(root, files, () => attempt(context, job, target))).result
  const first = await lint()
  if (isWhole(first) || first.stopped || first.hopeless || (first.halted && headHalted)) return first.problems
  const lent = await standInsFor(context, job, root, first)
  const second = lent.length > 0 ? await withStandIns(context.change.root, root, lent, lint) : first
  if (!isWhole(second)) return first.problems
  // What it says of a stand-in is about the head.
  const isLent = ({ path = '' }: Problem): boolean => lent.includes(path)
  return [...first.problems.filter(isLent), ...second.problems.filter((problem) => !isLent(problem))]
}

/** Words the base's problems as the head would, where they name a file that the change has moved. */
function asOnHead(problems: readonly Problem[], oldPath: string, path: string): readonly Problem[] {
  const reworded = (message: string): string =>
    message.replaceAll(oldPath, path).replaceAll(nameOf(oldPath), nameOf(path))
  return oldPath === path ? problems : problems.map((problem) => ({ ...problem, message: reworded(problem.message) }))
}

/** The problems that the same tool finds on the base too. If it cannot run there, none is excused. */
export async function oldProblems(
  context: JobContext,
  job: Job,
  { problems, halted = false }: Pick<Attempt, 'problems' | 'halted'>,
): Promise<Set<Problem>> {
  const { change, copies } = context
  if (!hasBaseline(context)) return new Set()
  const byPath = groupBy(problems, (problem) => problem.path ?? '')
  byPath.delete('')
  const troubled = [...byPath.keys()].filter((path) => judgedOnBase(change, job, path))
  const doubted = [...byPath]
    .filter(([path]) => isChanged(change, path))
    .map(([path, own]) => ({ path, text: textOnDisk(change.root, path) ?? '', lines: own.map(({ line = 0 }) => line) }))
  const origins = await originsOf(context, job, doubted)
  if (troubled.length + origins.size === 0) return new Set()

  return copies.use('base', async (root) => {
    const folder = folderOnBase(change, root, job.folder)
    const files = [...new Set([...filesToCompare(context, job, troubled), ...sourcesOf(origins)])]
    if (folder === undefined || (files.length === 0 && scopeOf(job.step.tool) !== 'project')) return new Set<Problem>()
    const found = await problemsOnBase(context, job, { root, folder, files }, halted)
    const onBase = new Map<string | undefined, readonly Problem[]>(groupBy(found, (problem) => problem.path))

    const matched = new Set<Problem>()
    for (const path of troubled) {
      const oldPath = pathOnBase(change, path) ?? path
      const base = {
        problems: asOnHead(onBase.get(oldPath) ?? [], oldPath, path),
        lines: splitLines(textOnDisk(root, oldPath) ?? ''),
      }
      onBase.set(oldPath, base.problems)
      const head = { problems: byPath.get(path) ?? [], lines: splitLines(textOnDisk(change.root, path) ?? '') }
      alsoOnBase(head, base, diffLines(base.lines, head.lines), matched)
    }
    for (const problem of problems) {
      const origin = matched.has(problem) ? undefined : origins.get(problem.path ?? '')?.get(problem.line ?? 0)
      const isSame = (old: Problem): boolean =>
        old.line === origin?.line && !matched.has(old) && gistOf(old) === gistOf(problem)
      const old = origin && onBase.get(origin.path)?.find(isSame)
      if (old) matched.add(old).add(problem)
    }
    return new Set(problems.filter((problem) => matched.has(problem)))
  })
}
