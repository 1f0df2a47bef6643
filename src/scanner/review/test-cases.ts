// Finds a file's tests and their assertions.
import { splitLines } from '../../change/lines.js'
import type { LanguageName } from '../../types/language-names.js'
import { isTest } from '../file-roles.js'
import { indentOf } from '../function-outline.js'
import { type LexedFile, lexFile } from '../lexer.js'
import { lineFinder } from '../line-index.js'

export interface TestCase {
  path: string
  language: LanguageName
  name: string
  line: number
  /** Its lines after the first, trimmed. */
  body: string[]
  /** One entry for each assertion: the text of its line. */
  assertions: string[]
}

/** Each ends in its name, as the group: an identifier, or a blanked string. */
const TITLE = String.raw`\s{0,80}("[^"]{0,500}")`
const after = (marker: string, name: string): string => `${marker}[^]{0,1500}?${name}`
const METHOD = String.raw`\b(?:void|Task|ValueTask) (\w+)(?=[(<])`
const DECLARATIONS: Record<LanguageName, string[]> = {
  javascript: [
    String.raw`(?<![.\w])(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:only|skip|todo|fixme|concurrent|serial|fails|failing))*\(${TITLE}`,
    after(String.raw`(?<![.\w])(?:it|test)(?:\.\w+)?\.(?:each|for|skipIf|runIf)\b`, String.raw`[)"]\(${TITLE}`),
  ],
  python: [String.raw`\bdef (test\w*)`],
  go: [String.raw`^func (?:\([^)\n]{1,80}\) )?((?:Test(?!Main\b)|Fuzz)\w*)`, String.raw`\b[FXP]?It\(${TITLE}`],
  rust: [after(String.raw`#\[(?:\w+::)?(?:test|rstest)\b`, String.raw`\bfn (\w+)`)],
  ruby: [
    String.raw`^[ \t]{0,80}(?:[xf]?(?:it|specify|scenario)|test|should)[ (]${TITLE}`,
    String.raw`\bdef (test_\w+)`,
  ],
  java: [after(String.raw`@(?:Parameterized|Repeated)?Test\b`, METHOD)],
  php: [
    String.raw`\bfunction (test\w+)`,
    after(String.raw`#\[Test\]`, String.raw`\bfunction (\w+)`),
    String.raw`^[ \t]{0,80}(?:it|test)\(${TITLE}`,
  ],
  csharp: [after(String.raw`\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b`, METHOD)],
  kotlin: [
    after(String.raw`@(?:Parameterized)?Test\b`, String.raw`\bfun (\w+|\x60[^\x60\n]+\x60)`),
    String.raw`(?<![.\w])x?(?:test|it|should)\(${TITLE}`,
  ],
  swift: [
    after(String.raw`@Test\b`, String.raw`\bfunc (\w+)`),
    String.raw`\bfunc (test\w+)`,
    String.raw`(?<![.\w])[xf]?it\(${TITLE}`,
  ],
}

const ASSERTION =
  /\b(?:(?:debug_)?assert\w*|Assert\w*|XCTAssert\w*|refute\w*|[eE]xpect(?:TypeOf|Exception\w*)?(?=[ (<.])|is_expected|require(?=\.[A-Z])|verify(?=[( ])|pytest\.(?:raises|warns)|[Ss]hould(?:[A-Z]\w*|_not)?(?=[ (.])|must_\w+|t\.(?:Error|Fatal)f?(?=\()|t\.(?:is|not|ok|true|false|same|equal|deepEqual|strictSame|throws\w*)(?=\())/g

export const assertionsOn = (line: string): string[] => line.slice(0, 2000).match(ASSERTION) ?? []

const MAX_TEST_LINES = 2000

/** Formatted code shows where a test ends: at the next line that is indented no deeper, and carries nothing on. */
function endOf(lines: readonly string[], first: number, opening: number): number {
  const indent = Math.min(indentOf(lines[first] ?? ''), indentOf(lines[opening] ?? ''))
  const last = Math.min(lines.length, first + MAX_TEST_LINES)
  for (let at = first + 1; at < last; at++) {
    const line = lines[at] ?? ''
    if (indentOf(line) >= 0 && indentOf(line) <= indent && !/^\s*[{)"]/.test(line)) return at
  }
  return last
}

interface Declaration {
  name: string
  /** The line of its name. */
  line: number
  /** The line where the match starts, which may be an attribute's. */
  opening: number
}

function declarationsIn({ language, text, code }: LexedFile): Declaration[] {
  if (!language) return []
  const lineOf = lineFinder(text)
  return [...code.matchAll(new RegExp(DECLARATIONS[language].join('|'), 'gm'))].map((match) => {
    const end = match.index + match[0].length
    const name = text.slice(end - (match.slice(1).find(Boolean)?.length ?? 0), end).replace(/^["'`]|["'`]$/g, '')
    return { name, line: lineOf(end - 1), opening: lineOf(match.index) }
  })
}

export function testsIn(file: LexedFile): TestCase[] {
  const { path, language, text, code } = file
  // Rust keeps its tests beside the code.
  if (!language || (language !== 'rust' && !isTest(path))) return []
  const [lines, codeLines] = [splitLines(text), splitLines(code)]
  return declarationsIn(file).map(({ name, line, opening }, index, all) => {
    // A subtest's assertions are its own.
    const next = Math.max(line, (all[index + 1]?.opening ?? Infinity) - 1)
    const span = codeLines.slice(line - 1, Math.min(next, endOf(codeLines, line - 1, opening - 1)))
    const textAt = (offset: number): string => (lines[line - 1 + offset] ?? '').slice(0, 300).trim()
    return {
      path,
      language,
      name,
      line,
      body: span.flatMap((one, offset) => (offset > 0 && /\w/.test(one) ? textAt(offset) : [])),
      assertions: span.flatMap((one, offset) => assertionsOn(one).map(() => textAt(offset))),
    }
  })
}

export interface TestRange {
  name: string
  /** With its decorators and attributes. Lines count from 1. */
  firstLine: number
  /** The line of its name. */
  line: number
  /** With its subtests and its closing brace. */
  lastLine: number
}

const MAX_DECORATOR_LINES = 200

/** The index of the first decorator above a declaration. One may span lines, which are deeper or close a bracket. */
function firstDecorator(lines: readonly string[], declaration: number): number {
  const indent = indentOf(lines[declaration] ?? '')
  let first = declaration
  for (let at = declaration - 1; at >= Math.max(0, declaration - MAX_DECORATOR_LINES); at--) {
    const line = lines[at] ?? ''
    if (indentOf(line) === indent && /^\s*(?:@|#\[|\[)/.test(line)) first = at
    else if (indentOf(line) < 0 ? at === first - 1 : indentOf(line) <= indent && !/^\s*[\])}]*[\])]\s*$/.test(line))
      break
  }
  return first
}

/** Where each test case of a file stands, whatever the file is called. */
export function testCasesIn(path: string, text: string): TestRange[] {
  const file = lexFile(path, text)
  const lines = splitLines(file.code)
  return declarationsIn(file).map(({ name, line, opening }) => {
    let lastLine = endOf(lines, line - 1, opening - 1)
    const next = lines[lastLine] ?? ''
    if (/^\s*(?:\}|end\b)/.test(next) && indentOf(next) === indentOf(lines[opening - 1] ?? '')) lastLine++
    while (lastLine > line && indentOf(lines[lastLine - 1] ?? '') < 0) lastLine--
    return { name, firstLine: firstDecorator(lines, opening - 1) + 1, line, lastLine }
  })
}
