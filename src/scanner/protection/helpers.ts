// The application's own functions that hold protection. They are protection under any name.

import type { Change } from '../../types/change.js'
import { extensionOf } from '../../types/paths.js'
import { isSample } from '../file-roles.js'
import { isTemplate } from '../flow/languages.js'
import { blockEnd, declaredName } from '../function-outline.js'
import { searchIn } from '../search.js'
import { callsIn, type Edit, type FileVersion, linesAt, squeezed, versionOf } from './edits.js'
import { MISSING_AUTHORISATION, MISSING_VALIDATION, protectionOn } from './recognise.js'
import { callsSomethingNew, PLAIN_CALL } from './remains.js'
import { PROTECTIVE_WORDS, wordsOf } from './vocabulary.js'
import { cweNamedIn, warningsIn } from './warnings.js'

const MAX_HELPER_LINES = 50

/** Notes the short functions that hold a check, and that `other` lacks. */
export function noteHelpers(file: FileVersion, edited: readonly number[], other: FileVersion): void {
  for (const start of edited) {
    const name = declaredName(file.lines[start] ?? '')
    const end = name ? blockEnd(file.lines, start) : start
    if (!name || name.length < 3 || end - start > MAX_HELPER_LINES || other.lines.some((line) => line.includes(name)))
      continue
    const inside = file.lines.slice(start + 1, end).flatMap((_, at) => protectionOn(file, start + 1 + at))
    const check = inside.find(({ form, isVague, cwe }) => form === 'check' && !isVague && cwe !== MISSING_AUTHORISATION)
    const [warning] = warningsIn(file, start - 6, end)
    if (check || warning || PROTECTIVE_WORDS.test(wordsOf(name)))
      file.helpers.set(name, check?.cwe ?? cweNamedIn(warning ?? '') ?? MISSING_VALIDATION)
  }
}

const MAX_WRAPPER_LINES = 20
const MAX_LOOKED_UP = 5
const MAX_READ_FILES = 100
const MAX_DEPTH = 2
const WRAPPED = /(?<![\w$])(?!__|is[_A-Z])(?=(\w{2,})\( ?([$@a-z](?:[^(),]|\([^()]*\))*)[,)])/g

/** The CWE that the function sanitises against, itself or through others of its file. */
function sanitisesAgainst(file: FileVersion, name: string, depth = 0): number | undefined {
  const start = file.lines.findIndex((line) => line.includes(name) && declaredName(line) === name)
  const body = start < 0 ? [] : file.lines.slice(start + 1, blockEnd(file.lines, start))
  if (body.length > MAX_WRAPPER_LINES) return undefined
  const own = body
    .flatMap((_, at) => protectionOn(file, start + 1 + at))
    .find(({ form, isVague }) => form === 'sanitiser' && !isVague)
  if (own) return own.cwe ?? 79
  const inner = depth < MAX_DEPTH ? body.flatMap(callsIn) : []
  return inner.map((one) => sanitisesAgainst(file, one, depth + 1)).find(Boolean)
}

/** The calls that an edit drops while their first argument stays on its line. */
function unwrappedIn(edit: Edit): string[] {
  const [old, now] = [linesAt(edit.before, edit.removed), linesAt(edit.after, edit.added)]
  if (old.length !== now.length || old.length > MAX_WRAPPER_LINES || callsSomethingNew(now, [edit])) return []
  return old.flatMap((code, at) =>
    [...code.matchAll(WRAPPED)].flatMap(([, name = '', value]) => {
      const isDropped = !PLAIN_CALL.test(name) && !now[at]?.includes(name) && name !== declaredName(code)
      return isDropped && squeezed(now[at]).includes(squeezed(value)) ? name : []
    }),
  )
}

/** Where `f(a)` became `a`, reads `f`: most applications wrap their library's escaper. */
export async function noteWrappers(change: Change, edits: readonly Edit[]): Promise<void> {
  const callers = new Map(edits.flatMap((edit) => unwrappedIn(edit).map((name) => [name, edit.before] as const)))
  for (const [name, { path, helpers }] of [...callers].slice(0, MAX_LOOKED_UP)) {
    const declarations = [`function ${name}(`, `def ${name}(`, `func ${name}(`, `String ${name}(`, `const ${name} =`]
    const extensions = isTemplate(path) ? ['.php', '.py', '.rb', '.js', '.ts'] : [extensionOf(path)]
    const paths = (await searchIn(change)(declarations, extensions)).filter((one) => !isSample(one))
    const read = paths.length > MAX_READ_FILES ? [] : paths
    const texts = await Promise.all(read.map(async (one) => [one, (await change.head.text(one)) ?? ''] as const))
    // Of several functions with the name, which one was called cannot be told.
    const [only, other] = texts.filter(([, text]) => declarations.some((words) => text.includes(words)))
    const cwe = only && !other && sanitisesAgainst(versionOf(...only, new Map()), name)
    if (cwe) helpers.set(name, cwe)
  }
}
