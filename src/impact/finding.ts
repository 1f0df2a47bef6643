import type { RawFinding } from '../types/finding.js'
import { nameList } from '../types/name-list.js'

type Rule = 'dependency-change' | 'migration' | 'workflow-access' | 'agent-settings'

/** `anchor` says what was changed, so that a waiver does not cover the next change to the same file. */
export const impactFinding = (
  rule: Rule,
  facts: Pick<RawFinding, 'path' | 'line' | 'message' | 'detail'> & { anchor: string },
): RawFinding => ({
  check: 'impact',
  rule,
  severity: 'medium',
  blocking: false,
  origin: 'new',
  source: 'builtin',
  ...facts,
})

export const lineAt = (text: string, index: number): number | undefined =>
  index < 0 ? undefined : text.slice(0, index).split('\n').length

/** `a, b and c`, for a list that is short by its nature. */
export const inWords = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('')

/** `drops the column a, b`: a phrase leaves out the words that it shares with the one before it. */
export function phraseList(phrases: readonly string[], most: number): string {
  const startOf = (phrase = ''): string => phrase.slice(0, phrase.lastIndexOf(' ') + 1)
  const shortened = phrases.map((phrase, at) =>
    /\b(the \w+|of) $/.test(startOf(phrase)) && startOf(phrase) === startOf(phrases[at - 1])
      ? phrase.slice(startOf(phrase).length)
      : phrase,
  )
  return nameList(shortened, most)
}
