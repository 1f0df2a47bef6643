import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { isInside } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import { type Attempt, hasEnded, notStarted } from '../attempt-outcome.js'
import { folderOnBase } from '../baseline/base-side.js'
import { isUnknownCommand, type TaskContext } from '../context.js'
import type { CopyRequest } from '../copies/copies.js'
import type { Overlay, Side } from '../copies/overlay.js'
import { type Content, contentOf, type Rewrite, rewritesOf } from '../rewrite.js'
import { environmentOf } from '../task-environment.js'
import { watchFiles } from '../work-files.js'
import { cutShort } from './crashes.js'
import { asCommitted } from './line-ends.js'

export interface RewritingAttempt extends Attempt {
  /** Of the files that it was given. */
  rewrites: Rewrite[]
  /** What any other file that it wrote holds now. */
  others: Map<string, Content | undefined>
}

/** What a copy needs before these tasks may run in it. */
export function isolationFor(
  { repository, toolOf }: TaskContext,
  tasks: readonly Task[],
): CopyRequest['ownDependencies'] {
  const unknown = tasks.filter((task) => isUnknownCommand(task, toolOf(task)))
  const environments = unknown.flatMap((task) => environmentOf(repository, task).env.VIRTUAL_ENV ?? [])
  return unknown.length > 0 ? { environments: [...new Set(environments)] } : undefined
}

interface Request {
  side: Side
  files: readonly string[]
  fix?: boolean
  overlay?: Overlay
  /** Leaves the line ends as the work tree has them. */
  exact?: boolean
}

/** Runs a task's check or fixer in a copy, and tells what it wrote there. The base's task runs on the base. */
export async function runInCopy(context: TaskContext, given: Task, request: Request): Promise<RewritingAttempt> {
  const { change } = context
  const { side, files, fix, exact } = request
  const task = side === 'base' ? { ...given, ...given.onBase } : given
  const overlay = [...(side === 'head' && !exact ? await asCommitted(change, files) : []), ...(request.overlay ?? [])]
  // A format command runs in the head's copy on every change, and there it has only the head's code to generate from.
  const ownDependencies =
    side === 'head' && task.check === 'formatter' && !task.generates ? undefined : isolationFor(context, [task])
  const scope =
    task.generates || side === 'base' || files.some((path) => !isInside(path, task.folder)) ? '.' : task.folder

  return context.withCopy({ side, overlay, folder: scope, ownDependencies }, async (copy) => {
    const { root } = copy
    const folder = side === 'head' ? task.folder : folderOnBase(change, root, task.folder)
    if (folder === undefined)
      return { ...notStarted(`The base has no folder ${task.folder}.`), rewrites: [], others: new Map() }
    const originals = new Map(files.map((path) => [path, contentOf(root, path)]))
    const known = [...copy.files, ...files, ...overlay.map(({ path }) => path)]
    const watch = watchFiles(root, change.inGit, known, scope)
    const tried = await attempt(context, task, { copy, folder, files, fix })

    const [touched, created] = [watch.touched(), await watch.created(task.generates)]
    const rewrites = rewritesOf(root, touched, (path) => originals.get(path))
    const others = new Map(
      [...touched, ...created].flatMap((path) => (originals.has(path) ? [] : [[path, contentOf(root, path)]])),
    )
    for (const path of created) rmSync(join(root, path), { force: true })
    return { ...tried, outcome: cutShort(task, tried, rewrites) ?? tried.outcome, rewrites, others }
  })
}

/** How a task's fixer would rewrite these files of one side. */
export async function fixesOn(
  context: TaskContext,
  task: Task,
  side: Side,
  files: readonly string[],
  overlay?: Overlay,
): Promise<Rewrite[]> {
  const fixer = files.length > 0 ? await runInCopy(context, task, { side, overlay, files, fix: true }) : undefined
  return fixer && hasEnded(fixer) ? fixer.rewrites : []
}
