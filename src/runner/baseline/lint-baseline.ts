import { diffLines, splitLines } from '../../change/lines.js'
import { textOnDisk } from '../../projects/tree.js'
import type { Problem } from '../../tools/parsed-output.js'
import { groupBy } from '../../types/lists.js'
import { nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { type Attempt, isRetryable, isWhole } from '../attempt-outcome.js'
import type { TaskContext } from '../context.js'
import { runInCopy } from '../fixes/in-copy.js'
import { hasBaseline, isChanged, judgedOnBase, pathOnBase, readsFile } from './base-side.js'
import { borrowedFiles } from './borrowed-files.js'
import { alsoOnBase, gistOf } from './matching.js'
import { originsOf, sourcesOf } from './moved-code.js'
import { hiddenBySyntaxError } from './syntax-errors.js'

/** The base's versions of just the files that have problems, and of what led the tool to them. */
function filesToCompare({ change, toolOf }: TaskContext, task: Task, troubled: readonly string[]): string[] {
  const own = new Set(task.files)
  const direct = task.scope !== 'project' && troubled.every((path) => own.has(path))
  const paths = direct ? troubled : [...task.files, ...troubled.filter((path) => readsFile(toolOf(task), path))]
  return [...new Set(paths.flatMap((path) => pathOnBase(change, path) ?? []))]
}

/** What the tool finds in the base's copy, with borrowed files if it cannot get through without them. */
async function runOnBase(
  context: TaskContext,
  task: Task,
  files: string[],
  onHead: Attempt,
): Promise<Pick<Attempt, 'problems' | 'code'>> {
  const first = await runInCopy(context, task, { side: 'base', files })
  const bothStopped = [first, onHead].every(({ outcome }) => outcome.type === 'stopped-early')
  if (isWhole(first) || !isRetryable(first) || bothStopped) return first
  const overlay = await borrowedFiles(context, task, first)
  // The head's configs go with the head's arguments.
  const headTask = { ...task, onBase: undefined }
  const second = overlay.length > 0 ? await runInCopy(context, headTask, { side: 'base', files, overlay }) : first
  if (!isWhole(second)) return first
  // What it says of a borrowed file is about the head.
  const isBorrowed = (problem: Problem): boolean => overlay.some(({ path }) => path === problem.path)
  const problems = [...first.problems.filter(isBorrowed), ...second.problems.filter((problem) => !isBorrowed(problem))]
  return { problems, code: second.code }
}

/** Words the base's problems as the head would, where they name a file that the change has moved. */
function asOnHead(problems: readonly Problem[], oldPath: string, path: string): readonly Problem[] {
  const reworded = (message: string): string =>
    message.replaceAll(oldPath, path).replaceAll(nameOf(oldPath), nameOf(path))
  return oldPath === path ? problems : problems.map((problem) => ({ ...problem, message: reworded(problem.message) }))
}

interface Baseline {
  /** The problems that the same tool finds on the base too. If it cannot run there, none is excused. */
  old: Set<Problem>
  /** The tool's exit status on the base, where it ran there. */
  baseStatus?: number | null
}

export async function baselineOf(context: TaskContext, task: Task, onHead: Attempt): Promise<Baseline> {
  const { change } = context
  const matched = new Set<Problem>()
  if (!hasBaseline(context)) return { old: matched }
  const byPath = groupBy(onHead.problems, (problem) => problem.path ?? '')
  byPath.delete('')
  const troubled = [...byPath.keys()].filter((path) => judgedOnBase(change, context.toolOf(task), path))
  const suspects = [...byPath]
    .filter(([path]) => isChanged(change, path))
    .map(([path, own]) => ({ path, text: textOnDisk(change.root, path) ?? '', lines: own.map(({ line = 0 }) => line) }))
  const origins = await originsOf(context, task, suspects)
  if (troubled.length + origins.size === 0) return { old: matched }

  const files = [...new Set([...filesToCompare(context, task, troubled), ...sourcesOf(origins)])]
  if (files.length === 0 && task.scope !== 'project') return { old: matched }
  const { problems: found, code: baseStatus } = await runOnBase(context, task, files, onHead)
  const onBase = new Map<string | undefined, readonly Problem[]>(groupBy(found, (problem) => problem.path))
  for (const path of troubled) {
    const oldPath = pathOnBase(change, path) ?? path
    const head = { problems: byPath.get(path) ?? [], lines: splitLines(textOnDisk(change.root, path) ?? '') }
    const base = {
      problems: asOnHead(onBase.get(oldPath) ?? [], oldPath, path),
      lines: isChanged(change, path) ? splitLines((await change.base?.text(oldPath)) ?? '') : head.lines,
    }
    onBase.set(oldPath, base.problems)
    const hunks = diffLines(base.lines, head.lines)
    alsoOnBase(head, base, hunks, matched)
    for (const problem of hiddenBySyntaxError(head.problems, base.problems, hunks)) matched.add(problem)
  }
  for (const problem of onHead.problems) {
    const origin = matched.has(problem) ? undefined : origins.get(problem.path ?? '')?.get(problem.line ?? 0)
    const isSame = (old: Problem): boolean =>
      old.line === origin?.line && !matched.has(old) && gistOf(old) === gistOf(problem)
    const old = origin && onBase.get(origin.path)?.find(isSame)
    if (old) matched.add(old).add(problem)
  }
  return { old: matched, baseStatus }
}
