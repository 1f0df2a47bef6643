/** `a, b and 3 more`: a list that fits in a sentence. */
export function nameList(names: readonly string[], most = 10): string {
  const shown = names.slice(0, most).join(', ')
  return names.length > most ? `${shown} and ${names.length - most} more` : shown
}

/** A sentence about these names, or none when there are no names. */
export const noteOn = (names: readonly string[], sentence: (list: string) => string, most?: number): string[] =>
  names.length > 0 ? [sentence(nameList(names, most))] : []
