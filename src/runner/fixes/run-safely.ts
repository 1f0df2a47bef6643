// Where a formatter or linter runs, so that the work tree gets only the fixes that were asked for.
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { type Attempt, hasEnded, hasPassed } from '../attempt-outcome.js'
import { isChanged } from '../baseline/base-side.js'
import type { TaskContext } from '../context.js'
import { contentOf, type Rewrite } from '../rewrite.js'
import { runInCopy } from './in-copy.js'
import { runInWorkTree } from './in-work-tree.js'
import { asCheckedOut, asCommitted } from './line-ends.js'

export interface FileRun extends Attempt {
  /** What it did to the files that it was given. */
  rewrites: Rewrite[]
  /** Those that the work tree now has. */
  fixed: string[]
  /** Other files that it would rewrite. */
  strays: string[]
}

/** A larger repository takes seconds to copy. */
const MAX_COPIED_FILES = 20_000
/** A command may need what no copy has, such as a folder beside the repository. */
const LACKS_SOMETHING = /no such file|not found|cannot find|can't open|ENOENT|failed to (read|load)|^fatal: /im

const CHECK_FLAG = / --(check(-only)?|diff|dry-run|list-different|verify-no-changes)(?![\w-])/

/** Whether a command says that it changes nothing. */
const onlyChecks = ({ line = '', args }: Task): boolean => CHECK_FLAG.test(` ${line} ${args.join(' ')}`)

const isWanted = ({ change, settings }: TaskContext, path: string): boolean =>
  settings.fix === 'apply' && isChanged(change, path)

async function inCopy(context: TaskContext, task: Task, fix: boolean): Promise<FileRun> {
  const { root } = context.change
  const { others, rewrites, ...tried } = await runInCopy(context, task, { side: 'head', files: task.files, fix })
  if (!hasEnded(tried)) return { ...tried, rewrites: [], fixed: [], strays: [] }
  const fixes = rewrites.filter(({ path }) => isWanted(context, path)).map((one) => asCheckedOut(root, one))
  const strays = [...others].flatMap(([path, after]) => {
    const now = contentOf(root, path)
    return now === null || now === after ? [] : path
  })
  return { ...tried, rewrites, fixed: context.guard.apply(fixes).map(({ path }) => path), strays }
}

async function inWorkTree(context: TaskContext, task: Task, fix: boolean): Promise<FileRun> {
  const given = new Set(task.files)
  const keeps = ({ path }: Rewrite): boolean => given.has(path) && isWanted(context, path)
  const { tried, written, kept } = await runInWorkTree(context, task, { fix, keeps })
  const changes = hasEnded(tried) ? written.filter(({ before }) => before !== null) : []
  return {
    ...tried,
    rewrites: changes.filter(({ path }) => given.has(path)),
    fixed: kept.map(({ path }) => path),
    strays: changes.flatMap(({ path }) => (given.has(path) ? [] : path)),
  }
}

async function whereItBelongs(context: TaskContext, task: Task, fix: boolean): Promise<FileRun> {
  if (!fix && !task.rewrites) return { ...(await attempt(context, task, {})), rewrites: [], fixed: [], strays: [] }
  // What is expected to write runs in a copy. The rest seldom write, and need the work tree's builds and caches.
  const isWriter = fix ? !context.toolOf(task).slowFix : task.check === 'formatter' && !onlyChecks(task)
  if (isWriter && context.change.checkout.entries.size <= MAX_COPIED_FILES) {
    const run = await inCopy(context, task, fix)
    const isOutOfPlace = run.code && run.rewrites.length + run.problems.length === 0 && LACKS_SOMETHING.test(run.tail)
    if (!isOutOfPlace) return run
  }
  return inWorkTree(context, task, fix)
}

/** Runs a formatter's or linter's check, or its fixer. */
export async function runSafely(context: TaskContext, task: Task, fix = false): Promise<FileRun> {
  const run = await whereItBelongs(context, task, fix)
  const isClean = hasPassed(run) && run.rewrites.length === 0
  if (fix || isClean || !hasEnded(run) || run.fixed.length > 0) return run
  const troubled = [...run.problems, ...run.rewrites].flatMap(({ path }) => path ?? [])
  const suspects = run.outcome.type === 'failed' ? task.files : [...new Set(troubled)]
  if ((await asCommitted(context.change, suspects)).length === 0) return run
  return inCopy(context, task, false)
}
