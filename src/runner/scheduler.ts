import { isInside } from '../types/paths.js'

/** A task, as the scheduler sees it. */
export interface Scheduled {
  /** Tasks that must end first. They stand earlier in the list. */
  after: readonly Scheduled[]
  /** A guess at how long it takes, against the others. */
  weight: number
  /** Tasks with the same lock never overlap. */
  lock?: string
  /** A folder that it may rewrite. It overlaps no task that may rewrite a folder around or inside it. */
  rewrites?: string
  run(): Promise<void>
}

const clash = (a: Scheduled, b: Scheduled): boolean =>
  (a.lock !== undefined && a.lock === b.lock) ||
  (a.rewrites !== undefined &&
    b.rewrites !== undefined &&
    (isInside(a.rewrites, b.rewrites) || isInside(b.rewrites, a.rewrites)))

/** For each task, its own weight and that of the heaviest chain that waits for it. */
function chainWeights(tasks: readonly Scheduled[]): Map<Scheduled, number> {
  const waiting = new Map<Scheduled, number>()
  const chains = new Map<Scheduled, number>()
  for (const task of tasks.toReversed()) {
    const chain = task.weight + (waiting.get(task) ?? 0)
    chains.set(task, chain)
    for (const earlier of task.after) waiting.set(earlier, Math.max(waiting.get(earlier) ?? 0, chain))
  }
  return chains
}

/** Runs the tasks, at most `slots` at once and the longest chain first. */
export async function schedule(tasks: readonly Scheduled[], slots: number): Promise<void> {
  const chains = chainWeights(tasks)
  const pending = new Set(tasks.toSorted((a, b) => (chains.get(b) ?? 0) - (chains.get(a) ?? 0)))
  const running = new Map<Scheduled, Promise<void>>()
  const isReady = (task: Scheduled): boolean =>
    task.after.every((earlier) => !pending.has(earlier) && !running.has(earlier)) &&
    ![...running.keys()].some((other) => clash(task, other))

  try {
    while (pending.size > 0 || running.size > 0) {
      for (const task of pending) {
        if (running.size >= slots) break
        if (!isReady(task)) continue
        pending.delete(task)
        running.set(
          task,
          task.run().finally(() => running.delete(task)),
        )
      }
      if (running.size === 0) throw new Error('Tasks wait for each other.')
      await Promise.race(running.values())
    }
  } finally {
    await Promise.allSettled(running.values())
  }
}
