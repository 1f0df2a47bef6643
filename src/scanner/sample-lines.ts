import { isSample } from './file-roles.js'
import { lexFile } from './lexer.js'
import { lineFinder } from './line-index.js'

const RUST_TESTS = /^#\[cfg\(test\)\]\s{1,9}(?:#\[.*\s{1,9})?(?:pub )?mod \w+ \{\r?$[\s\S]*?(?:^\}|$(?![\s\S]))/gm

/** Whether a line is part of a test, an example or docs. Rust keeps its tests in the file that they test. */
export function sampleLines(path: string, text: string): (line: number) => boolean {
  if (isSample(path)) return () => true
  const source = path.endsWith('.rs') && text.includes('#[cfg(test)]') ? lexFile(path, text) : undefined
  if (!source?.language) return () => false
  const lineOf = lineFinder(text)
  const modules = [...source.code.matchAll(RUST_TESTS)].map(({ index, 0: { length } }) => ({
    first: lineOf(index),
    last: lineOf(index + length),
  }))
  return (line) => modules.some(({ first, last }) => line >= first && line <= last)
}
