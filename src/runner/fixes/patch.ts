import { isUtf8 } from 'node:buffer'
import { applyPatch, createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { noteOn } from '../../types/name-list.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'
import { bytesOf, isText, type Rewrite, textsOf } from '../rewrite.js'
import type { TaskResult } from '../task-result.js'
import type { FixedText } from './format-lines.js'
import { fixesOn } from './in-copy.js'

const MAX_EDITS = 20_000

/** One rewrite for each file. Each fixer gets what those before it made, and formatters come last. */
async function combinedRewrites(context: TaskContext, results: ReadonlyMap<Task, TaskResult>): Promise<Rewrite[]> {
  const combined = new Map<string, Rewrite>()
  const isFormatter = ([task]: [Task, TaskResult]): number => Number(task.check === 'formatter' && !task.generates)
  for (const [task, { rewrites, outcome }] of [...results].sort((a, b) => isFormatter(a) - isFormatter(b))) {
    // Another's fix may need formatting, though the formatter had nothing against the file.
    const formats =
      task.check === 'formatter' &&
      (task.canFix || task.rewrites) &&
      (outcome.type === 'ran' || outcome.type === 'cached')
    const wanted = task.generates ? [] : formats ? task.files : rewrites.map(({ path }) => path)
    const fixed = wanted.flatMap((path) => combined.get(path) ?? [])
    const overlay = fixed.map(({ path, after }) => ({ path, content: bytesOf(after) }))
    const paths = fixed.map(({ path }) => path)
    for (const { path, after } of await fixesOn(context, task, 'head', paths, overlay))
      combined.set(path, { path, before: combined.get(path)?.before ?? null, after })
    for (const rewrite of rewrites) if (!combined.has(rewrite.path)) combined.set(rewrite.path, rewrite)
  }
  return [...combined.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
}

function diffOf({ path, before, after }: Rewrite, texts: FixedText): string {
  const [from, to] = [before === null ? '/dev/null' : `a/${path}`, after === null ? '/dev/null' : `b/${path}`]
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_EDITS }
  const diff = createTwoFilesPatch(from, to, texts.before, texts.after, undefined, undefined, options)
  return diff && texts.before !== texts.after ? diff : ''
}

/** A patch for `git apply` on the head commit. It is text, so it cannot carry another encoding's bytes. */
async function patchOf({ change: { reported } }: TaskContext, rewrite: Rewrite): Promise<string> {
  const patch = isText(rewrite) ? diffOf(rewrite, textsOf(rewrite)) : ''
  if (!reported || !patch || rewrite.before === null) return patch
  // On a merge checkout the fixer saw the base's newer lines too, which the author does not have.
  const bytes = await reported.read(rewrite.path)
  if (!bytes || !isUtf8(bytes)) return ''
  const after = applyPatch(bytes.toString(), patch, { fuzzFactor: 3 })
  return after === false ? '' : diffOf(rewrite, { before: bytes.toString(), after })
}

/** Every fix as one patch. A patch quotes the lines around each fix, so a file with a secret near one is left out. */
export async function offeredPatch(
  context: TaskContext,
  results: ReadonlyMap<Task, TaskResult>,
  holdsSecret: (text: string) => Promise<boolean>,
): Promise<{ patch?: string; notes: string[] }> {
  const [parts, withheld]: [string[], string[]] = [[], []]
  for (const rewrite of await combinedRewrites(context, results)) {
    const patch = await patchOf(context, rewrite)
    if (await holdsSecret(patch)) withheld.push(rewrite.path)
    else parts.push(patch)
  }
  const notes = noteOn(withheld, (names) => `The patch leaves out ${names}, because it would quote a credential.`)
  return { patch: parts.join('') || undefined, notes }
}
