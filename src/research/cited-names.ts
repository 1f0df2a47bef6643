// A path that exists proves little: invented functions are usually placed in real files.
const MAX_NAMES = 40
const NAME = /`([A-Za-z_$][\w$]{2,60}(?:(?:\.|::|#|->)[A-Za-z_$][\w$]{0,60}){0,4})(?:\([^`\n]{0,100}\))?`/g
const WORD = /[A-Za-z_$][\w$]*/g

export interface CitedFile {
  path: string
  /** The first line that each word is on. */
  words: ReadonlyMap<string, number>
}

export function wordsOf(lines: readonly string[]): Map<string, number> {
  const words = new Map<string, number>()
  for (const [index, line] of lines.entries())
    for (const word of line.match(WORD) ?? []) if (!words.has(word)) words.set(word, index + 1)
  return words
}

/** Where each name that the research writes as code, and that is no path, first occurs in the files that it cites. */
export function namesIn(research: string, files: readonly CitedFile[], paths: ReadonlySet<string>): string[] {
  const names = [...new Set([...research.matchAll(NAME)].map(([, name = '']) => name))]
  return names
    .filter((name) => !paths.has(name))
    .slice(0, MAX_NAMES)
    .map((name) => {
      const parts = name.match(WORD) ?? []
      const file = files.find(({ words }) => parts.every((part) => words.has(part)))
      return `- ${name}: ${file ? `occurs at ${file.path}:${file.words.get(parts.at(-1) ?? '')}` : 'in no cited file'}`
    })
}
