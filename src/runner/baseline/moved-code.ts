// Splitting a file moves its old problems into another, where they would count as new.
import { diffLines, hunkAt, splitLines } from '../../change/lines.js'
import { groupBy } from '../../types/lists.js'
import { extensionOf, isInside } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'
import { pathOnBase, readsFile } from './base-side.js'

/** A line of the base. */
export interface Origin {
  path: string
  line: number
}

/** Some lines of a file of the head. */
export interface ProblemLines {
  path: string
  text: string
  lines: readonly number[]
}

/** Lines that are not blank. Fewer may be alike by chance, as when one file loses a problem and another gains it. */
const PASSAGE = 3
const OFFSETS = Array.from({ length: PASSAGE }, (_, index) => index)

/** For a line, the texts of the passages that hold it, each marked with the line's place in it. */
function passagesIn(lines: readonly string[]): (line: number) => string[] {
  const filled = lines.flatMap((text, index) => (text.trim() ? [{ line: index + 1, text: text.trim() }] : []))
  const positions = new Map(filled.map(({ line }, position) => [line, position]))
  return (line) =>
    OFFSETS.flatMap((offset) => {
      const start = (positions.get(line) ?? -1) - offset
      const passage = start < 0 ? [] : filled.slice(start, start + PASSAGE)
      return passage.length === PASSAGE ? [offset, ...passage.map(({ text }) => text)].join('\n') : []
    })
}

async function removedPassages({ change, toolOf }: TaskContext, task: Task, extensions: ReadonlySet<string>) {
  const removed: { passage: string; origin: Origin }[] = []
  for (const file of change.files) {
    const { path, oldPath, kind, excluded } = file
    const isAlike = extensions.has(extensionOf(path)) && isInside(path, task.folder) && readsFile(toolOf(task), path)
    if (!oldPath || kind !== 'file' || excluded || !isAlike) continue
    const hunks = (await change.hunks(file)).filter(({ oldLines }) => oldLines > 0)
    const around = passagesIn(hunks.length > 0 ? splitLines((await change.base?.text(oldPath)) ?? '') : [])
    for (const { oldStart, oldLines } of hunks)
      for (let line = oldStart; line < oldStart + oldLines; line++) {
        const origin = { path: oldPath, line }
        for (const passage of around(line)) removed.push({ passage, origin })
      }
  }
  return groupBy(removed, ({ passage }) => passage)
}

/** By file and line, where the change took these lines from. A line that was removed once is the origin of one. */
export async function originsOf(
  context: TaskContext,
  task: Task,
  suspects: readonly ProblemLines[],
): Promise<Map<string, Map<number, Origin>>> {
  const origins = new Map<string, Map<number, Origin>>()
  const removed = await removedPassages(context, task, new Set(suspects.map(({ path }) => extensionOf(path))))
  const taken = new Set<Origin>()
  for (const { path, text, lines } of removed.size > 0 ? suspects : []) {
    const [oldPath, now] = [pathOnBase(context.change, path), splitLines(text)]
    const hunks = diffLines(splitLines((oldPath && (await context.change.base?.text(oldPath))) ?? ''), now)
    const around = passagesIn(now)
    for (const line of new Set(lines.filter((one) => hunkAt(hunks, one)))) {
      const candidates = around(line).flatMap((passage) => removed.get(passage) ?? [])
      const origin = candidates.find(({ origin }) => origin.path !== oldPath && !taken.has(origin))?.origin
      if (!origin) continue
      taken.add(origin)
      origins.set(path, (origins.get(path) ?? new Map<number, Origin>()).set(line, origin))
    }
  }
  return origins
}

export const sourcesOf = (origins: Map<string, Map<number, Origin>>): string[] => [
  ...new Set([...origins.values()].flatMap((byLine) => [...byLine.values()].map(({ path }) => path))),
]
