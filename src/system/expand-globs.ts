import { globSync } from 'tinyglobby'

/** The words, with those in `globs` expanded as `sh` does it: `**` is one folder, and a glob with no match stays. */
export const expandGlobs = (words: readonly string[], globs: readonly string[], cwd: string): string[] =>
  words.flatMap((word) => {
    if (!globs.includes(word)) return word
    const options = { cwd, onlyFiles: false, expandDirectories: false, globstar: false, braceExpansion: false }
    const paths = globSync(word, { ...options, extglob: false }).map((path) => path.replace(/\/$/, ''))
    return paths.length > 0 ? paths.sort() : word
  })
