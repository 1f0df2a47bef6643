// Ties the results that a runner reports to the test cases in the source, and a base's case to the head's.
import { splitLines } from '../change/lines.js'
import { lexFile, withoutComments } from '../scanner/lexer.js'
import { testCasesIn } from '../scanner/review/test-cases.js'
import type { TestResult } from '../tools/parsed-output.js'
import { groupBy } from '../types/lists.js'

export interface TestCase {
  path: string
  name: string
  /** Of its first decorator. `line` holds its name. */
  firstLine: number
  line: number
  lastLine: number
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

export function testFileOf(path: string, text: string): TestFile {
  const code = withoutComments(lexFile(path, text))
  const lines = splitLines(code)
  const cases = testCasesIn(path, text).map((range) => ({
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
  const [left, right] = [a, b].map(({ lines, line, firstLine }) => {
    const body = lines.slice(line - firstLine + 1)
    return new Set((body.length > 0 ? body : lines).map(plain).filter((one) => /\w/.test(one)))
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
