// Ties the results that a runner reports to the test cases in the source, and a base's case to the head's.
import { splitLines } from '../change/lines.js'
import { type LexedFile, lexFile, withoutComments } from '../scanner/lexer.js'
import { type TestRange, testCasesIn } from '../scanner/review/test-cases.js'
import type { TestResult } from '../tools/parsed-output.js'
import { groupBy } from '../types/lists.js'

export interface TestCase extends TestRange {
  path: string
  /** From `firstLine` on, without comments. */
  lines: string[]
}

export interface TestFile {
  path: string
  text: string
  /** The text without its comments. */
  code: string
  cases: TestCase[]
}

/** Go compiles these with the tests, so one that uses a new name keeps its whole package from running on the base. */
function benchmarksAndExamples({ path, code }: LexedFile): TestRange[] {
  const lines = path.endsWith('_test.go') ? splitLines(code).map((line) => line.trimEnd()) : []
  return lines.flatMap((text, index) => {
    const name = /^func ((?:Benchmark|Example)\w*)\(/.exec(text)?.[1]
    if (!name) return []
    const last = text.endsWith('}') ? index : lines.indexOf('}', index)
    return last < 0 ? [] : { name, firstLine: index + 1, line: index + 1, lastLine: last + 1 }
  })
}

export function testFileOf(path: string, text: string): TestFile {
  const lexed = lexFile(path, text)
  const code = withoutComments(lexed)
  const lines = splitLines(code)
  const ranges = [...testCasesIn(path, text), ...benchmarksAndExamples(lexed)].sort((a, b) => a.line - b.line)
  const cases = ranges.map((range) => ({
    ...range,
    path,
    lines: lines.slice(range.firstLine - 1, range.lastLine),
  }))
  return { path, text, code, cases }
}

/** Equal for code that differs only in what a formatter changes. */
export const plain = (code: string): string =>
  code
    .replace(/["`]/g, "'")
    .replace(/[\s;]+/g, '')
    .replace(/,(?=[)\]}]|$)/g, '')

export const bodyOf = ({ lines }: TestCase): string => plain(lines.join('\n'))

/** The lines after the one that names the test. */
export const linesInside = (testCase: TestCase | undefined): string[] =>
  testCase?.lines.slice(testCase.line - testCase.firstLine + 1) ?? []

export const holdsLine = ({ firstLine, lastLine }: TestCase, line = 0): boolean => line >= firstLine && line <= lastLine

const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `

/** Runners put a file or a group before a test's title, parameters after it, and values in place of its placeholders. */
function titleMatch(title: string, reported: string): number {
  const parts = title
    .split(/%[a-z#]|\$\{[^}]*\}|#\{[^}]*\}|\$[\w.]+/)
    .map(wordsOf)
    .filter((part) => part.trim() !== '')
  const words = wordsOf(reported)
  if (!parts.every((part) => words.includes(part))) return 0
  // A group or a file may have the name of another test, so a title at the end counts most.
  const isLast = wordsOf(reported.replace(/\[.*\]$/s, '')).endsWith(parts.at(-1) ?? '\0')
  return 1 + parts.join('').length + (isLast ? reported.length : 0)
}

/** The case that defines each result, for the results that these files hold. */
export function casesOf(results: readonly TestResult[], files: readonly TestFile[]): Map<TestResult, TestCase> {
  const byPath = new Map(files.map((file) => [file.path, file.cases]))
  const everywhere = files.flatMap(({ cases }) => cases)
  const found = new Map<TestResult, TestCase>()
  const groupsSeen = new Map<TestCase, string[]>()
  for (const result of results) {
    const scored = groupBy(result.path ? (byPath.get(result.path) ?? []) : everywhere, ({ name }) =>
      titleMatch(name, result.name),
    )
    const best = Math.max(0, ...scored.keys())
    const alike = best > 0 ? (scored.get(best) ?? []) : []
    const [first] = alike
    if (!first) continue
    // Several groups may each have a test of this title. With no line to go by, they ran in their order.
    const groups = groupsSeen.get(first) ?? []
    const group = result.name.split(first.name)[0] ?? ''
    groupsSeen.set(first, groups.includes(group) ? groups : [...groups, group])
    const inOrder = alike[groupsSeen.get(first)?.indexOf(group) ?? 0]
    found.set(result, alike.find((one) => holdsLine(one, result.line)) ?? inOrder ?? first)
  }
  return found
}

function similarity(a: TestCase, b: TestCase): number {
  const [left, right] = [a, b].map((one) => {
    const body = linesInside(one)
    return new Set((body.length > 0 ? body : one.lines).map(plain).filter((line) => /\w/.test(line)))
  })
  if (!left || !right) return 0
  return [...left].filter((line) => right.has(line)).length / Math.max(left.size, right.size, 1)
}

const MIN_SIMILARITY = 0.6

/** For each of the base's cases, what it became: the same test, edited, moved or renamed. Each is used once. */
export function successorsOf(files: readonly { base?: TestFile; head?: TestFile }[]): Map<TestCase, TestCase> {
  const successors = new Map<TestCase, TestCase>()
  const free = new Set(files.flatMap(({ head }) => head?.cases ?? []))
  const passes: ((old: TestCase, now: TestCase, isSameFile: boolean) => boolean)[] = [
    (old, now, isSameFile) => isSameFile && old.name === now.name && bodyOf(old) === bodyOf(now),
    (old, now, isSameFile) => isSameFile && old.name === now.name && similarity(old, now) >= MIN_SIMILARITY,
    (old, now, isSameFile) => isSameFile && old.name === now.name,
    (old, now) => old.name === now.name && similarity(old, now) > 0,
    (old, now) => similarity(old, now) === 1,
    (old, now) => similarity(old, now) >= MIN_SIMILARITY,
  ]
  for (const isSuccessor of passes)
    for (const { base, head } of files)
      for (const old of base?.cases.filter((one) => !successors.has(one)) ?? []) {
        const now = [...free].find((one) => isSuccessor(old, one, one.path === head?.path))
        if (!now) continue
        successors.set(old, now)
        free.delete(now)
      }
  return successors
}
