import { hunkAt, hunksBetween } from '../../change/lines.js'
import { memoize } from '../../system/once.js'
import { type Problem, UNFORMATTED } from '../../tools/parsed-output.js'
import type { Hunk } from '../../types/change.js'
import type { RawFinding } from '../../types/finding.js'
import { relativeTo } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { hasEnded } from '../attempt-outcome.js'
import { hasBaseline, isChanged, judgedOnBase, pathOnBase } from '../baseline/base-side.js'
import { originsOf, sourcesOf } from '../baseline/moved-code.js'
import { isSyntaxError } from '../baseline/syntax-errors.js'
import type { TaskContext } from '../context.js'
import { labelOf } from '../parse-output.js'
import { type Rewrite, textsOf } from '../rewrite.js'
import { asExisting, findingOf } from '../task-result.js'
import { type Edit, editsOf, type FixedText, newlyWrong, wrongLinesOf } from './format-lines.js'
import { runInCopy } from './in-copy.js'
import { suggestionFinder } from './suggestions.js'

function unformatted(task: Task, path: string, line?: number): RawFinding {
  const message = `${labelOf(task)} would rewrite ${line ? 'this' : 'this file'}.`
  return {
    ...findingOf(task, { path, line, rule: UNFORMATTED, message }),
    advice: 'Run `vetgate --fix`, or apply the suggested patch.',
  }
}

/** Those of these files that the formatter cannot parse on the base, with what the change did to them. */
async function repairedFiles(
  context: TaskContext,
  task: Task,
  files: readonly { path: string; texts: FixedText }[],
): Promise<Map<string, Hunk[]>> {
  const { change } = context
  const oldPaths = files.map(({ path }) => pathOnBase(change, path) ?? path)
  const { problems, tail } = await runInCopy(context, task, { side: 'base', files: oldPaths })
  const said = [...problems, ...tail.split('\n').map((message) => ({ rule: '', message, path: undefined }))].filter(
    isSyntaxError,
  )
  const repaired = new Map<string, Hunk[]>()
  for (const [index, { path, texts }] of files.entries()) {
    const oldPath = oldPaths[index] ?? path
    if (said.some((one) => one.path === oldPath || one.message.includes(relativeTo(task.folder, oldPath))))
      repaired.set(path, hunksBetween((await change.base?.text(oldPath)) ?? '', texts.before))
  }
  return repaired
}

/** A finding for each place that a formatter would change. Those that the base had too are existing. */
export async function formatFindings(
  context: TaskContext,
  task: Task,
  rewrites: readonly Rewrite[],
): Promise<RawFinding[]> {
  const oldPathOf = (path: string): string | undefined =>
    hasBaseline(context) ? judgedOnBase(context.change, context.toolOf(task), path) : undefined
  const files = rewrites.map((rewrite) => {
    const texts = textsOf(rewrite)
    return {
      path: rewrite.path,
      texts,
      edits: editsOf(texts),
      rewrite,
    }
  })
  const suspects = files.map(({ path, texts, edits }) => ({
    path,
    text: texts.before,
    lines: edits.flatMap(({ wrong }) => wrong),
  }))
  const origins = await originsOf(context, task, hasBaseline(context) ? suspects : [])
  const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])]
  const fixer =
    oldPaths.length > 0 ? await runInCopy(context, task, { side: 'base', files: oldPaths, fix: true }) : undefined
  const onBase = new Map((fixer && hasEnded(fixer) ? fixer.rewrites : []).map((one) => [one.path, textsOf(one)]))
  const unfixed = files.filter(({ path }) => oldPathOf(path) && !onBase.has(oldPathOf(path) ?? ''))
  const repaired =
    fixer?.code && unfixed.length > 0 ? await repairedFiles(context, task, unfixed) : new Map<string, Hunk[]>()
  const wrongIn = memoize((path: string) => wrongLinesOf(onBase.get(path)))

  return files.flatMap(({ path, texts, edits, rewrite }) => {
    const repairs = repaired.get(path)
    const suggestionAt =
      context.settings.fix === 'suggest' ? suggestionFinder(rewrite, task.check === 'formatter') : undefined
    const cameWrong = (line: number, text: string): boolean => {
      // A line that an edit keeps as it is only stands beside an insertion.
      const isKept = (edit: Edit): boolean => edit.start_line === line && edit.lines.includes(text.trimEnd())
      if (repairs && (!hunkAt(repairs, line) || edits.some(isKept))) return true
      const origin = origins.get(path)?.get(line)
      return origin !== undefined && wrongIn(origin.path).get(origin.line) === text
    }
    const firstNew = newlyWrong(texts, edits, onBase.get(oldPathOf(path) ?? ''), cameWrong)
    return edits.map(({ start_line, end_line }, index) => {
      const line = firstNew[index]
      if (line === undefined) return asExisting(unformatted(task, path, start_line))
      const suggestion = suggestionAt?.(line)
      return { ...unformatted(task, path, line), end_line: end_line > line ? end_line : undefined, suggestion }
    })
  })
}

/**
 * A file that is called unformatted with no way to see where. If the change touched it, it blocks, since new
 * unformatted lines cannot be told from old ones.
 */
export function wholeFileFinding(context: TaskContext, task: Task, { path = '', line }: Problem): RawFinding {
  const finding = unformatted(task, path, line)
  return hasBaseline(context) && !isChanged(context.change, path) ? asExisting(finding) : finding
}
