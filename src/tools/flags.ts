// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.

export interface Arguments {
  /** Each flag, with its value if it has one. */
  flags: readonly (readonly [name: string, value?: string])[]
  paths: readonly string[]
}

/** `valued` names the flags that take the next word as their value. */
export function splitArguments(words: readonly string[], valued: (flag: string) => boolean): Arguments {
  const flags: [string, string?][] = []
  const paths: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    const equals = word.indexOf('=')
    if (word === '--') return { flags, paths: [...paths, ...words.slice(at + 1)] }
    if (!word.startsWith('-')) paths.push(word)
    else if (equals > 0) flags.push([word.slice(0, equals), word.slice(equals + 1)])
    else flags.push(valued(word) ? [word, words[++at]] : [word])
  }
  return { flags, paths }
}

export const flagsWithout = ({ flags }: Arguments, dropped: RegExp): string[] =>
  flags.flatMap(([name, value]) =>
    dropped.test(name)
      ? []
      : value === undefined
        ? [name]
        : name.startsWith('--')
          ? [`${name}=${value}`]
          : [name, value],
  )

export const valuesOf = ({ flags }: Arguments, wanted: string): string[] =>
  flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []))

/** The words in their order, without these switches and without these flags and their values. */
export function wordsWithout(words: readonly string[], switches: RegExp, valued?: RegExp): string[] {
  const name = (word = ''): string => word.split('=')[0] ?? ''
  return words.filter((word, at) => {
    const before = words[at - 1] ?? ''
    const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word))
    return !isValue && !switches.test(name(word)) && !valued?.test(name(word))
  })
}
