import { messageOf } from '../../types/input-error.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { type Attempt, hasEnded, notStarted } from '../attempt-outcome.js'
import type { TaskContext } from '../context.js'
import { bytesOf, type Rewrite } from '../rewrite.js'
import { cutShort } from './crashes.js'
import { runInCopy } from './in-copy.js'

/** After an interrupt or a time-out, a repeat gets only this long. */
const SHORT_REPEAT_MS = 5000

/**
 * Which of these changes the command made, and not an editor or an agent. It is run again in a copy of the tree as it
 * was, and owns what it writes there too.
 */
async function madeBy(context: TaskContext, task: Task, fix: boolean, tried: Attempt, changes: readonly Rewrite[]) {
  const signal = hasEnded(tried) && !context.signal.aborted ? context.signal : AbortSignal.timeout(SHORT_REPEAT_MS)
  const overlay = changes.map(({ path, before }) => ({ path, content: before === null ? null : bytesOf(before) }))
  const request = { side: 'head', files: task.files, fix, overlay, exact: true } as const
  const repeat = await runInCopy({ ...context, signal }, task, request).catch(() => undefined)
  const written = new Map([
    ...(repeat?.others ?? []),
    ...(repeat?.rewrites.map(({ path, after }) => [path, after] as const) ?? []),
  ])
  const own = changes.filter(({ path, before, after }) => {
    const again = written.get(path)
    if (again === undefined || again === before) return false
    // Generated files may hold a time or a path. A command that was ended may have written only the start of a file.
    return (
      again === after ||
      (task.generates && after !== null) ||
      (!hasEnded(tried) && after !== null && again?.startsWith(after))
    )
  })
  return { own, isSure: repeat !== undefined && repeat.outcome.type === tried.outcome.type }
}

export interface InTreeRun {
  tried: Attempt
  /** What the command wrote. It is undone, but for `kept`. */
  written: Rewrite[]
  kept: Rewrite[]
}

/** Runs a command that may rewrite files in the work tree. `keeps` says which of its changes are wanted there. */
export async function runInWorkTree(
  context: TaskContext,
  task: Task,
  { fix = false, keeps }: { fix?: boolean; keeps(change: Rewrite, tried: Attempt): boolean },
): Promise<InTreeRun> {
  const recording = await context.guard.record(task.generates ? '.' : task.folder).catch(messageOf)
  if (typeof recording === 'string') {
    const reason = `${task.name} may rewrite files, and their originals could not be saved first: ${recording}.`
    return { tried: notStarted(reason), written: [], kept: [] }
  }
  const ended = await attempt(context, task, { fix })
  const changes = await recording.changes(task.generates)
  const given = new Set(task.files)
  const kept = hasEnded(ended)
    ? changes.filter((one) => keeps(one, ended) && (task.generates || one.after !== null))
    : []
  const keep = cutShort(task, ended, kept) ? [] : kept
  const unwanted = changes.filter((one) => !keep.includes(one))
  const { own, isSure } =
    context.inCi || unwanted.length === 0
      ? { own: unwanted, isSure: true }
      : await madeBy(context, task, fix, ended, unwanted)
  recording.end({ undo: own, keep, unknown: unwanted.filter((one) => !own.includes(one)) })

  // Where the repeat proved nothing, any change may be the command's, and the check must not pass over it.
  const written = [...keep, ...(isSure ? own : unwanted)]
  const outcome =
    cutShort(
      task,
      ended,
      written.filter(({ path }) => given.has(path)),
    ) ?? ended.outcome
  return { tried: { ...ended, outcome }, written, kept: keep }
}
