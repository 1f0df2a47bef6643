// One test of a new function keeps its whole file, or package, from loading on the base. The others can still be tried.
import { splitLines } from '../change/lines.js'
import type { Problem } from '../tools/parsed-output.js'
import { extensionOf } from '../types/paths.js'
import { usedName } from './changed-names.js'
import { holdsLine, type TestFile, testFileOf } from './test-cases.js'

/** Python's, Java's, JavaScript's, Rust's and PHP's imports, and one line of Go's block of them. */
const IMPORT =
  /^[ \t]*(?:from \S+ import (?:\([^)]*\)|.*)|(?:import|(?:pub )?use) (?:[^{\n]*\{[^}]*\})?.*|(?:\w+ )?"[\w./-]+"$)/gm

const blank = (text: string): string => text.replace(/.+/g, '')

/** Takes the missing names out of an import's list, or the whole import away if nothing else would be left of it. */
function withoutNames(statement: string, missing: ReadonlySet<string>): string {
  const listed = /(?<=[,{(]\s*|import )(\w+)(?: as \w+)?[ \t]*(?:,|(?=\s*[})])|$)/gm
  const rest = statement
    .replace(listed, (item, name) => (missing.has(name) ? '' : item))
    .replace(/,[ \t]*$(?![^(]*\))(?![^{]*\})/m, '')
  return /import\s*(\(\s*\))?\s*$/.test(rest) || usedName([rest], missing) ? blank(statement) : rest
}

/**
 * A test file without the cases and imports that use a missing name, or that a load error points at. Every line that is
 * left keeps its number.
 */
export function loadableVersion(file: TestFile, missing: ReadonlySet<string>, errors: readonly Problem[]): TestFile {
  const faults = errors.flatMap(({ path, line }) => (path === file.path && line) || [])
  const lines = splitLines(file.text)
  for (const testCase of file.cases) {
    const { firstLine, lastLine } = testCase
    if (!usedName(testCase.lines, missing) && !faults.some((line) => holdsLine(testCase, line))) continue
    // A Python class needs a body.
    const filler = extensionOf(file.path) === '.py' ? lines[firstLine - 1]?.replace(/\S.*/, 'pass') : ''
    lines.fill('', firstLine - 1, lastLine)[firstLine - 1] = filler ?? ''
  }
  const text = lines.join('\n').replace(IMPORT, (statement, offset: number, whole: string) => {
    if (usedName([statement], missing)) return withoutNames(statement, missing)
    // Go refuses an import that only the cases which are gone had used.
    return faults.includes(whole.slice(0, offset).split('\n').length) ? blank(statement) : statement
  })
  return testFileOf(file.path, `${text}\n`)
}
