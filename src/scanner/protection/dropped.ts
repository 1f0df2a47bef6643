// Protection that no table knows, seen by what a change that only removes drops from code that remains.

import { isTemplate } from '../flow/languages.js'
import { functionAround } from '../function-outline.js'
import { callsIn, type Edit, linesAt, namesIn, shrinkage } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, MISSING_VALIDATION } from './recognise.js'
import type { Loss } from './rewrites.js'
import { ACCESS_WORDS, FRONT_END, PROTECTIVE_CALL_WORDS, SECURITY_WORDS, THREATS, wordsOf } from './vocabulary.js'
import { isInRemainingCode } from './warnings.js'

function cweNamedBy(words: string): number | undefined {
  const threat = THREATS.find(({ sanitiserWords, checkWords }) => sanitiserWords?.test(words) || checkWords.test(words))
  return /[cx]srf/.test(words) ? 352 : threat && cweOf(threat)
}

function nameDropped({ before, after, removed, at }: Edit, written: ReadonlySet<string>): Loss | undefined {
  const code = linesAt(before, removed).join('\n')
  const name = [
    ...callsIn(code).filter((one) => PROTECTIVE_CALL_WORDS.test(wordsOf(one))),
    ...namesIn(code).filter((one) => SECURITY_WORDS.test(wordsOf(one))),
  ].find((one) => !written.has(one))
  const words = wordsOf(name ?? '')
  const cwe = cweNamedBy(words) ?? (ACCESS_WORDS.test(words) ? MISSING_AUTHORISATION : MISSING_VALIDATION)
  if (!name || (cwe === MISSING_AUTHORISATION && (FRONT_END.test(after.path) || isTemplate(after.path))))
    return undefined
  return { line: at, cwe, what: `removes \`${name}\` from code that remains`, isSure: false }
}

function guardShortened(edit: Edit): Loss | undefined {
  const { name } = functionAround(edit.after.lines, edit.at)
  // `runE` ends in the word `e`, but is no escaper.
  if (shrinkage(edit) <= 0 || /\W|[EH]$/.test(name)) return undefined
  const cwe = cweNamedBy(wordsOf(name)) ?? (/\b(?:safe|secure|allowed|trusted)\b/.test(wordsOf(name)) ? 693 : undefined)
  return cwe ? { line: edit.at, cwe, what: `takes code out of the guard \`${name}\``, isSure: false } : undefined
}

/** The first such loss in `edits`, which is enough to have a small change read. `all` are the change's edits. */
export function firstDropped(edits: readonly Edit[], all: readonly Edit[]): [Edit, Loss] | undefined {
  const written = new Set(all.flatMap(({ after, added }) => linesAt(after, added).flatMap(namesIn)))
  for (const edit of edits.filter(isInRemainingCode)) {
    const loss = nameDropped(edit, written) ?? guardShortened(edit)
    if (loss) return [edit, loss]
  }
  return undefined
}
