// Shortens a tool's output before it is masked. Half of a secret would not be recognised, so no word is cut in two.
const WORD_CHARACTER = /[^\s"',]/
/** A longer run of characters is data, and may be cut. */
const LONGEST_WORD = 200

/** The nearest place in that direction which is not inside a word. */
function boundaryFrom(text: string, start: number, step: 1 | -1): number {
  const isInWord = (at: number): boolean =>
    WORD_CHARACTER.test(text[at - 1] ?? '') && WORD_CHARACTER.test(text[at] ?? '')
  let at = start
  while (isInWord(at) && Math.abs(at - start) < LONGEST_WORD) at += step
  return at
}

export const firstCharacters = (text: string, most: number): string => text.slice(0, boundaryFrom(text, most, -1))

export const lastCharacters = (text: string, most: number): string =>
  text.slice(boundaryFrom(text, Math.max(0, text.length - most), 1))
