import { memoize } from '../../system/once.js'
import { type Problem, UNFORMATTED } from '../../tools/parsed-output.js'
import type { RawFinding } from '../../types/finding.js'
import type { Task } from '../../types/task.js'
import { hasBaseline, isChanged, judgedOnBase } from '../baseline/base-side.js'
import { originsOf, sourcesOf } from '../baseline/moved-code.js'
import type { TaskContext } from '../context.js'
import { labelOf } from '../parse-output.js'
import { asExisting, findingOf, type Rewrite } from '../task-result.js'
import { editsOf, newlyWrong, wrongLinesOf } from './format-lines.js'
import { fixesOn, isText, textsOf } from './rewrites.js'

function unformatted(task: Task, path: string, line?: number): RawFinding {
  const message = `${labelOf(task)} would rewrite ${line ? 'this' : 'this file'}.`
  return {
    ...findingOf(task, { path, line, rule: UNFORMATTED, message }),
    advice: 'Run `vetgate --fix`, or apply the suggested patch.',
  }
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
      suggests: context.settings.fix === 'suggest' && isText(rewrite),
    }
  })
  const suspects = files.map(({ path, texts, edits }) => ({
    path,
    text: texts.before,
    lines: edits.flatMap(({ wrong }) => wrong),
  }))
  const origins = await originsOf(context, task, hasBaseline(context) ? suspects : [])
  const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])]
  const onBase = new Map((await fixesOn(context, task, 'base', oldPaths)).map((one) => [one.path, textsOf(one)]))
  const wrongIn = memoize((path: string) => wrongLinesOf(onBase.get(path)))

  return files.flatMap(({ path, texts, edits, suggests }) => {
    const cameWrong = (line: number, text: string): boolean => {
      const origin = origins.get(path)?.get(line)
      return origin !== undefined && wrongIn(origin.path).get(origin.line) === text
    }
    const firstNew = newlyWrong(texts, edits, onBase.get(oldPathOf(path) ?? ''), cameWrong)
    return edits.map(({ start_line, end_line, lines }, index) => {
      const line = firstNew[index]
      if (line === undefined) return asExisting(unformatted(task, path, start_line))
      const suggestion = suggests ? { start_line, end_line, lines } : undefined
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
